// The form for a brush: its kind, the options that matter most on that, and the rest in folds.

import type { OptionInfo, WordInfo } from "#api";
import { capitalised } from "../../base/words.ts";
import { engine } from "../../engine/instance.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { showToast } from "../../ui/notices.ts";
import {
  addBrush,
  deleteBrush,
  fileOfBrush,
  meaningOf,
  setMeaning,
  setScope,
  withKind,
} from "../brushes/brush-edits.ts";
import { brushLabel, kindLabel } from "../brushes/labels.ts";
import type { Draft } from "../draft.ts";
import { type Fields, fieldOf, isOfGame, legendName, lineOf, withFields } from "../lines.ts";
import { levelPaths } from "../project/outlines.ts";
import {
  type Choice,
  choiceControl,
  colorControl,
  findingsControl,
  flagControl,
  fold,
  numberControl,
  onlyIf,
} from "./controls.ts";
import { LAMP_COLOR, optionControl, pictureControl, type Subject } from "./option-controls.ts";
import { artForKind, COMMON, type OptionLabel, SECTIONS } from "./option-labels.ts";
import { type Control, Panel } from "./panel.ts";

export interface BrushFormHost {
  /** The form has gone on to a copy of its brush. */
  select?(symbol: string): void;
  goTo?(line: number): void;
}

const LABELS: Record<string, OptionLabel | undefined> = Object.assign({}, ...Object.values(SECTIONS));
const VARIANT_LABELS: Record<string, string> = {
  key: "Colour",
  item: "Item",
  enemy: "Behaves as",
  weapon: "Based on",
};
/** Like a pose, each of these surfaces has a number of frames of its own. */
const OWN_FRAMES = ["side", "upper", "crown"];

class BrushForm implements Subject {
  readonly panel: Panel;
  private readonly name: string;
  private readonly kinds = engine.api.legendKinds();
  private readonly options = h("div", { class: "stack" });
  private controls: Control[] = [];
  /** The kind and variant that `controls` are for. */
  private builtFor?: string;
  /** Arrow keys pass through other kinds on their way, which would each take some options away. */
  private beforeKindChange?: string;

  constructor(
    private readonly draft: Draft,
    private readonly symbol: string,
    private readonly host: BrushFormHost,
  ) {
    this.name = legendName(symbol);
    const remove = button("Delete", () => this.panel.run(() => this.remove()));
    const actions = [
      button("Done", () => this.panel.close(), "primary"),
      button("Copy", () => this.panel.run(() => this.copy())),
      remove,
    ];
    this.panel = new Panel(draft, "Brush", actions);
    const goTo = () => {
      this.panel.close();
      host.goTo?.(this.line()?.line ?? 1);
    };
    const showLine = button("Show its line in the text", goTo, "small quiet");
    const update = () => {
      remove.disabled = !["map", "game", "answer"].includes(this.line()?.reason ?? "");
      showLine.hidden = this.line()?.reason !== "map" || !host.goTo;
      this.update();
    };
    this.panel.show([
      findingsControl(() => this.findings()),
      this.kindControl(),
      ...this.variantControls(),
      { element: this.options, update },
      this.scopeControl(),
      { element: h("div", {}, showLine), update() {} },
    ]);
  }

  readonly line = () => lineOf(this.draft, this.name);

  readonly set = (fields: Fields | (() => Fields)) =>
    this.panel.run(() => {
      this.beforeKindChange = undefined;
      const changes = typeof fields === "function" ? fields() : fields;
      return setMeaning(
        this.draft,
        this.symbol,
        withFields(this.name, meaningOf(this.draft, this.symbol), changes),
      );
    });

  private get kind(): WordInfo | undefined {
    const word = fieldOf(this.line(), "kind") ?? meaningOf(this.draft, this.symbol).split(" ")[0];
    return this.kinds.find(({ name }) => name === word.toLowerCase());
  }

  private get variant(): string {
    return fieldOf(this.line(), "variant") ?? this.kind?.choices[0] ?? "";
  }

  private findings() {
    const { diagnostics, gameDiagnostics } = this.draft.parsed;
    const line = this.line();
    const all = isOfGame(line) ? gameDiagnostics : line?.reason === "map" ? diagnostics : [];
    return all.filter((finding) => finding.line === line?.line);
  }

  private changeKind(kind: string, variant?: string): unknown {
    return this.panel.run(() => {
      this.beforeKindChange ??= meaningOf(this.draft, this.symbol);
      const from = this.beforeKindChange;
      return setMeaning(
        this.draft,
        this.symbol,
        withKind(this.name, from, kind, variant ?? (kind === "light" ? LAMP_COLOR : undefined)),
      );
    });
  }

  private kindControl(): Control {
    const choices = this.kinds
      .map(({ name }): Choice => [name, kindLabel(name)])
      .sort(([, a], [, b]) => a.localeCompare(b));
    const field = {
      label: "Kind",
      help: " ",
      get: () => this.kind?.name,
      set: (kind: string | null) => this.changeKind(kind ?? "marker"),
    };
    const { element, update } = choiceControl(field, () => [...choices]);
    const showHelp = () => fill(element.querySelector("small") as Element, this.kind?.help);
    return { element, update: () => [update(), showHelp()] };
  }

  private variantControls(): Control[] {
    const get = () => this.variant;
    const color = colorControl({ label: "Colour", get, set: (variant) => this.set({ variant }) });
    const selects = this.kinds
      .filter(({ choices }) => choices.length > 0)
      .map(({ name, choices }) => {
        const set = (variant: string | null) => this.changeKind(name, variant ?? undefined);
        const select = choiceControl({ label: VARIANT_LABELS[name] ?? "Which", get, set }, () =>
          choices.map((word) => [word, capitalised(word)]),
        );
        return onlyIf(() => this.kind?.name === name, select);
      });
    return [onlyIf(() => this.kind?.name === "light", color), ...selects];
  }

  private scopeControl(): Control {
    const { draft, symbol } = this;
    const flag = flagControl({
      label: "Use in all levels",
      help: "The brush then belongs to the game, and a change to it shows in every level",
      get: () => (isOfGame(this.line()) ? "" : undefined),
      set: (on) => this.panel.run(() => setScope(draft, symbol, on !== null)),
    });
    return onlyIf(() => levelPaths(draft).length > 1 || isOfGame(this.line()), flag);
  }

  private update(): void {
    const { kind } = this;
    // Undo may have taken the brush away.
    if (!kind) {
      this.panel.close();
      return;
    }
    const line = this.line();
    this.panel.retitle(`${line ? brushLabel(line) : kindLabel(kind.name)} (${this.symbol})`);
    const words = `${kind.name} ${kind.name === "light" ? LAMP_COLOR : this.variant}`;
    if (words !== this.builtFor) {
      this.builtFor = words;
      this.controls = this.build(kind, engine.api.kindOptions(words));
      fill(
        this.options,
        this.controls.map(({ element }) => element),
      );
    }
    for (const control of this.controls) control.update();
  }

  private build(kind: WordInfo, options: OptionInfo[]): Control[] {
    const isSet = (name: string) => fieldOf(this.line(), name) !== undefined;
    // A strip looks wrong until it has its number of frames, so that stands under the picture.
    const hasPicture = kind.takes?.includes("PICTURE");
    const common = [...(hasPicture ? ["frames"] : []), ...(COMMON[kind.name]?.split(" ") ?? [])];
    const controlsOf = (names: string[]) =>
      names.flatMap((name) => {
        const option = options.find((each) => each.name === name);
        return option
          ? this.controlsFor(kind, option, options, name !== "frames" && common.includes(name))
          : [];
      });
    const labelled = Object.entries(SECTIONS).map(([title, labels]) => [title, Object.keys(labels)] as const);
    const unlabelled = options.map(({ name }) => name).filter((name) => !LABELS[name]);
    const folds = [...labelled, ["More", unlabelled] as const].map(([title, names]) => {
      const folded = names.filter((name) => !common.includes(name));
      // A picker sets these by itself.
      const isOpen = folded.some((name) => isSet(name) && !["clear", "frames", "sheet"].includes(name));
      return fold(title, controlsOf(folded), isOpen);
    });
    const none =
      kind.name === "decor"
        ? undefined
        : ["wall", "secret"].includes(kind.name)
          ? "The level's walls"
          : "Built-in";
    const picture = { label: "Picture", none, art: artForKind(kind.name) };
    return [
      ...(hasPicture ? [pictureControl(this, "picture", picture)] : []),
      ...controlsOf(common),
      ...folds,
    ];
  }

  private controlsFor(
    kind: WordInfo,
    option: OptionInfo,
    options: OptionInfo[],
    isCommon: boolean,
  ): Control[] {
    const { name, type } = option;
    const isSet = (field: string) => fieldOf(this.line(), field) !== undefined;
    const usual = LABELS[name] ?? { label: capitalised(name) };
    const [label, help] = usual.on?.[kind.name] ?? [usual.label, usual.help];
    const control = optionControl(this, option, { ...usual, label, help }, () =>
      fileOfBrush(this.draft, this.symbol),
    );
    // On bare floor, speed is a lift's, and only a start, a spawn or an arrival faces a way.
    const isFloor = !kind.takes?.includes("PICTURE");
    const never = (name === "facing" && isFloor) || (name === "light" && kind.name === "light");
    const after = never ? [] : name === "speed" && isFloor ? ["to", "from"] : usual.after;
    const shown = onlyIf(() => isCommon || isSet(name) || !after || after.some(isSet), control);
    const frames = options.find((each) => each.name === "frames");
    if ((type !== "pose" && !OWN_FRAMES.includes(name)) || !frames) return [shown];
    const own = `${name}.frames`;
    const field = {
      label: `${label}: frames`,
      get: () => fieldOf(this.line(), own),
      set: (value: string | null) => this.set({ [own]: value }),
    };
    return [
      shown,
      onlyIf(
        () => isSet(name) && fieldOf(this.line(), name) !== "default",
        numberControl(field, { ...frames, usual: 1, isWhole: true }),
      ),
    ];
  }

  private async copy(): Promise<void> {
    const symbol = await addBrush(this.draft, meaningOf(this.draft, this.symbol));
    this.host.select?.(symbol);
    showBrushForm(this.draft, symbol, this.host);
  }

  private async remove(): Promise<void> {
    if (await deleteBrush(this.draft, this.symbol)) this.panel.close();
  }
}

export function showBrushForm(draft: Draft, symbol: string, host: BrushFormHost = {}): void {
  if (meaningOf(draft, symbol)) new BrushForm(draft, symbol, host);
  else showToast("Plain walls and floor, and the start, have no options. Their pictures are under Surfaces.");
}

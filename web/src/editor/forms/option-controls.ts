// The control for one option of a brush, by the type that the engine gives it.

import type { HeaderLine, OptionInfo } from "#api";
import { PREVIEW_SIDE } from "../../art/previews.ts";
import { capitalised } from "../../base/words.ts";
import { engine } from "../../engine/instance.ts";
import { pictureFields } from "../brushes/brush-edits.ts";
import { brushLabel, symbolOf } from "../brushes/labels.ts";
import type { Draft } from "../draft.ts";
import { type Fields, fieldOf, filesOf, legendName } from "../lines.ts";
import { levelReference, refersTo } from "../project/level-edits.ts";
import { levelPaths, levelTitle } from "../project/outlines.ts";
import { artControl } from "./art-controls.ts";
import {
  type Choice,
  cardsControl,
  choiceControl,
  colorControl,
  type Field,
  flagControl,
  numberControl,
  tagsControl,
  textControl,
} from "./controls.ts";
import type { OptionLabel } from "./option-labels.ts";
import type { Control, Panel } from "./panel.ts";

/** A line in a form. */
export interface Subject {
  panel: Panel;
  line(): HeaderLine | undefined;
  set(fields: Fields | (() => Fields)): unknown;
}

export const LAMP_COLOR = "255,200,120";

const brushesOf = ({ parsed }: Draft, ...kinds: string[]) =>
  parsed.lines
    .filter((line) => line.reason !== "default" && kinds.includes(fieldOf(line, "kind") ?? ""))
    .map((line): Choice => [symbolOf(line), `${brushLabel(line)} (${symbolOf(line)})`]);

const variantsOf = (kind: string) =>
  engine.api.legendKinds().find(({ name }) => name === kind)?.choices ?? [];

/** The built-in ones, and then the map's own. */
export const weaponChoices = (draft: Draft) => [
  ...variantsOf("weapon").map((word): Choice => [word, capitalised(word)]),
  ...brushesOf(draft, "weapon"),
];

function thingChoices(draft: Draft, { name, choices }: OptionInfo): Choice[] {
  // The lantern needs no ammunition.
  if (name === "for") return weaponChoices(draft).filter(([word]) => word !== "lantern");
  return [
    ...choices.map((item): Choice => [item, capitalised(item)]),
    ...variantsOf("key").map((color): Choice => [color, `${capitalised(color)} key`]),
    ...brushesOf(draft, "item", "key", "weapon"),
  ];
}

/** In the order of the text. Letter case tells no tags apart. */
export function tagsOf({ parsed }: Draft): string[] {
  const lists = parsed.lines.flatMap(({ name, fields }) =>
    name.startsWith(legendName(""))
      ? fields.filter((field) => ["fires", "phase-fires", "tag", "reset"].includes(field.name))
      : [],
  );
  const tags = lists.flatMap(({ value }) => engine.api.listItems(value, ",")).filter(Boolean);
  return [...new Map(tags.map((tag) => [tag.toLowerCase(), tag])).values()];
}

/** A choice among the game's other levels. `from` is the file that will name it. */
export function levelControl(draft: Draft, field: Field, none: string, from: () => string): Control {
  const others = () => levelPaths(draft).filter((path) => path !== draft.map.path);
  const get = () => {
    const written = field.get();
    return (
      written && (others().find((path) => refersTo(draft.map.project, from(), written, path)) ?? written)
    );
  };
  const set = (path: string | null) => field.set(path && levelReference(from(), path));
  return choiceControl({ ...field, get, set }, () => [
    ["", none],
    ...others().map((path): Choice => [path, levelTitle(draft, path)]),
  ]);
}

/** `field` is "picture" for the line's main one. */
export function pictureControl({ panel, line, set }: Subject, field: string, labels: OptionLabel): Control {
  const { draft } = panel;
  const frames = async () =>
    engine.api.artFrames(
      await engine.mounts.load(draft.map),
      line()?.name ?? "",
      field === "picture" ? "" : field,
      PREVIEW_SIDE,
    );
  const cut = ["kind", "variant", "frames", `${field}.frames`, "frame", "fps", "clear", "sheet"];
  const words = Object.entries(labels.words ?? {}).map(([word, label]): Choice => [label, word]);
  return artControl(panel, {
    ...labels,
    words: [...(labels.none ? [[labels.none, ""] as Choice] : []), ...words],
    builtIn: labels.art,
    get: () => fieldOf(line(), field),
    files: () => filesOf(line(), field),
    set: (pick) =>
      set(() => pictureFields(field, pick, fieldOf(line(), "kind") ?? "", fieldOf(line(), "clear"))),
    preview: { frames, key: () => cut.map((name) => fieldOf(line(), name)) },
  });
}

export function optionControl(
  subject: Subject,
  option: OptionInfo,
  labels: OptionLabel,
  from: () => string,
): Control {
  const { panel, line, set } = subject;
  const { draft } = panel;
  const { name, type, high } = option;
  const field: Field = {
    ...labels,
    get: () => fieldOf(line(), name),
    set: (value) => set({ [name]: value }),
  };
  const among = (choices: () => Choice[]) =>
    choiceControl(field, () => [["", labels.none ?? "None"], ...choices()]);
  switch (type) {
    case "flag":
      return flagControl(field);
    case "number":
    case "integer":
      return numberControl(field, { ...option, isWhole: type === "integer" });
    case "choice":
      return among(() =>
        option.choices
          .map((word): Choice => [word, labels.words?.[word] ?? capitalised(word)])
          .filter(([, label]) => label),
      );
    case "color":
      return colorControl(field, LAMP_COLOR);
    case "colorKey":
      return among(() => Object.entries(labels.words ?? {}));
    case "frameSize":
      return textControl(field, {
        pattern: "[1-9]\\d{0,3}x[1-9]\\d{0,3}",
        placeholder: "64x64",
        title: "Such as 64x64",
      });
    case "surface":
    case "pose":
      return pictureControl(subject, name, labels);
    case "sound":
      return artControl(panel, {
        ...field,
        words: [[labels.none ?? "None", ""]],
        files: () => filesOf(line(), name),
        set: (pick) => field.set(typeof pick === "string" ? null : pick.name),
      });
    case "text":
      return textControl(field, { maxLength: high });
    case "pages":
      return cardsControl(field, high);
    case "tags":
      return tagsControl(field, () => tagsOf(draft));
    case "thing":
      return among(() => thingChoices(draft, option));
    case "map":
      return levelControl(draft, field, labels.none ?? "None", from);
  }
}

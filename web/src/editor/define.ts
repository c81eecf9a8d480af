// The menu that gives a symbol a meaning, by writing its legend line.

import type { WordInfo } from "#api";
import { builtInPictures, ownPictures } from "../art/pictures.ts";
import { UserError } from "../base/errors.ts";
import { quoted } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, field, fill, h } from "../ui/dom.ts";
import type { Draft } from "./draft.ts";
import { type Choice, gallery, type Purpose } from "./gallery.ts";
import { heightInput } from "./height-tools.ts";

/** Which pictures each kind is offered. The kinds that are missing have a built-in look and offer none. */
const PURPOSES: Record<string, Purpose> = {
  wall: "wall",
  secret: "surface",
  door: "surface",
  floor: "surface",
  grate: "pane",
  window: "pane",
  decor: "sprite",
};
const NEED_PICTURE = ["wall", "floor", "decor"];
const SYMBOLS = "abcdefghijklmnopqrstuvwxyz3456789ABHIJKLMOQTUVXYZ+*=%&@$!?~^<>";

/** A colour input's value as a map spells it. */
export const mapColorOf = (hex: string) =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)).join();

/** The first letter of `hint` if no cell or legend line has it, and otherwise any such symbol. */
export function freeSymbol({ parsed }: Draft, hint = ""): string {
  const taken = new Set([...parsed.tiles, ...parsed.legend].map(({ symbol }) => symbol));
  const symbol = [...hint.slice(0, 1), ...SYMBOLS].find((one) => SYMBOLS.includes(one) && !taken.has(one));
  if (!symbol) throw new UserError("Every usual symbol is taken. Write a DEF line for another in the text.");
  return symbol;
}

export function define(draft: Draft, symbol: string, meaning: string): void {
  draft.rewrite((file) => engine.api.defineSymbol(file, symbol, meaning));
}

function select(words: string[], onchange: () => void): HTMLSelectElement {
  const label = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
  return h(
    "select",
    { onchange },
    words.map((name) => h("option", { value: name }, label(name))),
  );
}

/** The controls that a kind needs, and the words that they add to its legend line. */
function settingsOf(kind: WordInfo, onchange: () => void): { controls: Child; words(): string } {
  if (kind.name === "light") {
    const color = h("input", { type: "color", value: "#ffc878", oninput: onchange });
    return { controls: field("Colour", color), words: () => mapColorOf(color.value) };
  }
  if (kind.name === "door") {
    const colors = engine.api.legendKinds().find(({ name }) => name === "key")?.choices ?? [];
    const lock = select(["none", ...colors], onchange);
    return { controls: field("Lock", lock), words: () => (lock.selectedIndex ? `lock=${lock.value}` : "") };
  }
  if (kind.name === "decor") {
    const solid = h("input", { type: "checkbox", onchange });
    return { controls: field("Blocks the way", solid), words: () => (solid.checked ? "solid" : "") };
  }
  if (!kind.choices.length) return { controls: [], words: () => "" };
  const which = select(kind.choices, onchange);
  return { controls: field("Which", which), words: () => which.value };
}

/** The fields for the heights that mean something on a kind, and the options that they add. */
function heightsOf(kind: string, draft: Draft, onchange: () => void): { controls: Child; words(): string[] } {
  const isWall = kind === "wall";
  const numbers = Object.entries(isWall ? { height: "Top" } : { level: "Level", roof: "Roof" }).map(
    ([option, label]) => ({
      option,
      label,
      input: heightInput(onchange),
    }),
  );
  const paths = ["", ...ownPictures(draft.map.project), ...builtInPictures];
  const faces = isWall
    ? { upper: "Upper storeys", crown: "Last storey" }
    : kind === "floor"
      ? { side: "Sides" }
      : {};
  const pictures = Object.entries(faces).map(([option, label]) => ({
    option,
    label,
    input: h(
      "select",
      { onchange },
      paths.map((path) =>
        h("option", { value: path && quoted(path) }, path.replace(/^textures\//, "") || "Default"),
      ),
    ),
  }));
  const fields = [...numbers, ...pictures];
  return {
    controls: h(
      "details",
      { class: "define-heights" },
      h("summary", {}, "Heights"),
      h(
        "div",
        { class: "row define-kind" },
        fields.map(({ label, input }) => field(label, input)),
      ),
    ),
    words: () =>
      fields
        .filter(({ input }) => input.value && input.validity.valid)
        .map(({ option, input }) => `${option}=${input.value}`),
  };
}

function pictureWords(kind: string, { name, swatch: { layout } }: Choice): string {
  const frames = layout.frames > 1 ? ` frames=${layout.frames}` : "";
  return `${kind === "floor" ? "floor=" : ""}${quoted(name)}${frames}`;
}

/** Without a symbol, a free one is taken. `onDone` gets the symbol that was defined. */
export function showDefine(
  draft: Draft,
  unknown: string | undefined,
  onDone: (symbol: string) => void,
): void {
  const kinds = engine.api.legendKinds();
  const [help, settingsBox, galleryBox] = [h("p", { class: "muted" }), h("div"), h("div")];
  const heightsBox = h("div");
  const line = h("code", { class: "define-line" });
  let picture: Choice | undefined;
  let settings: ReturnType<typeof settingsOf>;
  let heights: ReturnType<typeof heightsOf>;

  const symbol = () => unknown ?? freeSymbol(draft, which.value);
  const meaning = () => {
    const named = picture && pictureWords(which.value, picture);
    const words =
      which.value === "door" || which.value === "decor"
        ? [named, settings.words()]
        : [settings.words(), named];
    return [which.value, ...words, ...heights.words()].filter(Boolean).join(" ");
  };
  const update = () => {
    // An unknown symbol can be a plain wall or floor, but a new brush would only repeat those that there are.
    const needsPicture = unknown ? which.value === "decor" : NEED_PICTURE.includes(which.value);
    done.disabled = needsPicture && !picture && (which.value === "decor" || heights.words().length === 0);
    line.textContent = done.disabled ? "Choose a picture" : `DEF ${symbol()} ${meaning()}`;
  };
  const choose = (choice: Choice) => {
    picture = choice;
    update();
  };
  const changeKind = () => {
    const kind = kinds[which.selectedIndex];
    picture = undefined;
    settings = settingsOf(kind, update);
    heights = heightsOf(kind.name, draft, update);
    fill(heightsBox, heights.controls);
    help.textContent = kind.help;
    fill(settingsBox, settings.controls);
    fill(galleryBox, kind.name in PURPOSES && gallery(draft, PURPOSES[kind.name], choose));
    update();
  };
  const finish = () => {
    const defined = symbol();
    define(draft, defined, meaning());
    dialog.close();
    onDone(defined);
  };

  const which = select(
    kinds.map(({ name }) => name),
    changeKind,
  );
  const done = button(unknown ? "Write the legend line" : "Add brush", finish, "primary");
  const body = [
    h("div", { class: "row define-kind" }, field("Kind", which), settingsBox),
    help,
    heightsBox,
    galleryBox,
  ];
  const title = unknown ? `What does “${unknown}” mean?` : "New brush";
  const dialog = openDialog(title, body, { class: "wide chooser", actions: [done, line] });
  changeKind();
}

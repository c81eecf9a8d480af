// The map's own walls, floor, ceiling and sky: what each shows now, and the dialogs that change them.

import type { FileRef } from "#api";
import { swatchOf } from "../art/pictures.ts";
import { baseName, quoted } from "../base/paths.ts";
import { ask, openDialog } from "../ui/dialog.ts";
import { button, field, h } from "../ui/dom.ts";
import { define, freeSymbol, mapColorOf } from "./define.ts";
import type { Draft } from "./draft.ts";
import { copyOf, gallery } from "./gallery.ts";
import { type ParsedMap, rgbOf, withKeys } from "./parsed-map.ts";

export interface Surface {
  label: string;
  /** The keys to set, for it to show a picture. */
  keys(path: string): Record<string, string>;
  file(parsed: ParsedMap): FileRef | null | undefined;
  /** For one that can be a flat colour: its key, and the colour now, or 0. */
  flat?: { key: string; color(parsed: ParsedMap): number };
}

const ground = ({ tiles }: ParsedMap) => tiles.find(({ symbol }) => symbol === "0");

/** In the order of a parsed map's `walls`. */
const WALL_KEYS = ["NO", "EA", "SO", "WE"];

function wall(label: string, key: string): Surface {
  return { label, keys: (path) => ({ [key]: path }), file: ({ walls }) => walls[WALL_KEYS.indexOf(key)] };
}

const ALL_WALLS: Surface = {
  ...wall("All walls", "NO"),
  keys: (path) => ({ NO: path, SO: path, WE: path, EA: path }),
};
const FLOOR: Surface = {
  label: "Ground",
  keys: (path) => ({ FT: path }),
  file: (parsed) => ground(parsed)?.floor,
  flat: { key: "F", color: ({ floor }) => floor },
};
const CEILING: Surface = {
  label: "Ceiling",
  keys: (path) => ({ CT: path }),
  file: (parsed) => ground(parsed)?.ceiling,
  flat: { key: "C", color: ({ ceiling }) => ceiling },
};
// A ceiling picture would hide the sky.
const SKY: Surface = {
  label: "Sky",
  keys: (path) => ({ SKY: path, ...(path && { CT: "" }) }),
  file: ({ sky }) => sky,
};

export const SURFACES = [
  ALL_WALLS,
  wall("North", "NO"),
  wall("South", "SO"),
  wall("West", "WE"),
  wall("East", "EA"),
  FLOOR,
  CEILING,
  SKY,
];

export const hexOf = (color: number) =>
  `#${rgbOf(color)
    .map((part) => part.toString(16).padStart(2, "0"))
    .join("")}`;

export function showSurface(draft: Draft, surface: Surface): void {
  const set = (keys: Record<string, string>) => {
    draft.edit(withKeys(draft.text, keys));
    dialog.close();
  };
  const { flat } = surface;
  const file = surface.file(draft.parsed);
  const color = h("input", { type: "color", value: hexOf(flat?.color(draft.parsed) ?? 0) });
  const useColor = (key: string) =>
    set({ ...surface.keys(""), ...(surface === CEILING && { SKY: "" }), [key]: mapColorOf(color.value) });
  const body = [
    flat &&
      h(
        "div",
        { class: "row" },
        field("Flat colour", color),
        button("Use this colour", () => useColor(flat.key)),
      ),
    surface === SKY &&
      file &&
      h(
        "div",
        {},
        button("No sky", () => set(surface.keys(""))),
      ),
    gallery(draft, surface === SKY ? "sky" : "surface", ({ name }) => set(surface.keys(name)), file?.path),
  ];
  const isOneWall = !flat && surface !== SKY && surface !== ALL_WALLS;
  const title = isOneWall ? `The wall that you see facing ${surface.label.toLowerCase()}` : surface.label;
  const dialog = openDialog(title, body, { class: "wide chooser" });
}

/** Gives the picture a brush of its own, and returns that brush's symbol. */
function addBrush(draft: Draft, kind: "wall" | "decor", path: string): string {
  const symbol = freeSymbol(draft, baseName(path).toLowerCase());
  define(draft, symbol, `${kind} ${quoted(path)}`);
  return symbol;
}

/** Asks what a dropped picture is for. Resolves with the symbol of a new brush, if that was the answer. */
export async function usePicture(draft: Draft, path: string): Promise<string | undefined> {
  const surfaces = [ALL_WALLS, FLOOR, CEILING, SKY];
  const swatch = await swatchOf(draft.map.project, path);
  const body = h(
    "div",
    { class: "row" },
    swatch && copyOf(swatch.canvas),
    h("p", {}, h("code", {}, path), " is now in this project. Use it for:"),
  );
  const answer = await ask("New texture", body, [
    "A wall brush",
    "A decoration",
    ...surfaces.map(({ label }) => label),
  ]);
  const surface = surfaces.find(({ label }) => label === answer);
  if (surface) draft.edit(withKeys(draft.text, surface.keys(path)));
  else if (answer) return addBrush(draft, answer === "A decoration" ? "decor" : "wall", path);
}

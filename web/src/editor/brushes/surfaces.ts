// The map's own walls, floor, ceiling and sky: what each shows now, and the dialogs that change them.

import type { FileRef } from "#api";
import { pickArt } from "../../art/picker.ts";
import { copyOf, swatchOf } from "../../art/pictures.ts";
import { baseName } from "../../base/paths.ts";
import { ask } from "../../ui/dialog.ts";
import { button, h } from "../../ui/dom.ts";
import type { Draft } from "../draft.ts";
import { hexOf, mapColorOf } from "../forms/controls.ts";
import { legendName, withFields } from "../lines.ts";
import { type ParsedMap, rgbOf } from "../parsed-map.ts";
import { setKeys } from "../project/keys.ts";
import { addBrush, pictureFields } from "./brush-edits.ts";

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
/** A ceiling picture would hide the sky. */
export const skyKeys = (path: string) => ({ SKY: path, ...(path && { CT: "" }) });
const SKY: Surface = { label: "Sky", keys: skyKeys, file: ({ sky }) => sky };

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

export const cssColor = (color: number) => hexOf(rgbOf(color).join());

export async function showSurface(draft: Draft, surface: Surface): Promise<void> {
  const { flat, label } = surface;
  const isOneWall = !flat && surface !== SKY && surface !== ALL_WALLS;
  const color = h("input", {
    type: "color",
    "aria-label": "Flat colour",
    value: cssColor(flat?.color(draft.parsed) ?? 0),
  });
  const pick = await pickArt(draft.map.project, {
    title: isOneWall ? `The wall that you see facing ${label.toLowerCase()}` : label,
    isForSound: false,
    folder: "",
    hint: label.toLowerCase(),
    current: [surface.file(draft.parsed)?.path ?? []].flat(),
    words: surface === SKY ? [["No sky", ""]] : [],
    control: (choose) => flat && [color, button("Use this colour", () => choose(mapColorOf(color.value)))],
    builtIn: [surface === SKY ? "sky" : "surface"],
  });
  if (typeof pick === "object") await setKeys(draft, surface.keys(pick.name));
  else if (pick !== undefined)
    await setKeys(draft, {
      ...surface.keys(""),
      ...(surface === CEILING && { SKY: "" }),
      ...(flat && { [flat.key]: pick }),
    });
}

function addPictureBrush(draft: Draft, kind: string, path: string): Promise<string> {
  const fields = pictureFields("picture", { name: path, files: [path] }, kind);
  return addBrush(draft, withFields(legendName("x"), kind, fields), baseName(path));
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
  if (surface) await setKeys(draft, surface.keys(path));
  else if (answer) return addPictureBrush(draft, answer === "A decoration" ? "decor" : "wall", path);
}

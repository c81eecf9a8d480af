// The map's own walls, floor, ceiling and sky: what each shows now, and the dialogs that change them.

import { baseName } from "../project/project.ts";
import { ask, openDialog } from "../ui/dialog.ts";
import { button, field, h } from "../ui/dom.ts";
import { define, freeSymbol, rgbOf } from "./define.ts";
import type { Draft } from "./draft.ts";
import { copyOf, gallery, quoted } from "./gallery.ts";
import { nameOf, thumbnailOf } from "./pictures.ts";
import { type Rgb, type Survey, withKeys } from "./survey.ts";

export interface Surface {
  label: string;
  /** The keys to set, for it to show a picture. */
  keys(path: string): Record<string, string>;
  file(survey: Survey): string | null | undefined;
  /** For one that can be a flat colour: its key, and the colour now. */
  flat?: { key: string; color(survey: Survey): Rgb | null };
}

const ground = ({ tiles }: Survey) => tiles.find(({ symbol }) => symbol === "0");

function wall(label: string, key: keyof Survey["textures"]): Surface {
  return { label, keys: (path) => ({ [key]: path }), file: ({ textures }) => textures[key] };
}

const ALL_WALLS: Surface = {
  ...wall("All walls", "NO"),
  keys: (path) => ({ NO: path, SO: path, WE: path, EA: path }),
};
const FLOOR: Surface = {
  label: "Ground",
  keys: (path) => ({ FT: path }),
  file: (survey) => ground(survey)?.floor,
  flat: { key: "F", color: ({ floor }) => floor },
};
const CEILING: Surface = {
  label: "Ceiling",
  keys: (path) => ({ CT: path }),
  file: (survey) => ground(survey)?.ceiling,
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

export const hexOf = (color: Rgb) => `#${color.map((part) => part.toString(16).padStart(2, "0")).join("")}`;

export function showSurface(draft: Draft, surface: Surface): void {
  const set = (keys: Record<string, string>) => {
    draft.edit(withKeys(draft.source, keys));
    dialog.close();
  };
  const { flat } = surface;
  const file = surface.file(draft.survey);
  const color = h("input", { type: "color", value: hexOf(flat?.color(draft.survey) ?? [0, 0, 0]) });
  const useColor = (key: string) =>
    set({ ...surface.keys(""), ...(surface === CEILING && { SKY: "" }), [key]: rgbOf(color.value) });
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
    gallery(
      draft,
      surface === SKY ? "sky" : "surface",
      ({ name }) => set(surface.keys(name)),
      file ? nameOf(draft.source, file) : undefined,
    ),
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
  const thumbnail = await thumbnailOf(draft.map.project, path);
  const body = h(
    "div",
    { class: "row" },
    thumbnail && copyOf(thumbnail.canvas),
    h("p", {}, h("code", {}, path), " is now in this project. Use it for:"),
  );
  const answer = await ask("New texture", body, [
    "A wall brush",
    "A decoration",
    ...surfaces.map(({ label }) => label),
  ]);
  const surface = surfaces.find(({ label }) => label === answer);
  if (surface) draft.edit(withKeys(draft.source, surface.keys(path)));
  else if (answer) return addBrush(draft, answer === "A decoration" ? "decor" : "wall", path);
}

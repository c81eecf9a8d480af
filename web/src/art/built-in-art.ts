// Sorts the built-in pictures by what they are good for.

import { baseName } from "../base/paths.ts";
import { builtInPictures, type PictureSwatch, swatchOf } from "./pictures.ts";

/** A "facade" is a wall that has holes or moves, and a "decal" hangs on a wall. */
export type ArtUse =
  "surface" | "facade" | "pane" | "decal" | "sprite" | "sheet" | "hand" | "missile" | "sky" | "scene";

/** Those that their pixels alone do not sort. The first rule that fits counts. */
const BY_NAME: [RegExp, ArtUse][] = [
  [/^sky/, "sky"],
  [/^intro\./, "scene"],
  [/^(missile|puff|blast|sparks|shell|bolt)\./, "missile"],
  [/-hand\./, "hand"],
  [/^(switch|sign)/, "decal"],
  [/^(parapet|battlement|city-window(-upper)?)\./, "facade"],
  [/^(grate|window|glass|fence|grille|mashrabiya|railing|bars)\./, "pane"],
];

function useByPixels({ opaque, layout }: PictureSwatch): ArtUse {
  if (layout.sheet) return "sheet";
  return !opaque ? "sprite" : layout.frames > 1 ? "facade" : "surface";
}

/** One by one, as they are downloaded and decoded, and in the order of `uses`. */
export async function* builtInArtFor(uses: ArtUse[]): AsyncGenerator<[path: string, swatch: PictureSwatch]> {
  for (const use of uses) {
    const needsPixels = ["surface", "facade", "sprite", "sheet"].includes(use);
    for (const path of builtInPictures) {
      const named = BY_NAME.find(([pattern]) => pattern.test(baseName(path)))?.[1];
      if (named ? named !== use : !needsPixels) continue;
      const swatch = await swatchOf(undefined, path);
      if (swatch && (named ?? useByPixels(swatch)) === use) yield [path, swatch];
    }
  }
}

// A small view of a map, drawn by the engine.

import { baseName } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import type { MapRef } from "../project/project.ts";
import { h } from "../ui/dom.ts";
import { withProgressIfLarge } from "../ui/progress-bar.ts";

export const THUMBNAIL_SIZE = { width: 384, height: 216 };

/** Undefined for a map that cannot be played. */
export async function thumbnail(map: MapRef): Promise<Blob | undefined> {
  const { width, height } = THUMBNAIL_SIZE;
  const pixels = await withProgressIfLarge(map, `Drawing ${baseName(map.path)}`, async () =>
    engine.api.mapThumbnail(await engine.mounts.load(map), width, height),
  );
  if (pixels.length === 0) return undefined;
  const canvas = h("canvas", THUMBNAIL_SIZE);
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width);
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? undefined), "image/jpeg", 0.85));
}

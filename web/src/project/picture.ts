// A small view of a map, drawn by the engine.

import { engine } from "../runtime.ts";
import { h } from "../ui/dom.ts";
import { mount, patiently } from "./mount.ts";
import { baseName, type MapRef } from "./project.ts";

/** Undefined for a map that cannot be played. */
export async function thumbnail(map: MapRef): Promise<Blob | undefined> {
  const pixels = await patiently(map, `Drawing ${baseName(map.path)}`, async () =>
    engine.picture(await mount(map), 384, 216),
  );
  if (!pixels) return undefined;
  const canvas = h("canvas", { width: pixels.width, height: pixels.height });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(pixels, 0, 0);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? undefined), "image/jpeg", 0.85));
}

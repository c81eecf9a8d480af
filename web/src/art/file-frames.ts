// A few frames of a set of image files, for a preview of art that no map has loaded.

import type { Frames } from "#api";
import { joinBytes } from "../base/bytes.ts";
import { yieldToBrowser } from "../base/job.ts";
import { engine } from "../engine/instance.ts";
import { readChecked } from "../project/limits.ts";
import type { Project } from "../project/project.ts";
import { ONE_FRAME } from "./pictures.ts";

const MOST_FRAMES = 8;
/** The frames after the first are read only while they stay within this. */
const BYTE_BUDGET = 4 << 20;

export async function framesOfFiles(project: Project, paths: string[], side: number): Promise<Frames> {
  const size = project.files.get(paths[0])?.size ?? 0;
  const count = Math.max(1, Math.min(paths.length, MOST_FRAMES, Math.floor(BYTE_BUDGET / size)));
  const squares: Uint8Array[] = [];
  let aspect = 1;
  for (let frame = 0; frame < count; frame++) {
    // From the middle of each share of them, since a film often starts in black.
    const path = paths[Math.floor(((frame + 0.5) * paths.length) / count)];
    const file = project.files.get(path);
    if (!file) continue;
    const swatch = engine.api.pictureSwatch(await readChecked(path, file), ONE_FRAME, side);
    squares.push(swatch.pixels);
    aspect = swatch.aspect || aspect;
    if (size > BYTE_BUDGET / MOST_FRAMES) await yieldToBrowser();
  }
  return { pixels: joinBytes(squares), fps: count < paths.length ? 3 : 6, aspect };
}

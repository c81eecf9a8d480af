// The pictures that a map can use: their names and their swatches.

import type { FrameLayout } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { timeSlicer } from "../base/job.ts";
import { isImage } from "../base/paths.ts";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import type { Project, ProjectFile } from "../project/project.ts";
import { h } from "../ui/dom.ts";

export interface PictureSwatch {
  canvas: HTMLCanvasElement;
  opaque: boolean;
  layout: FrameLayout;
}

const SIDE = 64;
export const ONE_FRAME: FrameLayout = {
  frames: 1,
  sheet: false,
  frameWidth: 0,
  frameHeight: 0,
  key: 0,
  sharedSide: 0,
};

export const builtInPictures = builtinProject.paths.filter(isImage).sort();
export const ownPictures = (project: Project) => project.paths.filter(isImage).sort();

/** Keeps the canvas off the GPU, where each of a hundred swatches would cost milliseconds to set up. */
export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** A canvas can be in only one place, so each place gets a copy. */
export function copyOf(source: HTMLCanvasElement): HTMLCanvasElement {
  const canvas = h("canvas", { width: source.width, height: source.height });
  context2d(canvas).drawImage(source, 0, 0);
  return canvas;
}

function decode(file: Bytes, cut: FrameLayout | null): PictureSwatch | undefined {
  const { pixels, layout } = engine.api.pictureSwatch(file, cut, SIDE);
  if (pixels.length === 0) return undefined;
  const canvas = h("canvas", { width: SIDE, height: SIDE });
  context2d(canvas).putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), SIDE), 0, 0);
  return { canvas, opaque: pixels.every((value, i) => i % 4 < 3 || value === 255), layout };
}

type PendingSwatch = Promise<PictureSwatch | undefined>;

const swatches = new WeakMap<ProjectFile, Map<string, PendingSwatch>>();
const yieldIfDue = timeSlicer();
/** A palette asks for all its pictures at once. They are decoded one by one, so that the page stays alive. */
let queue: PendingSwatch = Promise.resolve(undefined);

/**
 * Of the project's picture of this name, or else of the built-in one; undefined if it is no picture.
 * Only the built-in art tells its frames by its shape: a user's 2:1 picture is a photo until the map says otherwise.
 */
export async function swatchOf(
  project: Project | undefined,
  name: string,
  layout = ONE_FRAME,
): PendingSwatch {
  const own = project?.files.get(name);
  const file = own ?? builtinProject.files.get(name);
  if (!file) return undefined;
  if (!own) await file.read(); // a download that fails is tried again next time
  const cut = own ? layout : null;
  const known = swatches.get(file) ?? new Map<string, PendingSwatch>();
  swatches.set(file, known);
  if (!known.has(JSON.stringify(cut))) {
    queue = queue
      .then(yieldIfDue)
      .then(async () => decode(await file.read(), cut))
      .catch(() => undefined);
    known.set(JSON.stringify(cut), queue);
  }
  return known.get(JSON.stringify(cut));
}

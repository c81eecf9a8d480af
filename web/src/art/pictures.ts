// The pictures that a map can use: their names, their swatches, and new ones from the user.

import { type FrameLayout, LIMIT_IMAGE_SIDE } from "#api";
import { type Bytes, sameBytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { timeSlicer } from "../base/job.ts";
import { baseName, isImage } from "../base/paths.ts";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import { readChecked } from "../project/limits.ts";
import { fileOf, type Project, type ProjectFile } from "../project/project.ts";
import { h } from "../ui/dom.ts";

export interface PictureSwatch {
  canvas: HTMLCanvasElement;
  opaque: boolean;
  layout: FrameLayout;
}

/** For a file input. */
export const PICTURE_TYPES = "image/*,.xpm,.xpm42,.tga";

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

function decode(file: Bytes, cut: FrameLayout | null = ONE_FRAME): PictureSwatch | undefined {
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

/** For the kinds that only the browser reads, such as WebP and GIF. */
async function asPng(bytes: Bytes, name: string): Promise<Bytes | undefined> {
  const src = URL.createObjectURL(new Blob([bytes], { type: /\.svg$/i.test(name) ? "image/svg+xml" : "" }));
  try {
    const image = h("img", { src });
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(src);
  }
}

/** A path in `textures/` that none of these has, in any letter case, and that needs no quotes. */
export function freeTexturePath(name: string, ending: string, taken: Iterable<string>, folder = ""): string {
  const stem =
    baseName(name)
      .replace(/\.[^.]*$/, "")
      .replace(/[^\w-]+/g, "-")
      .replace(/^-|-$/g, "") || "texture";
  const paths = new Set([...taken].map((path) => path.toLowerCase()));
  let path = `${folder}textures/${stem}${ending}`;
  for (let number = 2; paths.has(path.toLowerCase()); number++)
    path = `${folder}textures/${stem}-${number}${ending}`;
  return path;
}

/** An image as the engine can read it, and the ending that fits that. */
export async function readPicture(
  name: string,
  file: ProjectFile,
): Promise<{ content: Bytes; ending: string }> {
  const bytes = await readChecked(name, file);
  const content = isImage(name) && decode(bytes) ? bytes : await asPng(bytes, name);
  if (!content || !decode(content))
    throw new UserError(
      `${baseName(name)} is not an image that can be read, or is over ${LIMIT_IMAGE_SIDE} pixels a side.`,
    );
  return { content, ending: content === bytes ? name.slice(name.lastIndexOf(".")) : ".png" };
}

/** Adds an image to the project unless it has it, replaces nothing, and gives its path. */
export async function addPicture(
  project: Project,
  name: string,
  file: ProjectFile,
  folder = "",
): Promise<string> {
  const { content, ending } = await readPicture(name, file);
  for (const [path, known] of project.files)
    if (
      known.size === content.length &&
      path.startsWith(folder) &&
      isImage(path) &&
      sameBytes(await known.read(), content)
    )
      return path;
  const path = freeTexturePath(name, ending, project.files.keys(), folder);
  project.write(path, fileOf(content));
  return path;
}

// The pictures that a map can use: their names, their thumbnails, and new ones from the user.

import { BUILTIN_ROOT, builtinPaths } from "../builtin/index.ts";
import type { Project as Folder, MapSource } from "../engine/index.ts";
import { checkFileSize } from "../project/limits.ts";
import { type Bytes, baseName, isImage, type Project, type ProjectFile } from "../project/project.ts";
import { engine } from "../runtime.ts";
import { h } from "../ui/dom.ts";
import { pacer, Refusal } from "../ui/notices.ts";

export interface Thumbnail {
  canvas: HTMLCanvasElement;
  opaque: boolean;
  /** What its shape suggests: a strip of so many squares, or a character's sheet. */
  frames: number;
  sheet: boolean;
}

const SIDE = 64;

export const builtInPictures = builtinPaths.filter(isImage).sort();
export const ownPictures = (project: Project) => [...project.files.keys()].filter(isImage).sort();

/** The path in the project, or in the built-in art, of a file that the engine has found. */
export function nameOf(source: MapSource, file: string): string {
  const root = file.startsWith(`${BUILTIN_ROOT}/`) ? BUILTIN_ROOT : source.project.root;
  return file.slice(root.length + 1);
}

/** Keeps the canvas off the GPU, where each of a hundred swatches would cost milliseconds to set up. */
export function pen(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function decode(file: string): Thumbnail | undefined {
  const bytes = engine.core.bytes("web_texture_thumbnail", file, SIDE);
  if (bytes.length === 0) return undefined;
  const [frames, sheet] = new Int32Array(bytes.buffer, 0, 2);
  const pixels = new Uint8ClampedArray(bytes.buffer, 8);
  const canvas = h("canvas", { width: SIDE, height: SIDE });
  pen(canvas).putImageData(new ImageData(pixels, SIDE), 0, 0);
  const opaque = pixels.every((value, i) => i % 4 < 3 || value === 255);
  return { canvas, opaque, frames, sheet: sheet === 1 };
}

let scratch: Folder | undefined;

function decodeBytes(bytes: Bytes): Thumbnail | undefined {
  scratch ??= engine.createProject();
  scratch.write("picture", bytes);
  return decode(`${scratch.root}/picture`);
}

const own = new WeakMap<ProjectFile, Promise<Thumbnail | undefined>>();
const builtIn = new Map<string, Promise<Thumbnail | undefined>>();
const pace = pacer();
let queue: Promise<Thumbnail | undefined> = Promise.resolve(undefined);

/** A palette asks for all its pictures at once. They are decoded one by one, so that the page can breathe. */
function inTurn(make: () => Thumbnail | undefined | typeof queue): typeof queue {
  queue = queue
    .then(pace)
    .then(make)
    .catch(() => undefined);
  return queue;
}

/** Undefined for a file that is no picture, or is not there. */
export async function thumbnailOf(project: Project, name: string): Promise<Thumbnail | undefined> {
  const file = project.files.get(name);
  if (file) {
    if (!own.has(file))
      own.set(
        file,
        inTurn(() => file.read().then(decodeBytes)),
      );
    return own.get(file);
  }
  if (!builtIn.has(name)) await engine.files.ensure([name]);
  if (!builtIn.has(name))
    builtIn.set(
      name,
      inTurn(() => decode(`${BUILTIN_ROOT}/${name}`)),
    );
  return builtIn.get(name);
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
export function freeTexturePath(name: string, ending: string, taken: Iterable<string>): string {
  const stem =
    baseName(name)
      .replace(/\.[^.]*$/, "")
      .replace(/[^\w-]+/g, "-")
      .replace(/^-|-$/g, "") || "texture";
  const paths = new Set([...taken].map((path) => path.toLowerCase()));
  let path = `textures/${stem}${ending}`;
  for (let number = 2; paths.has(path.toLowerCase()); number++) path = `textures/${stem}-${number}${ending}`;
  return path;
}

/** Adds an image to the project, replacing nothing, and gives its path. */
export async function addPicture(project: Project, name: string, file: ProjectFile): Promise<string> {
  checkFileSize(name, file.size);
  const bytes = await file.read();
  const content = isImage(name) && decodeBytes(bytes) ? bytes : await asPng(bytes, name);
  if (!content || !decodeBytes(content))
    throw new Refusal(`${baseName(name)} is not an image that can be read, or is over 8192 pixels a side.`);
  const path = freeTexturePath(
    name,
    content === bytes ? name.slice(name.lastIndexOf(".")) : ".png",
    project.files.keys(),
  );
  project.write(path, content);
  return path;
}

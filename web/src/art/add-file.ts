// New pictures and sounds from the user.

import { LIMIT_IMAGE_SIDE } from "#api";
import { type Bytes, sameBytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { baseName, isImage, isSound } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { readChecked } from "../project/limits.ts";
import { fileOf, type Project, type ProjectFile } from "../project/project.ts";
import { asPng } from "./as-png.ts";
import { ONE_FRAME } from "./pictures.ts";

/** As the engine can read it, with the ending that fits that. */
interface Upload {
  content: Bytes;
  ending: string;
}

/** For a file input. */
export const PICTURE_TYPES = "image/*,.xpm,.xpm42,.tga";
export const SOUND_TYPES = "audio/*";

export const endingOf = (name: string) => name.slice(name.lastIndexOf("."));

const isPicture = (bytes: Bytes) => engine.api.pictureSwatch(bytes, ONE_FRAME, 1).pixels.length > 0;

export async function readPicture(name: string, file: ProjectFile): Promise<Upload> {
  const bytes = await readChecked(name, file);
  if (isImage(name) && isPicture(bytes)) return { content: bytes, ending: endingOf(name) };
  const png = await asPng(baseName(name), bytes);
  if (png && isPicture(png)) return { content: png, ending: ".png" };
  throw new UserError(
    `${baseName(name)} is not an image that can be read, or is over ${LIMIT_IMAGE_SIDE} pixels a side.`,
  );
}

export async function readSound(name: string, file: ProjectFile): Promise<Upload> {
  if (!isSound(name)) throw new UserError(`${name} is not a WAV, MP3 or Ogg file.`);
  return { content: await readChecked(name, file), ending: endingOf(name) };
}

/** A path in `folder` that none of these has, in any letter case, and that needs no quotes. */
export function freePath(folder: string, name: string, ending: string, taken: Iterable<string>): string {
  const stem =
    baseName(name)
      .replace(/\.[^.]*$/, "")
      .replace(/[^\w-]+/g, "-")
      .replace(/^-|-$/g, "") || (isSound(name) ? "sound" : "texture");
  const paths = new Set([...taken].map((path) => path.toLowerCase()));
  let path = `${folder}${stem}${ending}`;
  for (let number = 2; paths.has(path.toLowerCase()); number++) path = `${folder}${stem}-${number}${ending}`;
  return path;
}

/** Adds it below `top` unless the project has it there, replaces nothing, and gives its path. */
async function add(project: Project, name: string, { content, ending }: Upload, top: string) {
  const [isOfKind, folder] = isSound(ending) ? [isSound, "sounds/"] : [isImage, "textures/"];
  for (const [path, known] of project.files) {
    const mayBeSame = known.size === content.length && path.startsWith(top) && isOfKind(path);
    if (mayBeSame && sameBytes(await known.read(), content)) return path;
  }
  const path = freePath(top + folder, name, ending, project.files.keys());
  project.write(path, fileOf(content));
  return path;
}

export const addPicture = async (project: Project, name: string, file: ProjectFile, top = "") =>
  add(project, name, await readPicture(name, file), top);

export const addSound = async (project: Project, name: string, file: ProjectFile, top = "") =>
  add(project, name, await readSound(name, file), top);

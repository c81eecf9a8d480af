// New sounds from the user.

import type { Bytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { isSound } from "../base/paths.ts";
import { readChecked } from "../project/limits.ts";
import { fileOf, type Project, type ProjectFile } from "../project/project.ts";

/** For a file input. */
export const SOUND_TYPES = "audio/*";

export async function readSound(
  name: string,
  file: ProjectFile,
): Promise<{ content: Bytes; ending: string }> {
  if (!isSound(name)) throw new UserError(`${name} is not a WAV, MP3 or Ogg file.`);
  return { content: await readChecked(name, file), ending: name.slice(name.lastIndexOf(".")) };
}

/** Replaces nothing, and gives its path. */
export async function addSound(
  project: Project,
  name: string,
  file: ProjectFile,
  folder = "",
): Promise<string> {
  const { content } = await readSound(name, file);
  const wanted = `${folder}sounds/${name.replace(/[^\w.-]+/g, "-")}`;
  const path = project.files.has(wanted) ? await project.pathBeside(wanted, "new", content) : wanted;
  project.write(path, fileOf(content));
  return path;
}

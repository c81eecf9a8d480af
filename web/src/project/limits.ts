// The limits of docs/format.md that must hold before a file is read into the page.

import { LIMIT_FILE_BYTES, LIMIT_MAP_BYTES, LIMIT_PROJECT_ENTRIES } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { isAsset, isImage, isMap, isSound } from "../base/paths.ts";
import type { Files, ProjectFile } from "./project.ts";

const MIB = 1 << 20;
export const PROJECT_MIB = 512;
const SPARE_MIB = 32;

export function checkEntryCount(name: string, count: number): void {
  if (count <= LIMIT_PROJECT_ENTRIES) return;
  const limit = LIMIT_PROJECT_ENTRIES.toLocaleString("en");
  throw new UserError(`${name} has more than ${limit} entries, the limit. Open only its maps and textures.`);
}

type Entries = Iterable<readonly [string, ProjectFile]>;

export function isTooLarge(files: Entries): boolean {
  let total = 0;
  for (const [path, file] of files) total += isAsset(path) ? file.size : 0;
  return total > PROJECT_MIB * MIB;
}

/** What a project that is too large does without: its unused pictures and sounds, but for the smallest. */
export function surplusOf(files: Entries, used: ReadonlySet<string>): string[] {
  const unused = [...files].filter(([path]) => (isImage(path) || isSound(path)) && !used.has(path));
  let total = 0;
  return unused
    .sort(([, a], [, b]) => a.size - b.size)
    .flatMap(([path, { size }]) => {
      total += size;
      return total > SPARE_MIB * MIB ? path : [];
    });
}

export function checkProjectSize(name: string, files: Entries): void {
  if (isTooLarge(files))
    throw new UserError(`The maps, images and sound of ${name} pass the limit of ${PROJECT_MIB} MiB.`);
}

export function checkFileSize(path: string, size: number): void {
  const [kind, limit] = isMap(path) ? ["a map", LIMIT_MAP_BYTES] : ["a file", LIMIT_FILE_BYTES];
  if (size > limit) throw new UserError(`${path} is larger than ${limit / MIB} MiB, the limit for ${kind}.`);
}

export async function readChecked(path: string, file: ProjectFile): Promise<Bytes> {
  checkFileSize(path, file.size);
  return file.read();
}

export async function readOrEmpty(files: Files, path: string): Promise<Bytes> {
  const file = files.get(path);
  return file ? readChecked(path, file) : new Uint8Array();
}

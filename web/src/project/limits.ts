// The limits of docs/format.md that must hold before a file is read into the page, and the paths it accepts.

import { Refusal } from "../ui/notices.ts";
import { isAsset, isMap, type ProjectFile } from "./project.ts";

const MIB = 1 << 20;
const ENTRY_LIMIT = 50_000;
const PROJECT_MIB = 512;
const MAP_MIB = 32;
const FILE_MIB = 128;

export function checkEntryCount(name: string, count: number): void {
  if (count > ENTRY_LIMIT) {
    throw new Refusal(`${name} has more than 50,000 entries, the limit. Open only its maps and textures.`);
  }
}

export function checkProjectSize(name: string, files: Iterable<[string, ProjectFile]>): void {
  let total = 0;
  for (const [path, file] of files) total += isAsset(path) ? file.size : 0;
  if (total > PROJECT_MIB * MIB) {
    throw new Refusal(`The maps, images and sound of ${name} pass the limit of ${PROJECT_MIB} MiB.`);
  }
}

export function checkFileSize(path: string, size: number): void {
  const [kind, limit] = isMap(path) ? ["a map", MAP_MIB] : ["a file", FILE_MIB];
  if (size > limit * MIB) throw new Refusal(`${path} is larger than ${limit} MiB, the limit for ${kind}.`);
}

/** What version control and file managers leave behind, and names that hold control characters. */
export const isClutter = (path: string) =>
  /(^|\/)(\.git|__MACOSX|node_modules|\.DS_Store|\._[^/]*)(\/|$)|\p{Cc}/u.test(path);

/** A path with forward slashes and no `.` or empty parts; undefined if it climbs with `..`. */
export function innerPath(path: string): string | undefined {
  const parts = path.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  return parts.includes("..") ? undefined : parts.join("/");
}

// What was dropped or picked, before it is known to be a new project or a part of the open one.

import { baseName, isImage, isMap, isSound, isZip, stemOf, withSuffix } from "../base/paths.ts";
import { checkEntryCount, checkProjectSize } from "./limits.ts";
import { type Files, type Origin, Project, type ProjectFile } from "./project.ts";

export interface Selection {
  /** For a project made of it. */
  name: string;
  /** The zip's file name, if it came in one. */
  zip?: string;
  /** By path as it came, with the dropped folder's own name. */
  files: Files;
  /** The folder that holds everything, with its slash, if that is a project's root; else empty. */
  root: string;
}

export type Listing = [path: string, file: ProjectFile][];

/** A folder that maps name in their paths is no root. */
function rootOf(paths: string[]): string {
  const top = paths[0]?.match(/^[^/]+\//)?.[0];
  if (!top || /^(maps?|textures?|assets)\/$/i.test(top)) return "";
  return paths.every((path) => path.startsWith(top)) ? top : "";
}

/** Files that would share a path, as from two zips, are numbered. */
export function selectionOf(listing: Listing, zip?: string): Selection {
  const files = new Map<string, ProjectFile>();
  const copies = new Map<string, number>();
  for (const [given, file] of listing) {
    const wanted = given.normalize();
    let path = wanted;
    while (files.has(path)) {
      copies.set(wanted, (copies.get(wanted) ?? 1) + 1);
      path = withSuffix(wanted, ` (${copies.get(wanted)})`);
    }
    files.set(path, file);
  }
  const paths = [...files.keys()];
  const root = rootOf(paths);
  const firstMap = paths.find(isMap);
  const isOneOfMany = firstMap?.includes("/") && paths.filter(isMap).length > 1;
  const byContents =
    firstMap && !isOneOfMany ? stemOf(firstMap) : ((firstMap ?? paths[0])?.split("/")[0] ?? "The folder");
  const name = zip?.replace(/\.zip$/i, "") ?? (root.slice(0, -1) || byContents);
  checkEntryCount(name, files.size);
  // Maps can say which of the rest they need.
  checkProjectSize(name, firstMap ? [...files].filter(([path]) => isMap(path)) : files);
  return { name, zip, files, root };
}

export const filesFromRoot = ({ files, root }: Selection): Files =>
  new Map([...files].map(([path, file]) => [path.slice(root.length), file]));

export const projectOf = (selection: Selection, origin: Origin) =>
  new Project(selection.name, origin, filesFromRoot(selection));

export const isOtherArchive = (path: string) => /\.(tar|tgz|gz|bz2|xz|zst|7z|rar)$/i.test(path);

/** Says what a selection holds in place of a map, and what to give instead. */
export function explainNoMap({ name, zip, files }: Selection): string {
  const paths = [...files.keys()];
  const isLoose = !zip && paths.every((path) => !path.includes("/"));
  const archive = paths.find((path) => isZip(path) || isOtherArchive(path));
  if (archive && isLoose)
    return `${archive} is not a zip, the only archive that the page opens. Unpack it, and drop the folder.`;
  const whole = zip ?? name;
  if (archive)
    return `${whole} holds another archive, ${baseName(archive)}, and no .cub map. Unpack that, and drop the folder.`;
  const loose =
    paths.length === 1
      ? `${paths[0]} is not a .cub map`
      : `None of these ${paths.length} files is a .cub map`;
  const problem = isLoose && paths.length > 0 ? loose : `There is no .cub map in ${whole}`;
  return paths.some((path) => isImage(path) || isSound(path))
    ? `${problem}. Textures need their map: drop both together, or open the map first.`
    : `${problem}. Give a map with its textures.`;
}

// Lists a folder on disk as the page lists one that is dropped on it.

import { readdirSync, realpathSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, resolve, sep } from "node:path";
import { messageOf, UserError } from "../base/errors.ts";
import { isClutter } from "../base/paths.ts";
import { checkEntryCount, checkFileSize } from "../project/limits.ts";
import { fileOf, type ProjectFile } from "../project/project.ts";
import { type Listing, type Selection, selectionOf } from "../project/selection.ts";

function diskFile(name: string, path: string, size: number): ProjectFile {
  const read = async () => {
    checkFileSize(name, size);
    try {
      return new Uint8Array(await readFile(path));
    } catch (error) {
      throw new UserError(`${name} cannot be read: ${messageOf(error)}`);
    }
  };
  return { size, read, blob: async () => fileOf(await read()).blob() };
}

/** Undefined for a symbolic link that is broken or leads out of `top`: nothing from elsewhere is ever published. */
function targetWithin(top: string, path: string): string | undefined {
  try {
    const target = realpathSync(path);
    return target.startsWith(top + sep) ? target : undefined;
  } catch {
    return undefined;
  }
}

export function readFolder(folder: string): Selection {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${folder} is not a folder. Give the one that holds the game's maps and art.`);
  const top = realpathSync(folder);
  const name = basename(resolve(folder));
  const listing: Listing = [];
  const folders = [{ path: top, prefix: "", above: [top] }];
  for (const { path, prefix, above } of folders) {
    for (const entry of readdirSync(path).sort()) {
      const target = isClutter(entry) ? undefined : targetWithin(top, join(path, entry));
      if (!target || above.includes(target) || isClutter(target.slice(top.length))) continue;
      const status = statSync(target);
      if (status.isFile()) listing.push([prefix + entry, diskFile(prefix + entry, target, status.size)]);
      else if (status.isDirectory())
        folders.push({ path: target, prefix: `${prefix}${entry}/`, above: [...above, target] });
    }
    checkEntryCount(name, listing.length + folders.length);
  }
  return { ...selectionOf(listing), name, root: "" };
}

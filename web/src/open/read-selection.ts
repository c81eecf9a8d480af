// Lists what was dropped or picked, reading names and sizes but no content.

import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { isAsset, isClutter, isZip } from "../base/paths.ts";
import { checkEntryCount, checkFileSize } from "../project/limits.ts";
import { fileOf, type ProjectFile, snapshotOf } from "../project/project.ts";
import { type Listing, type Selection, selectionOf } from "../project/selection.ts";
import type { Item } from "./drop-target.ts";

const DEPTH_LIMIT = 64;

function diskFile(name: string, size: number, open: () => Promise<File>): ProjectFile {
  const snapshot = snapshotOf(size, async () => {
    try {
      const file = await open();
      checkFileSize(name, file.size);
      return await fileOf(file).read();
    } catch (cause) {
      if (cause instanceof UserError) throw cause;
      throw new UserError(`${name} cannot be read. If it has changed or moved, drop it again.`, { cause });
    }
  });
  return { ...snapshot, open };
}

/** Asking for a size is a trip to the disk, so sources and binaries are listed without one. */
async function describe(entry: FileSystemFileEntry): Promise<ProjectFile> {
  const open = () => new Promise<File>(entry.file.bind(entry));
  const file = isAsset(entry.name) ? await open().catch(() => undefined) : undefined;
  return diskFile(entry.name, file?.size ?? 0, open);
}

async function* batchesOf(folder: FileSystemDirectoryEntry) {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) return;
    yield batch;
  }
}

async function listFolder(top: FileSystemDirectoryEntry, job: Job): Promise<Listing> {
  const listing: Listing = [];
  const folders = [top];
  for (const folder of folders) {
    if (folder.fullPath.split("/").length > DEPTH_LIMIT) {
      throw new UserError(`${top.name} has folders over ${DEPTH_LIMIT} deep. Does a link in it loop?`);
    }
    for await (const batch of batchesOf(folder)) {
      const wanted = batch.filter((entry) => !isClutter(entry.name));
      const files = wanted.filter((entry) => entry.isFile) as FileSystemFileEntry[];
      folders.push(...(wanted.filter((entry) => entry.isDirectory) as FileSystemDirectoryEntry[]));
      const described = await Promise.all(files.map(describe));
      for (const [index, entry] of files.entries()) listing.push([entry.fullPath.slice(1), described[index]]);
      checkEntryCount(top.name, listing.length + folders.length);
      await job.step();
    }
  }
  return listing;
}

/** Loose files, picked folders' files, zips and dropped folders, in any mix. */
export async function readSelection(items: Item[], job: Job): Promise<Selection> {
  const parts: Listing[] = [];
  let zip: string | undefined;
  for (const item of items) {
    if (!(item instanceof File)) parts.push(await listFolder(item, job));
    else if (isZip(item.name) && !item.webkitRelativePath) {
      parts.push(await (await import("../project/zip.ts")).listZip(item, item.name, job));
      zip ??= item.name;
    } else {
      const path = item.webkitRelativePath || item.name;
      if (!isClutter(path)) parts.push([[path, diskFile(item.name, item.size, async () => item)]]);
    }
    await job.step(parts.length, items.length);
  }
  return selectionOf(parts.flat(), zip);
}

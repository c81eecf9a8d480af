// Turns what was dropped or picked into a project, reading names and sizes but no content.

import { type Job, Refusal } from "../ui/notices.ts";
import { checkEntryCount, checkFileSize, checkProjectSize, isClutter } from "./limits.ts";
import { fileOf, isAsset, isMap, type Origin, Project, type ProjectFile, stemOf } from "./project.ts";
import { listZip } from "./zip.ts";

type Listing = [path: string, file: ProjectFile][];

const DEPTH_LIMIT = 64;
const isZip = (name: string) => /\.zip$/i.test(name);

/** The one folder that holds everything is the project's root, unless maps would name it in their paths. */
function rootOf(listing: Listing): string {
  const top = listing[0]?.[0].match(/^[^/]+\//)?.[0];
  if (!top || /^(maps?|textures?|assets)\/$/i.test(top)) return "";
  return listing.every(([path]) => path.startsWith(top)) ? top : "";
}

function assemble(listing: Listing, name: string | undefined, origin: Origin): Project {
  const root = rootOf(listing);
  const [first] = listing.find(([path]) => isMap(path)) ?? listing[0] ?? ["The folder"];
  const title = name ?? (root.slice(0, -1) || stemOf(first));
  checkEntryCount(title, listing.length);
  checkProjectSize(title, listing);
  return new Project(
    title,
    origin,
    listing.map(([path, file]) => [path.slice(root.length), file]),
  );
}

/** `name` is the zip's file name. */
export async function openZip(zip: Blob, name: string, origin: Origin, job?: Job): Promise<Project> {
  return assemble(await listZip(zip, name, job), name.replace(/\.zip$/i, ""), origin);
}

const fileAt = (entry: FileSystemFileEntry) => new Promise<File>(entry.file.bind(entry));

/** Asking for a size is a trip to the disk, so sources and binaries are listed without one. */
async function describe(entry: FileSystemFileEntry): Promise<ProjectFile> {
  const read = async () => {
    const file = await fileAt(entry);
    checkFileSize(entry.name, file.size);
    return fileOf(file).read();
  };
  const file = isAsset(entry.name) ? await fileAt(entry).catch(() => undefined) : undefined;
  return { size: file?.size ?? 0, read };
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
      throw new Refusal(`${top.name} has folders over ${DEPTH_LIMIT} deep. Does a link in it loop?`);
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
export async function gather(items: (File | FileSystemDirectoryEntry)[], job: Job): Promise<Project> {
  const parts: Listing[] = [];
  let name: string | undefined;
  for (const item of items) {
    if (!(item instanceof File)) parts.push(await listFolder(item, job));
    else if (isZip(item.name) && !item.webkitRelativePath) {
      parts.push(await listZip(item, item.name, job));
      name ??= item.name.replace(/\.zip$/i, "");
    } else {
      const path = item.webkitRelativePath || item.name;
      if (!isClutter(path)) parts.push([[path, fileOf(item)]]);
    }
    await job.step(parts.length, items.length);
  }
  return assemble(parts.flat(), name, "dropped");
}

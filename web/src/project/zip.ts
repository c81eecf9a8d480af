// Lists a zip, and unpacks a file only when it is read.

import {
  BlobReader,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { type Bytes, joinBytes } from "../base/bytes.ts";
import { DamagedFile, isCancellation, messageOf, UserError } from "../base/errors.ts";
import { type Job, timeSlicer } from "../base/job.ts";
import { isClutter, segmentsOf } from "../base/paths.ts";
import { checkEntryCount, checkFileSize } from "./limits.ts";
import { type ProjectFile, snapshotOf } from "./project.ts";

/** A zip up to this size is read at once: each read of a blob is a trip to another process. */
const IN_MEMORY_LIMIT = 16 << 20;
// Paths are checked here, where a leading slash is no fault.
const OPTIONS = { useWebWorkers: false, checkCrc32: true, strictness: "tolerant" } as const;

/** Unpacking from memory never waits, so by itself it would hold the page. */
const yieldIfDue = timeSlicer();

async function unpack(entry: FileEntry, name: string): Promise<Bytes> {
  const { filename, uncompressedSize } = entry;
  checkFileSize(filename, Math.max(uncompressedSize, entry.compressedSize));
  const chunks: Uint8Array[] = [];
  const write = (chunk: Uint8Array) => {
    chunks.push(chunk);
    return yieldIfDue();
  };
  try {
    await entry.getData(new WritableStream({ write }));
    return joinBytes(chunks);
  } catch (cause) {
    if (cause instanceof DOMException && /NotReadable|NotFound/.test(cause.name))
      throw new UserError(`${name} has changed or moved since it was opened. Drop it again.`);
    const reason = messageOf(cause);
    if (reason === ERR_UNSUPPORTED_COMPRESSION)
      throw new UserError(`${filename} is packed in a way that browsers lack. Unzip it and open the folder.`);
    const how =
      reason === ERR_INVALID_UNCOMPRESSED_SIZE
        ? `: it does not unpack to the stated ${uncompressedSize} bytes`
        : "";
    throw new DamagedFile(`${filename} is damaged in ${name}${how}.`, { cause });
  }
}

/** The regular files of a zip, by path. `name` is for messages. */
export async function listZip(zip: Blob, name: string, job?: Job): Promise<[string, ProjectFile][]> {
  const files: [string, ProjectFile][] = [];
  const source =
    zip.size <= IN_MEMORY_LIMIT
      ? new Uint8ArrayReader(new Uint8Array(await zip.arrayBuffer()))
      : new BlobReader(zip);
  let total = 0;
  const onprogress = (_: number, count: number) => {
    total = count;
  };
  try {
    for await (const entry of new ZipReader(source, OPTIONS).getEntriesGenerator({ onprogress })) {
      checkEntryCount(name, total);
      const segments = segmentsOf(entry.filename);
      if (segments.includes(".."))
        throw new UserError(`${name} names a path outside itself: ${entry.filename}`);
      if (entry.encrypted) throw new UserError(`${name} is encrypted. Unzip it and open the folder.`);
      const path = segments.join("/");
      if (entry.directory || entry.symlink || entry.filename.endsWith("\\") || !path || isClutter(path))
        continue;
      files.push([path, snapshotOf(entry.uncompressedSize, () => unpack(entry, name))]);
      await job?.step(files.length, total);
    }
  } catch (cause) {
    if (cause instanceof UserError || isCancellation(cause)) throw cause;
    throw new DamagedFile(`${name} is damaged or cut short, or is no zip.`, { cause });
  }
  return files;
}

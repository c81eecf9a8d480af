// Lists a zip by its central directory, and unpacks a file only when it is read. Zip libraries want the whole
// archive in memory, which a repository with its history and binaries would make slow.

import { type Job, pacer, Refusal } from "../ui/notices.ts";
import { checkEntryCount, checkFileSize, innerPath, isClutter } from "./limits.ts";
import type { Bytes, ProjectFile } from "./project.ts";

const END = 0x06054b50;
const END_SIZE = 22;
const LOCATOR_64 = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const LOCAL_HEADER = 0x04034b50;
const IN_ZIP64 = 0xffffffff;
const DIRECTORY_LIMIT = 64 << 20;
// A zip up to this size is read at once: each read of a blob is a trip to another process.
const HELD_LIMIT = 16 << 20;
const STORED = 0;
const DEFLATED = 8;
// Deflate can grow a thousandfold, so a bomb is fed in pieces and stopped between two of them.
const PIECE = 16 << 10;

interface Entry {
  name: string;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
  encrypted: boolean;
  link: boolean;
}

class Reader extends DataView<ArrayBuffer> {
  u16 = (at: number) => this.getUint16(at, true);
  u32 = (at: number) => this.getUint32(at, true);
  u64 = (at: number) => Number(this.getBigUint64(at, true));
}

type Archive = Blob | ArrayBuffer;

async function view(zip: Archive, start: number, length: number): Promise<Reader> {
  const part = zip.slice(start, start + length);
  return new Reader(part instanceof Blob ? await part.arrayBuffer() : part);
}

async function findDirectory(zip: Archive, size: number) {
  const tail = await view(zip, Math.max(0, size - 0x10000 - 2 * END_SIZE), size);
  let at = tail.byteLength - END_SIZE;
  while (tail.u32(at) !== END) at--; // runs off the start, with a RangeError, if there is none
  if (at < 20 || tail.u32(at - 20) !== LOCATOR_64) {
    return { count: tail.u16(at + 10), size: tail.u32(at + 12), offset: tail.u32(at + 16) };
  }
  const end = await view(zip, tail.u64(at - 12), 56);
  return { count: end.u64(32), size: end.u64(40), offset: end.u64(48) };
}

function widenFromZip64(entry: Entry, directory: Reader, extra: number, end: number): void {
  while (extra + 4 <= end && directory.u16(extra) !== 1) extra += 4 + directory.u16(extra + 2);
  let at = extra + 4;
  for (const field of ["size", "packedSize", "offset"] as const) {
    if (at >= end || entry[field] !== IN_ZIP64) continue;
    entry[field] = directory.u64(at);
    at += 8;
  }
}

function* entriesOf(directory: Reader, count: number): Generator<Entry> {
  const decoder = new TextDecoder();
  for (let at = 0; count > 0; count--) {
    if (directory.u32(at) !== DIRECTORY_ENTRY) throw new RangeError();
    const extra = at + 46 + directory.u16(at + 28);
    const comment = extra + directory.u16(at + 30);
    const entry = {
      name: decoder.decode(new Uint8Array(directory.buffer, at + 46, directory.u16(at + 28))),
      encrypted: (directory.u16(at + 8) & 1) !== 0,
      method: directory.u16(at + 10),
      crc: directory.u32(at + 16),
      packedSize: directory.u32(at + 20),
      size: directory.u32(at + 24),
      link: directory.u16(at + 40) >> 12 === 0o12,
      offset: directory.u32(at + 42),
    };
    widenFromZip64(entry, directory, extra, comment);
    yield entry;
    at = comment + directory.u16(at + 32);
  }
}

/** An entry's data dressed as a gzip file, so that the browser's own decoder checks its length and CRC. */
function* asGzip(entry: Entry, packed: Bytes): Generator<Bytes> {
  yield Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);
  for (let at = 0; at < packed.length; at += PIECE) {
    const piece = packed.subarray(at, at + PIECE);
    const { length } = piece;
    if (entry.method === STORED) yield Uint8Array.of(0, length, length >> 8, ~length, ~length >> 8);
    yield piece;
  }
  if (entry.method === STORED) yield Uint8Array.of(1, 0, 0, 0xff, 0xff);
  yield new Uint8Array(Uint32Array.of(entry.crc, entry.size).buffer);
}

/** Unpacking from memory never waits, so by itself it would hold the page. */
const pace = pacer();

async function inflate(entry: Entry, packed: Bytes): Promise<Bytes> {
  const pieces = asGzip(entry, packed);
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      const { value, done } = pieces.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("gzip")).getReader();
  const content = new Uint8Array(entry.size);
  for (let filled = 0; ; ) {
    await pace();
    const { value, done } = await reader.read();
    if (done) return content;
    if (filled + value.length > entry.size) {
      reader.cancel().catch(() => {});
      throw new Refusal(`${entry.name} unpacks to more than the ${entry.size} bytes that the zip claims.`);
    }
    content.set(value, filled);
    filled += value.length;
  }
}

async function unpack(zip: Archive, entry: Entry): Promise<Bytes> {
  checkFileSize(entry.name, Math.max(entry.size, entry.packedSize));
  if (entry.method !== STORED && entry.method !== DEFLATED) {
    throw new Refusal(`${entry.name} is packed in a way that browsers lack. Unzip it and open the folder.`);
  }
  try {
    const header = await view(zip, entry.offset, 30);
    if (header.u32(0) !== LOCAL_HEADER) throw new RangeError();
    const packed = await view(zip, entry.offset + 30 + header.u16(26) + header.u16(28), entry.packedSize);
    return await inflate(entry, new Uint8Array(packed.buffer));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`${entry.name} is damaged in the zip.`);
  }
}

/** The regular files of a zip, by path. `name` is for messages. */
export async function listZip(blob: Blob, name: string, job?: Job): Promise<[string, ProjectFile][]> {
  const files: [string, ProjectFile][] = [];
  const zip = blob.size <= HELD_LIMIT ? await blob.arrayBuffer() : blob;
  try {
    const { count, size, offset } = await findDirectory(zip, blob.size);
    checkEntryCount(name, count);
    if (size > DIRECTORY_LIMIT) throw new RangeError();
    for (const entry of entriesOf(await view(zip, offset, size), count)) {
      const path = innerPath(entry.name);
      if (path === undefined) throw new Refusal(`${name} names a path outside itself: ${entry.name}`);
      if (entry.encrypted) throw new Refusal(`${name} is encrypted. Unzip it and open the folder.`);
      if (!path || entry.link || /[\\/]$/.test(entry.name) || isClutter(path)) continue;
      files.push([path, { size: entry.size, read: () => unpack(zip, entry) }]);
      await job?.step(files.length, count);
    }
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(`${name} is damaged or cut short, or is no zip.`) : error;
  }
  return files;
}

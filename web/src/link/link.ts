// A map with its files as the fragment of a link, and back. docs/stored-formats.md describes the format.

import { Deflate, Inflate, strFromU8, strToU8 } from "fflate";
import { type BetweenChunks, type Bytes, checksum, forEachChunk, joinBytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";

export interface Bundle {
  /** The path of the map among `files`. An empty file stands for the built-in map of that path. */
  map: string;
  files: Map<string, Bytes>;
  /** A recording of a run through the map. */
  run?: Bytes;
}

const VERSION = 1;
const UNPACKED_LIMIT = 4 << 20;
/** Chromium opens no address over 2 MiB; this leaves room for the part before the fragment. */
const FRAGMENT_LIMIT = 2_000_000;
const FILE_COUNT_LIMIT = 1000;
/** The body's length (3 bytes), a check of that length (1), and a checksum of the body (4). */
const HEAD_SIZE = 8;

/** Deflate starts from this text. Every link of version 1 depends on each of its bytes. */
const DICTIONARY = strToU8(
  '/* XPM */\nstatic char *picture[] = {\n" c None",\n" c #' +
    "STORY HINT NEXT PAR WEAPON lantern bellows both\nMUSIC campus\nMUSIC medina\nSKYLIGHT AMBIENT FOG " +
    " secret window grate key red green blue yellow item medal health ammo exit door lock= light radius=" +
    " flicker glow frames= fps= decor solid hanging size=0. enemy wanderer patrol hunter thrower boss " +
    "facing= catches floor floor= ceiling=sky\nDEF wall textures/common/sky.xpm\nSKY textures/medina/textures/campus/" +
    "\nNAME My map\nMAP\n./textures/north.xpm south east west maps/map.cub\0" +
    "textures/plain/sandstone.xpm textures/plain/rubble.xpm\nNO textures/plain/brick.xpm\n" +
    "SO textures/plain/stone.xpm\nWE textures/plain/planks.xpm\nEA textures/plain/hedge.xpm\n" +
    "\nF 0,0,0\nC 255,255,255\n\n11111111111111111111111111111111\n10000000000000000000000000000001\n",
);

const FAULTS = {
  short:
    "This link is cut short. Chat programs often cut long links: ask for it again, or for the map as a zip.",
  damaged: "This link is damaged: something changed it on the way. Ask for it again.",
  large:
    "This map is too large for a link, which holds at most 4 MiB in 1,000 files and 2 million characters. Send it as a zip.",
  newer: "This link comes from a newer version of cubcast. Reload the page to update it, then try again.",
};

export class LinkError extends UserError {
  readonly fault: keyof typeof FAULTS;

  constructor(fault: keyof typeof FAULTS) {
    super(FAULTS[fault]);
    this.fault = fault;
  }
}

function toBase64Url(bytes: Bytes): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The first `count` bytes. Whatever follows, such as a sentence's full stop, is ignored. */
function fromBase64Url(text: string, count: number): Bytes {
  const length = Math.ceil((count * 4) / 3);
  if (text.length < length) throw new LinkError("short");
  const digits = text.slice(0, length);
  if (/[^\w-]/.test(digits)) throw new LinkError("damaged");
  return strToU8(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), true) as Bytes;
}

const isPlainPath = (path: string) => !/(^|\/)\.{0,2}(\/|$)|\p{Cc}/u.test(path);

/** Each record is `path NUL size NUL bytes`. The map comes first, and a run has the empty path. */
function writeRecords({ map, files, run }: Bundle): Bytes {
  const records = [...files].sort(([a], [b]) => Number(b === map) - Number(a === map));
  if (run) records.push(["", run]);
  if (records.length > FILE_COUNT_LIMIT) throw new LinkError("large");
  const parts = records.flatMap(([path, bytes]) => [strToU8(`${path}\0${bytes.length}\0`), bytes]);
  if (parts.reduce((size, part) => size + part.length, 0) > UNPACKED_LIMIT) throw new LinkError("large");
  return joinBytes(parts);
}

function readRecords(bytes: Bytes): Bundle {
  const files = new Map<string, Bytes>();
  for (let at = 0; at < bytes.length; ) {
    const pathEnd = bytes.indexOf(0, at);
    const sizeEnd = bytes.indexOf(0, pathEnd + 1);
    if (pathEnd < 0 || sizeEnd < 0) throw new LinkError("damaged");
    const path = strFromU8(bytes.subarray(at, pathEnd));
    const size = strFromU8(bytes.subarray(pathEnd + 1, sizeEnd));
    at = sizeEnd + 1 + Number(size);
    if (!/^\d+$/.test(size) || at > bytes.length || (path && !isPlainPath(path)))
      throw new LinkError("damaged");
    if (files.set(path, bytes.slice(sizeEnd + 1, at)).size > FILE_COUNT_LIMIT) throw new LinkError("large");
  }
  const [map] = files.keys();
  if (!map) throw new LinkError("damaged");
  const run = files.get("");
  files.delete("");
  return { map, files, run };
}

function headOf(body: Bytes): Bytes {
  const head = new Uint8Array(HEAD_SIZE);
  const view = new DataView(head.buffer);
  view.setUint32(0, body.length, true);
  head[3] = head[0] ^ head[1] ^ head[2];
  view.setUint32(4, checksum(body), true);
  return head;
}

/** The fragment, without its `#`. */
export async function packLink(bundle: Bundle, between?: BetweenChunks): Promise<string> {
  const chunks: Uint8Array[] = [];
  const deflate = new Deflate({ level: 9, dictionary: DICTIONARY }, (chunk) => chunks.push(chunk));
  await forEachChunk(writeRecords(bundle), 1 << 16, between, (chunk, last) => deflate.push(chunk, last));
  const body = joinBytes(chunks);
  if ((body.length * 4) / 3 > FRAGMENT_LIMIT) throw new LinkError("large");
  return `cub${VERSION}.${toBase64Url(joinBytes([headOf(body), body]))}`;
}

function checkedBody(fragment: string): Bytes {
  const [, version, digits] = /^cub(\d+)\.(.*)/s.exec(fragment) ?? [];
  if (!version) throw new LinkError(/^cub\d*$/.test(fragment) ? "short" : "damaged");
  if (Number(version) !== VERSION) throw new LinkError(Number(version) > VERSION ? "newer" : "damaged");
  const head = fromBase64Url(digits, HEAD_SIZE);
  if (head[0] ^ head[1] ^ head[2] ^ head[3]) throw new LinkError("damaged");
  const length = head[0] | (head[1] << 8) | (head[2] << 16);
  const body = fromBase64Url(digits, HEAD_SIZE + length).subarray(HEAD_SIZE);
  if (headOf(body).some((byte, i) => byte !== head[i])) throw new LinkError("damaged");
  return body;
}

export async function unpackLink(fragment: string, between?: BetweenChunks): Promise<Bundle> {
  const body = checkedBody(fragment);
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate({ dictionary: DICTIONARY }, (chunk) => {
    size += chunk.length;
    if (size > UNPACKED_LIMIT) throw new LinkError("large");
    chunks.push(chunk);
  });
  // Deflate expands a thousandfold at most, so small chunks keep a false link from taking much memory.
  await forEachChunk(body, 1 << 12, between, (chunk, last) => {
    try {
      inflate.push(chunk, last);
    } catch (error) {
      throw error instanceof LinkError ? error : new LinkError("damaged");
    }
  });
  return readRecords(joinBytes(chunks));
}

// Makes what package.ts reads, for the built-in game and for a published one.

import { type Bytes, joinBytes } from "../base/bytes.ts";
import { type Member, PIXELS, RUNS } from "./package.ts";
import { encodePixels } from "./pixel-model.ts";
import { encodeRuns } from "./row-runs.ts";

/**
 * The pixel model is slow to decode. On a sheet, which is larger than this, it saves more time than that in a
 * download at 10 Mbit/s. On a wall it does not.
 */
const MODELLED_SIZE = 1 << 20;

function encode(picture: Bytes): Bytes {
  const pixels = picture.length > MODELLED_SIZE ? encodePixels(picture) : undefined;
  const coded = pixels ?? encodeRuns(picture);
  return coded ? joinBytes([Uint8Array.of(pixels ? PIXELS : RUNS), coded]) : picture;
}

/** A file as a package holds it, and its size once it is unpacked. */
export type Part = [path: string, size: number, packed: Bytes];

export function partOf(path: string, bytes: Bytes): Part {
  return [path, bytes.length, /\.xpm$/i.test(path) ? encode(bytes) : bytes];
}

/** The content is yet to be gzipped. */
export function joinMembers(parts: Part[]): { members: Member[]; content: Bytes } {
  const members = parts.map(([path, size, packed]): Member => [path, size, packed.length]);
  return { members, content: joinBytes(parts.map(([, , packed]) => packed)) };
}

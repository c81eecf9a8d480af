// Makes what package.ts reads, for the built-in game and for a published one.

import { type Bytes, joinBytes } from "../base/bytes.ts";
import { type Member, PIXELS, RUNS } from "./package.ts";
import { encodePixels } from "./pixel-model.ts";
import { encodeRuns } from "./row-runs.ts";

function encode(picture: Bytes): Bytes {
  const pixels = encodePixels(picture);
  const coded = pixels ?? encodeRuns(picture);
  return coded ? joinBytes([Uint8Array.of(pixels ? PIXELS : RUNS), coded]) : picture;
}

/** The content is yet to be gzipped. */
export function joinMembers(files: [path: string, bytes: Bytes][]): { members: Member[]; content: Bytes } {
  const parts = files.map(([path, bytes]) => (/\.xpm$/i.test(path) ? encode(bytes) : bytes));
  const members = files.map(([path, bytes], index): Member => [path, bytes.length, parts[index].length]);
  return { members, content: joinBytes(parts) };
}

// Two-dimensional run-length coding, which readies a picture in rows of text, such as an XPM, for gzip. Each step
// copies a run from the row above or repeats the last byte, and then takes one literal. The runs come first and the
// literals last, backwards, so that gzip codes each kind with a table of its own.

import type { Bytes } from "../base/bytes.ts";

const LINE_FEED = 10;
const QUOTE = 34;
/** A run's first byte holds this flag and a length. If that is LONG, bytes follow that add to it, until one is not 255. */
const REPEATS = 0x80;
const LONG = 0x7f;

/** Of the last row but one, with its line feed. A wrong answer costs only size. */
function rowLength(bytes: Uint8Array): number {
  const end = bytes.lastIndexOf(LINE_FEED, bytes.lastIndexOf(QUOTE));
  return Math.min(Math.max(end - bytes.lastIndexOf(LINE_FEED, end - 1), 1), 0xffff);
}

function runLength(bytes: Uint8Array, from: number, distance: number): number {
  if (from < distance) return 0;
  let at = from;
  while (at < bytes.length - 1 && bytes[at] === bytes[at - distance]) at++;
  return at - from;
}

/** Undefined unless it leaves under half of the bytes: gzip does better by itself on a noisy picture. */
export function encodeRuns(bytes: Uint8Array): Bytes | undefined {
  const row = rowLength(bytes);
  const out = new Uint8Array(bytes.length >> 1);
  let runs = 0;
  let literals = out.length;
  out[runs++] = row >> 8;
  out[runs++] = row;
  for (let at = 0; at < bytes.length && runs < literals; ) {
    const copied = runLength(bytes, at, row);
    const length = Math.max(copied, runLength(bytes, at, 1));
    out[runs++] = (length > copied ? REPEATS : 0) | Math.min(length, LONG);
    for (let rest = length - LONG; rest >= 0; rest -= 255) out[runs++] = Math.min(rest, 255);
    out[--literals] = bytes[at + length];
    at += length + 1;
  }
  if (runs >= literals) return undefined;
  return out.copyWithin(runs, literals).slice(0, runs + out.length - literals);
}

export function decodeRuns(coded: Uint8Array, size: number): Bytes {
  const bytes = new Uint8Array(size);
  const row = (coded[0] << 8) | coded[1];
  for (let at = 0, runs = 2, literals = coded.length; at < size; ) {
    const first = coded[runs++];
    const distance = first & REPEATS ? 1 : row;
    let end = at + (first & LONG);
    for (let more = (first & LONG) === LONG; more; more = coded[runs++] === 255) end += coded[runs];
    for (; at < end; at++) bytes[at] = bytes[at - distance];
    bytes[at++] = coded[--literals];
  }
  return bytes;
}

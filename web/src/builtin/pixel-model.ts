// Codes an XPM of one character a pixel by predicting each pixel from its neighbours and from the frame before.
// A frame of a sheet that repeats or mirrors another costs a bit. Any other file is left to row-runs.ts.

import type { Bytes } from "../base/bytes.ts";
import { BitCoder } from "./bit-coder.ts";

/** Where the pixels are in the text. */
type Layout = [start: number, width: number, height: number];

const LAYOUT_BYTES = 6;
const BETWEEN_ROWS = [34, 44, 10, 34];
const MARGIN = 2;
const BLOCK = 16;

/** Most of a sprite is empty, so for speed one bit can say that a block is as flat as the one above it. */
function fillsBlock(coder: BitCoder, frame: Uint8Array, at: number, pitch: number): boolean {
  const color = frame[at - 1];
  for (let x = BLOCK - 1; x > 0; x--) if (frame[at - pitch + x] !== color) return false;
  let same = coder.writes;
  for (let x = 0; same && x < BLOCK; x++) same = frame[at + x] === color;
  if (!coder.plain(same, 2048 + color)) return false;
  for (let x = 0; x < BLOCK; x++) frame[at + x] = color;
  return true;
}

/** `frame` and `before` have a margin, so that every pixel has neighbours. */
function codeFrame(coder: BitCoder, frame: Uint8Array, before: Uint8Array, width: number, height: number) {
  const pitch = width + MARGIN;
  const guesses = new Uint8Array(5);
  for (let y = 0; y < height; y++)
    for (let at = (y + MARGIN) * pitch + MARGIN, end = at + width; at < end; at++) {
      const pixel = frame[at];
      const west = frame[at - 1];
      const north = frame[at - pitch];
      const northEast = frame[at - pitch + 1];
      const northWest = frame[at - pitch - 1];
      const earlier = before[at];
      const isStill = +(before[at - 1] === west) + +(before[at - pitch] === north);
      const isFlat = west === north && north === northEast && north === northWest;
      if (isFlat && (end - at) % BLOCK === 0 && fillsBlock(coder, frame, at, pitch)) {
        at += BLOCK - 1;
        continue;
      }
      if (isFlat) {
        const around = +(frame[at - pitch + 2] === west) * 2 + +(earlier === west) + isStill * 4;
        if (coder.plain(pixel === west, around * 128 + west)) {
          frame[at] = west;
          continue;
        }
      }
      const pair = west * 128 + north;
      const near = (pair * 128 + northEast) * 128 + northWest;
      const edges =
        +(west === north) |
        (+(north === northEast) << 1) |
        (+(north === northWest) << 2) |
        (+(west === northWest) << 3) |
        (+(west === frame[at - 2]) << 4) |
        (+(north === frame[at - 2 * pitch]) << 5) |
        (+(northEast === frame[at - pitch + 2]) << 6) |
        (+(northEast === frame[at - 2 * pitch + 1]) << 7) |
        (+(northWest === frame[at - pitch - 2]) << 8) |
        (+(northWest === frame[at - 2 * pitch - 1]) << 9);
      guesses[0] = west;
      guesses[1] = north;
      guesses[2] = northEast;
      guesses[3] = northWest;
      guesses[4] = earlier;
      let found = 0;
      for (let index = +isFlat; index < 5 && !found; index++) {
        const guess = guesses[index];
        let first = 0;
        while (guesses[first] !== guess) first++;
        if (!guess || first < index) continue;
        const mixer = index * 6 + isStill * 2 + +(guess === earlier);
        const shape = edges * 32 + mixer;
        if (
          coder.mixed(
            pixel === guess,
            mixer,
            shape,
            near + index * 0x1234567,
            (shape & 0x1fff) * 16411 + guess * 128 + (index ? west : north),
          )
        )
          found = guess;
      }
      if (!found) {
        let node = 1;
        for (let bit = 64; bit; bit >>= 1) {
          const salt = node * 0x7654321;
          node =
            node * 2 +
            +coder.mixed(
              (pixel & bit) > 0,
              128 + node,
              (salt + west) | 0,
              (salt + pair) | 0,
              (salt + near) | 0,
            );
        }
        found = node & 127;
      }
      frame[at] = found;
    }
}

/** `text` holds the pixels beforehand if the coder writes, and in any case afterwards. It yields after each frame. */
function* codePixels(coder: BitCoder, text: Uint8Array, [start, fullWidth, fullHeight]: Layout) {
  const stride = fullWidth + BETWEEN_ROWS.length;
  const isSheet = fullWidth % 8 === 0 && fullWidth * 10 === fullHeight * 8;
  const columns = isSheet ? 8 : fullWidth % fullHeight ? 1 : fullWidth / fullHeight;
  const width = fullWidth / columns;
  const height = isSheet ? width : fullHeight;
  const pitch = width + MARGIN;
  const inset = MARGIN * pitch + MARGIN;

  /** Whether a frame is the one whose rows start at `other`, and are read in that direction. */
  function repeats(corner: number, other: number, direction: number): boolean {
    let same = coder.writes;
    for (let row = 0; same && row < height * stride; row += stride)
      for (let x = 0; x < width; x++) same &&= text[corner + row + x] === text[other + row + x * direction];
    if (!coder.plain(same, 0)) return false;
    for (let row = 0; row < height * stride; row += stride) {
      const from = other + row - (direction < 0 ? width - 1 : 0);
      text.copyWithin(corner + row, from, from + width);
      if (direction < 0) text.subarray(corner + row, corner + row + width).reverse();
    }
    return true;
  }

  let before = new Uint8Array(pitch * (height + MARGIN + 1));
  for (let top = 0; top < fullHeight; top += height)
    for (let column = 0; column < columns; column++) {
      const corner = start + top * stride + column * width;
      const first = corner - column * width;
      const opposite = first + (9 - column) * width - 1;
      if (isSheet && column > 0 && repeats(corner, first, 1)) continue;
      if (isSheet && column > 4 && repeats(corner, opposite, -1)) continue;
      const frame = new Uint8Array(before.length);
      for (let y = 0, at = corner; coder.writes && y < height; y++, at += stride)
        frame.set(text.subarray(at, at + width), inset + y * pitch);
      codeFrame(coder, frame, before, width, height);
      for (let y = 0, at = inset; y < height; y++, at += pitch)
        text.set(frame.subarray(at, at + width), corner + y * stride);
      before = frame;
      yield;
    }
}

const endOf = ([start, width, height]: Layout) =>
  start + height * (width + BETWEEN_ROWS.length) - BETWEEN_ROWS.length;

/** Undefined unless the rows are evenly spaced, and hold printable ASCII. */
function layoutOf(text: Uint8Array): Layout | undefined {
  const head = String.fromCharCode(...text.subarray(0, 8192));
  const [, width, height, colors] = head.match(/"(\d{1,4}) (\d{1,4}) (\d\d?) 1 ?"/)?.map(Number) ?? [];
  const start = width && height && head.match(`^([^"]*"){${2 * colors + 3}}`)?.[0].length;
  if (!start || endOf([start, width, height]) > text.length) return undefined;
  for (let y = 0, at = start; y < height; y++) {
    for (const end = at + width; at < end; at++) if (text[at] < 32 || text[at] > 126) return undefined;
    if (y + 1 < height && BETWEEN_ROWS.some((byte) => text[at++] !== byte)) return undefined;
  }
  return [start, width, height];
}

/** The layout, the text before and after the pixels, then the pixels. Undefined unless that is shorter. */
export function encodePixels(text: Uint8Array): Bytes | undefined {
  const layout = layoutOf(text);
  if (!layout) return undefined;
  const kept = [
    ...new Uint8Array(Uint16Array.from(layout).buffer),
    ...text.subarray(0, layout[0]),
    ...text.subarray(endOf(layout)),
  ];
  const coded = new Uint8Array(text.length + LAYOUT_BYTES);
  coded.set(kept);
  const coder = new BitCoder(coded.subarray(kept.length), true);
  Array.from(codePixels(coder, text, layout));
  coder.flush();
  const length = kept.length + coder.length;
  return length < text.length - 1 ? coded.slice(0, length) : undefined;
}

/** A sheet takes a tenth of a second, so `pause` is awaited after each frame. */
export async function decodePixels(
  coded: Uint8Array,
  size: number,
  pause?: () => Promise<void>,
): Promise<Bytes> {
  const [start, width, height] = new Uint16Array(Uint8Array.from(coded.subarray(0, LAYOUT_BYTES)).buffer);
  const layout: Layout = [start, width, height];
  const text = new Uint8Array(size);
  const tail = LAYOUT_BYTES + start;
  const pixels = tail + size - endOf(layout);
  text.set(coded.subarray(LAYOUT_BYTES, tail));
  text.set(coded.subarray(tail, pixels), endOf(layout));
  for (let rows = 1; rows < height; rows++) text.set(BETWEEN_ROWS, endOf([start, width, rows]));
  for (const _ of codePixels(new BitCoder(coded.subarray(pixels), false), text, layout)) await pause?.();
  return text;
}

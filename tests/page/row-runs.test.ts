import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bytesOf, sameBytes } from "../../web/src/base/bytes.ts";
import { decodeRuns, encodeRuns } from "../../web/src/builtin/row-runs.ts";

function comesBack(bytes: Uint8Array): boolean {
  const coded = encodeRuns(bytes);
  return coded !== undefined && sameBytes(decodeRuns(coded, bytes.length), bytes);
}

test("a built-in picture comes back from half of its bytes", () => {
  const picture = readFileSync("textures/campus/brick.xpm");
  expect(encodeRuns(picture)?.length).toBeLessThan(picture.length / 2);
  expect(comesBack(picture)).toBe(true);
});

test("runs of every length come back, along a row and from the row above", () => {
  const lengths = Array.from({ length: 700 }, (_, index) => index + 40);
  const texts = lengths.flatMap((length) => [
    "x".repeat(length),
    `"${"abc".repeat(length).slice(0, length)}",\n`.repeat(8),
  ]);
  expect(texts.filter((text) => !comesBack(bytesOf(text)))).toEqual([]);
});

test("noise, and a file too short to gain, are left as they are", () => {
  const noise = Uint8Array.from({ length: 5000 }, (_, index) => Math.imul(index * index, 0x9e3779b1) >>> 24);
  for (const bytes of [noise, bytesOf(""), bytesOf("a"), bytesOf("aaaaaa")])
    expect(encodeRuns(bytes)).toBeUndefined();
});

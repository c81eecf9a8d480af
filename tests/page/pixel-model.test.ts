import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { bytesOf, sameBytes } from "../../web/src/base/bytes.ts";
import { decodePixels, encodePixels } from "../../web/src/builtin/pixel-model.ts";

/** Its length when coded, once it is shown to come back. */
async function codedLength(text: Uint8Array): Promise<number> {
  const coded = encodePixels(text);
  if (!coded) throw new Error("It was not coded.");
  expect(sameBytes(await decodePixels(coded, text.length), text)).toBe(true);
  return coded.length;
}

function xpm(width: number, height: number, pixel: (x: number, y: number) => number): string {
  const row = (y: number) => Array.from({ length: width }, (_, x) => "ab~ "[pixel(x, y) & 3]).join("");
  const rows = Array.from({ length: height }, (_, y) => `"${row(y)}"`);
  return `/* XPM */\n{\n"${width} ${height} 1 1",\n"a c None",\n${rows.join(",\n")}\n};\n`;
}

const noise = (x: number, y: number) => Math.imul((x * 977 + y + 5) ** 2, 0x9e3779b1) >>> 30;

test.each([
  ["tide/skitter", 1 / 4],
  ["tide/gear", 1 / 2],
  ["medina/ochre", 3 / 4],
])("%s comes back from %d of what gzip leaves", async (name, share) => {
  const picture = readFileSync(`textures/${name}.xpm`);
  expect(await codedLength(picture)).toBeLessThan(gzipSync(picture).length * share);
});

test("stills, strips and sheets of odd sizes come back", async () => {
  for (const [width, height] of [
    [1, 90],
    [90, 1],
    [33, 47],
    [51, 17],
    [16, 20],
    [136, 170],
  ]) {
    await codedLength(bytesOf(xpm(width, height, noise)));
    await codedLength(bytesOf(xpm(width, height, (x, y) => +(x * y > 400))));
  }
});

test("a sheet's repeated and mirrored frames cost nearly nothing", async () => {
  const lengthOf = (across: (x: number) => number) =>
    codedLength(bytesOf(xpm(160, 200, (x, y) => noise(across(x), y))));
  const whole = await lengthOf((x) => x);
  expect(await lengthOf((x) => x % 20)).toBeLessThan(whole * 0.2);
  expect(await lengthOf((x) => (x < 100 ? x : 179 - x))).toBeLessThan(whole * 0.7);
});

test("decoding pauses after each frame", async () => {
  const text = bytesOf(xpm(60, 20, noise));
  const pause = vi.fn(async () => {});
  await decodePixels(encodePixels(text) ?? text, text.length, pause);
  expect(pause).toHaveBeenCalledTimes(3);
});

test("any other text is left alone", () => {
  const good = xpm(40, 40, noise);
  const others = [
    "",
    good.slice(0, 900),
    good.replaceAll("\n", "\r\n"),
    good.replace("40 40 1 1", "20 40 1 2"),
    good.replace("40 40 1 1", "40 40 90 1"),
    good.replace("40 40", "0 40"),
    good.replace("~", "\t"),
  ];
  for (const text of others) expect(encodePixels(bytesOf(text))).toBeUndefined();
});

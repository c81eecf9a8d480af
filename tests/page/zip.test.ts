// Zips as different programs write them, and as they arrive damaged.

import { BlobWriter, TextReader, ZipWriter } from "@zip.js/zip.js";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { listZip } from "../../web/src/project/zip.ts";
import { writeZip } from "../../web/src/project/zip-write.ts";
import { listingOf, textsOf } from "./support.ts";

const zip = (texts: Record<string, string>) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]))),
  );
const unzip = async (bytes: BlobPart) => textsOf(new Map(await listZip(new Blob([bytes]), "a.zip")));

/** Each name's bytes as they are, with no flag to say that they are UTF-8. */
function zipWithRawNames(...names: Buffer[]): Buffer {
  const standIns = names.map((name, index) => "QRS"[index].repeat(name.length));
  const bytes = zip(Object.fromEntries(standIns.map((name, index) => [name, `${index}`])));
  for (const [index, name] of standIns.entries())
    for (let at = bytes.indexOf(name); at >= 0; at = bytes.indexOf(name)) names[index].copy(bytes, at);
  return bytes;
}

function patched(text: string, patch: (entry: Buffer) => void): Buffer {
  const bytes = zip({ "a.cub": text });
  patch(bytes.subarray(bytes.lastIndexOf("PK\x01\x02")));
  return bytes;
}

test("what is written is read back", async () => {
  const texts = { "maps/é.cub": "1".repeat(300_000), "empty.xpm": "" };
  expect(await unzip(await writeZip(new Map(listingOf(texts))))).toEqual(texts);
});

test("names in old code pages stay apart, and accents are composed", async () => {
  const raw = (text: string) => Buffer.from(text, "latin1");
  const cyrillic = await unzip(
    zipWithRawNames(raw("\xa0\xa1.cub"), raw("\xa2\xa3.cub"), raw("\xa4\xa5.cub")),
  );
  expect(Object.values(cyrillic ?? {})).toEqual(["0", "1", "2"]);
  expect(await unzip(zipWithRawNames(raw("pav\x82.xpm")))).toEqual({ "pavé.xpm": "0" });
  expect(await unzip(zipWithRawNames(Buffer.from("pave\u0301.xpm")))).toEqual({ "pavé.xpm": "0" });
});

test("ZIP64, backslashes and a leading slash are read; folders, links and clutter are left out", async () => {
  const writer = new ZipWriter(new BlobWriter(), { zip64: true, useWebWorkers: false });
  await writer.add("a.cub", new TextReader("1"));
  await writer.add("link.cub", new TextReader("a.cub"), { unixMode: 0o120777 });
  expect(await unzip(await writer.close())).toEqual({ "a.cub": "1" });
  const texts = { "m\\a.cub": "1", "/b.cub": "2", "m\\": "", "t/": "", ".git/c.cub": "", "__MACOSX/._a": "" };
  expect(await unzip(zip(texts))).toEqual({ "m/a.cub": "1", "b.cub": "2" });
});

test("each kind of damage is named", async () => {
  const cases: [BlobPart, RegExp][] = [
    ["", /a.zip is damaged/],
    [zip({ "a.cub": "1" }).subarray(0, 50), /a.zip is damaged/],
    [zip({ "../a.cub": "" }), /outside itself: ..\/a.cub/],
    [patched("1", (entry) => entry.writeUInt16LE(1, 8)), /encrypted/],
    [patched("1", (entry) => entry.writeUInt32LE(7, 16)), /a.cub is damaged in a.zip/],
    [patched("1".repeat(9e6), (entry) => entry.writeUInt32LE(99, 24)), /the stated 99 bytes/],
    [patched("1", (entry) => entry.writeUInt32LE(33 << 20, 24)), /32 MiB/],
    [patched("1", (entry) => entry.writeUInt16LE(14, 10)), /packed in a way/],
  ];
  for (const [bytes, message] of cases) await expect(unzip(bytes)).rejects.toThrow(message);
});

test("a file is unpacked only when it is read", async () => {
  const files = await listZip(new Blob([patched("1", (entry) => entry.writeUInt32LE(7, 16))]), "a.zip");
  expect(files.map(([path, { size }]) => [path, size])).toEqual([["a.cub", 1]]);
});

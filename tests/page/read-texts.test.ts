// Reading a project's sources together.

import { expect, test } from "vitest";
import { textOf } from "../../web/src/base/bytes.ts";
import { UserError } from "../../web/src/base/errors.ts";
import { readTexts } from "../../web/src/open/read-texts.ts";
import { fileOf, Project, type ProjectFile, snapshotOf } from "../../web/src/project/project.ts";

const job = { signal: new AbortController().signal, async step() {}, async show() {} };
const unreadable = snapshotOf(0, () => Promise.reject(new UserError("It cannot be read.")));
/** It can only be read joined to others. */
const onDisk = (text: string) => ({ ...unreadable, open: async () => new Blob([text]) });

async function read(files: [string, ProjectFile][]) {
  const project = new Project("a", "dropped", files);
  const texts = await readTexts(project, [...project.paths], 8, job);
  return [...texts].map(([path, bytes]) => [path, textOf(bytes)]);
}

test("files that are read as one come apart again, without those past the limit", async () => {
  const texts = Array.from({ length: 300 }, (_, index) => [`${index}.c`, "é".repeat(index % 6)]);
  const kept = texts.filter(([, text]) => text.length < 5);
  expect(await read(texts.map(([path, text]) => [path, onDisk(text)]))).toEqual(kept);
});

test("a file that has gone takes no other with it", async () => {
  const gone = { ...unreadable, open: () => Promise.reject(new DOMException("", "NotFoundError")) };
  const there = { ...fileOf("a"), open: async () => new Blob(["a"]) };
  expect(
    await read([
      ["a.c", there],
      ["b.c", gone],
      ["c.c", fileOf("too long a text")],
    ]),
  ).toEqual([["a.c", "a"]]);
});

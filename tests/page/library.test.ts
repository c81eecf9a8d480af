// My maps, on an IndexedDB in memory.

import { beforeEach, expect, test } from "vitest";
import { textOf } from "../../web/src/base/bytes.ts";
import { UserError } from "../../web/src/base/errors.ts";
import { fileOf, type Project, snapshotOf } from "../../web/src/project/project.ts";
import { Library } from "../../web/src/storage/library.ts";
import { deleteEntry, type Entry, editedPaths, listEntries } from "../../web/src/storage/library-db.ts";
import { exportedFiles, importLibrary } from "../../web/src/storage/library-export.ts";
import { listingOf, projectWith, textsOf } from "./support.ts";

let library: Library;
let warnings: string[];
let parses: number;

beforeEach(async () => {
  for (const { id } of await listEntries()) await deleteEntry(id);
  warnings = [];
  parses = 0;
  library = new Library({
    // Here a map's text is the names of the files that it uses.
    filesUsedBy: async ({ project, path }) => {
      parses++;
      return textOf(await project.read(path)).split(" ");
    },
    isInUse: (_, path) => path === "loaded.tex",
    warn: (message) => warnings.push(message),
    onFirstSave() {},
    onRefused: () => () => {},
  });
});

const names = async () => (await listEntries()).map(({ name }) => name).sort();
const stored = async ({ libraryId = "" }: Project) => textsOf((await library.open(libraryId)).files);
const onlyCopies = async () => (await listEntries()).flatMap(editedPaths);

test("a file that a map uses is kept whatever its name and however late it comes; sources are not", async () => {
  const project = projectWith({ "a.cub": "wall.tex", "main.c": "" });
  await library.save(project);
  project.update(listingOf({ "wall.tex": "late" }));
  await library.save(project);
  expect(await stored(project)).toEqual({ "a.cub": "wall.tex", "wall.tex": "late" });
});

test("an edit is saved without a parse, with any file that the engine has been given since", async () => {
  const project = projectWith({ "a.cub": "", "main.c": "", "loaded.tex": "" });
  await library.save(project);
  project.write("a.cub", fileOf("loaded.tex"));
  await library.save(project);
  expect([parses, Object.keys((await stored(project)) ?? {})]).toEqual([1, ["a.cub", "loaded.tex"]]);
});

test("a kept project is saved as it changes", async () => {
  const project = projectWith({ "a.cub": "1" });
  await library.save(project);
  project.write("a.cub", fileOf("2"));
  expect(library.atRisk()).toEqual([project]);
  await expect.poll(() => library.atRisk()).toEqual([]);
  expect(await stored(project)).toEqual({ "a.cub": "2" });
});

test("a file that cannot be read or is past its limit is left out, and that is said once", async () => {
  const project = projectWith({ "a.cub": "" });
  const damaged = snapshotOf(1, () => Promise.reject(new UserError("b.xpm is damaged.")));
  project.update([
    ["b.xpm", damaged],
    ["huge.cub", { ...fileOf(""), size: 33 << 20 }],
  ]);
  await library.save(project);
  await library.save(project);
  expect(await stored(project)).toEqual({ "a.cub": "" });
  expect(warnings).toEqual(["b.xpm is damaged. My maps keeps “repo” without that file and 1 more."]);
});

test("an edit is the only copy until it is downloaded", async () => {
  const project = projectWith({ "a.cub": "1", "b.cub": "1" });
  await library.save(project);
  expect(await onlyCopies()).toEqual([]);
  project.write("b.cub", fileOf("2"));
  await library.save(project);
  await library.markDownloaded(project, project.revision - 1);
  expect(await onlyCopies()).toEqual(["b.cub"]);
  await library.markDownloaded(project, project.revision);
  expect(await onlyCopies()).toEqual([]);
  const ofFirstRelease = {
    digests: new Map([
      ["a.cub", ""],
      ["n.xpm", ""],
    ]),
  } as Entry;
  expect(editedPaths(ofFirstRelease)).toEqual(["a.cub"]);
});

test("one's own link is no copy of an edit, but the same file from the disk is", async () => {
  const project = projectWith({ "a.cub": "1" });
  project.write("a.cub", fileOf("2"));
  await library.save(project);
  const linked = projectWith({ "a.cub": "2" }, "a", "link");
  await library.save(linked);
  expect([await onlyCopies(), [...linked.edited]]).toEqual([["a.cub"], ["a.cub"]]);
  await library.save(projectWith({ "a.cub": "2" }));
  expect(await onlyCopies()).toEqual([]);
});

test("an import brings back a deleted map though its duplicate is there, and adds nothing twice", async () => {
  const [original, duplicate] = [0, 1].map(() => projectWith({ "a.cub": "1" }, "Cellar", "made"));
  for (const project of [original, duplicate]) await library.save(project);
  const [both, alone] = [
    await exportedFiles(library, [duplicate, original]),
    await exportedFiles(library, [original]),
  ];
  for (const files of [both, alone]) {
    await deleteEntry((await listEntries()).find(({ name }) => name === "Cellar")?.id ?? "");
    expect(await importLibrary(library, "all.zip", files)).toBe(1);
    expect(await importLibrary(library, "all.zip", files)).toBe(0);
    expect(await names()).toEqual(["Cellar", "Cellar (2)"]);
  }
});

test("an import whose name was taken is not added again", async () => {
  const files = await exportedFiles(library, [projectWith({ "a.cub": "theirs" }, "Cellar")]);
  await library.save(projectWith({ "a.cub": "mine" }, "Cellar"));
  expect([await importLibrary(library, "", files), await importLibrary(library, "", files)]).toEqual([1, 0]);
});

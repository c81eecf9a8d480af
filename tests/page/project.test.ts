// Projects, the selections that they are made of, and their limits.

import { expect, test } from "vitest";
import { bytesOf, textOf } from "../../web/src/base/bytes.ts";
import { safeFileName, withoutCopyNumber } from "../../web/src/base/paths.ts";
import { clock } from "../../web/src/base/words.ts";
import { checkFileSize, checkProjectSize, surplusOf } from "../../web/src/project/limits.ts";
import { fileOf, snapshotOf, titleOf } from "../../web/src/project/project.ts";
import { explainNoMap, projectOf, selectionOf } from "../../web/src/project/selection.ts";
import { dropOf, listingOf, projectWith, textsOf } from "./support.ts";

test("a change is announced once, and can be undone", async () => {
  const project = projectWith({ "10.cub": "a", "9.cub": "b" });
  const { paths } = project;
  let heard = 0;
  project.onChange(() => heard++);
  project.write("9.cub", fileOf("c"));
  expect(project.paths).toBe(paths);
  const undo = project.update(listingOf({ "9.cub": "d", "1.cub": "e" }));
  expect([heard, project.revision, [...project.edited]]).toEqual([2, 2, ["9.cub"]]);
  expect(project.maps).toEqual(["1.cub", "9.cub", "10.cub"]);
  project.update(undo);
  expect(await textsOf(project.files)).toEqual({ "10.cub": "a", "9.cub": "c" });
});

test("a copy goes beside its map, and over nothing that differs", async () => {
  const project = projectWith({ "m/a.cub": "", "m/a-closed.cub": "x" });
  expect(await project.pathBeside("m/a.cub", "closed", bytesOf("x"))).toBe("m/a-closed.cub");
  expect(await project.pathBeside("t.d/wall", "edited", bytesOf(""))).toBe("t.d/wall-edited");
  expect(await project.pathBeside("m/a.cub", "closed", bytesOf("y"))).toBe("m/a-closed-2.cub");
});

test("a file that was read once outlives its source", async () => {
  let reads = 0;
  const file = snapshotOf(1, async () => (reads++ ? Promise.reject(new Error("saved since")) : bytesOf("a")));
  expect([textOf(await file.read()), textOf(await file.read()), await (await file.blob()).text()]).toEqual([
    "a",
    "a",
    "a",
  ]);
});

test("a map travels under the name that its author gave it", () => {
  const title = (texts: Record<string, string>, isNamed: boolean) =>
    titleOf({
      project: Object.assign(projectWith(texts, "Cellar (2)"), { isNamed }),
      path: Object.keys(texts)[0],
    });
  expect(title({ "map.cub": "" }, false)).toBe("Cellar");
  expect(title({ "maps/a.cub": "" }, true)).toBe("Cellar");
  expect(title({ "maps/a.cub": "" }, false)).toBe("a");
  expect(title({ "a.cub": "", "b.cub": "" }, true)).toBe("a");
});

test("a name keeps its script and its year", () => {
  expect(["नक्शा", "a/b:c"].map(safeFileName)).toEqual(["नक्शा", "a_b_c"]);
  expect(["Maze (1999)", "Maze (2)"].map(withoutCopyNumber)).toEqual(["Maze (1999)", "Maze"]);
});

test("a time is rounded to the nearest hundredth", () => {
  expect([138 / 60, 59.999, 65].map((seconds) => clock(seconds, 2))).toEqual([
    "0:02.30",
    "1:00.00",
    "1:05.00",
  ]);
});

test("the one folder that holds everything is the root, unless maps name it", () => {
  const opened = (texts: Record<string, string>) => {
    const { name, paths } = projectOf(dropOf(texts), "dropped");
    return [name, ...paths];
  };
  expect(opened({ "repo/maps/a.cub": "" })).toEqual(["repo", "maps/a.cub"]);
  expect(opened({ "maps/a.cub": "" })).toEqual(["a", "maps/a.cub"]);
});

test("files that would share a path are all kept", () => {
  const listing = ["é.cub", "e\u0301.cub", "é.cub"].flatMap((path) => listingOf({ [path]: "" }));
  expect([...selectionOf(listing).files.keys()]).toEqual(["é.cub", "é (2).cub", "é (3).cub"]);
});

test("a selection without a map is named for what it is", () => {
  const reason = (texts: Record<string, string>, zip?: string) => explainNoMap(dropOf(texts, zip));
  expect(reason({ "textures/north.xpm": "" })).toMatch(
    /^There is no .cub map in textures\. Textures need their map/,
  );
  expect(reason({ "north.xpm": "" })).toMatch(/^north.xpm is not a .cub map\. Textures need/);
  expect(reason({ "cub3D.tar.gz": "" })).toMatch(/^cub3D.tar.gz is not a zip.*Unpack it/);
  expect(reason({ "inner.zip": "" }, "outer.zip")).toMatch(/^outer.zip holds another archive, inner.zip/);
  expect(reason({ "src/main.c": "" })).toMatch(/^There is no .cub map in src\. Give a map/);
});

test("a project that is too large keeps what is used, and 32 MiB of the smallest of the rest", () => {
  const sizes = { "a.cub": 30, "used.png": 99, "big.png": 21, "b.wav": 20, "c.xpm": 12, "a.o": 99 };
  const files = Object.entries(sizes).map(
    ([path, mib]) => [path, { ...fileOf(""), size: mib << 20 }] as const,
  );
  expect(surplusOf(files, new Set(["used.png"]))).toEqual(["big.png"]);
});

test("the limits hold to the byte, and count only what would be kept", () => {
  expect(() => checkFileSize("a.cub", 32 << 20)).not.toThrow();
  expect(() => checkFileSize("a.CUB", (32 << 20) + 1)).toThrow("32 MiB, the limit for a map");
  expect(() => checkFileSize("a.png", (128 << 20) + 1)).toThrow("128 MiB, the limit for a file");
  const huge = { ...fileOf(""), size: (512 << 20) + 1 };
  expect(() => checkProjectSize("repo", [["cub3D.o", huge]])).not.toThrow();
  expect(() => checkProjectSize("repo", [["a.wav", huge]])).toThrow("limit of 512 MiB");
});

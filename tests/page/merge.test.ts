// Where dropped files go in the open project.

import { expect, test } from "vitest";
import {
  asUpdate,
  changedFiles,
  type FileUsage,
  isSameWork,
  matchFiles,
} from "../../web/src/project/merge.ts";
import { snapshotOf } from "../../web/src/project/project.ts";
import { dropOf, listingOf, projectWith, textsOf } from "./support.ts";

const NO_USAGE: FileUsage = { missing: [], broken: [], used: [] };

function places(has: string[], dropped: string[], usage: Partial<FileUsage>) {
  const project = projectWith(Object.fromEntries(has.map((path) => [path, ""])));
  const match = (order: string[]) =>
    Object.fromEntries(matchFiles(project, order, { ...NO_USAGE, ...usage }));
  expect(match(dropped.toReversed())).toEqual(match(dropped));
  return match(dropped);
}

test("of several files with a missing one's name, the best path wins", () => {
  const dropped = ["textures/north.xpm", "textures/bonus/north.xpm"];
  expect(places([], dropped, { missing: ["./textures/north.xpm"] })).toEqual({ [dropped[0]]: dropped[0] });
  expect(places([], dropped, { missing: ["north.xpm"] })).toEqual({ [dropped[0]]: "north.xpm" });
  expect(places([], dropped, { missing: ["../art/bonus/north.xpm"] })).toEqual({
    [dropped[1]]: "art/bonus/north.xpm",
  });
  expect(places([], dropped, { missing: ["bonus\\north.xpm", "t/north.xpm"] })).toEqual({
    [dropped[1]]: "bonus/north.xpm",
    [dropped[0]]: "t/north.xpm",
  });
});

test("a loose file replaces the namesake that is broken, or else the one in use", () => {
  const has = ["a/n.xpm", "b/n.xpm", "c/n.xpm"];
  expect(places(has, ["n.xpm"], { used: ["b/n.xpm"] })).toEqual({ "n.xpm": "b/n.xpm" });
  expect(places(has, ["n.xpm"], { used: has, broken: ["c/n.xpm"] })).toEqual({ "n.xpm": "c/n.xpm" });
  expect(places(has, ["a/n.xpm"], { used: has, broken: ["c/n.xpm"] })).toEqual({ "a/n.xpm": "a/n.xpm" });
});

test("a file from another folder replaces no good one", () => {
  expect(places(["t/n.xpm"], ["bonus/n.xpm"], { used: ["t/n.xpm"] })).toEqual({});
  expect(places(["t/n.xpm"], ["bonus/n.xpm"], { broken: ["t/n.xpm"] })).toEqual({ "bonus/n.xpm": "t/n.xpm" });
});

test("any ending, letter case or spelling of an accent matches", () => {
  const dropped = ["wall", "N.TEX", "pave\u0301.xpm", "main.c"];
  expect(places(["main.c"], dropped, { missing: ["t/wall", "n.tex", "pavé.xpm"] })).toEqual({
    wall: "t/wall",
    "N.TEX": "n.tex",
    "pave\u0301.xpm": "pavé.xpm",
  });
});

test("the folder again, its zip, its maps folder or one map updates a project; another project does not", async () => {
  const project = projectWith({ "maps/a.cub": "", "maps/b.cub": "", "t/n.xpm": "" }, "cub3D (2)");
  const update = (texts: Record<string, string>, zip?: string) =>
    textsOf(asUpdate(project, dropOf(texts, zip), NO_USAGE)?.files);
  const whole = { "maps/a.cub": "1", "maps/new.cub": "2" };
  expect(await update({ "cub3D/maps/a.cub": "1", "cub3D/maps/new.cub": "2" })).toEqual(whole);
  expect(
    await update({ "cub3D-main/maps/a.cub": "1", "cub3D-main/maps/new.cub": "2" }, "cub3D-main.zip"),
  ).toEqual(whole);
  expect(await update(whole)).toEqual(whole);
  expect(await update({ "a.cub": "1", "n.xpm": "3" })).toEqual({ "maps/a.cub": "1", "t/n.xpm": "3" });

  expect(await update({ "c.cub": "1" })).toBeUndefined();
  expect(await update({ "theirs/maps/a.cub": "1" })).toBeUndefined();
  expect(await update({ "a.cub": "1" }, "theirs.zip")).toBeUndefined();
  expect(await update({ "cub3D/maps/other.cub": "1" })).toBeUndefined();
});

test("a namesake is the same work only if its contents say so", async () => {
  const map = (...lines: string[]) => ["NO n.xpm", "F 1,2,3", "", ...lines].join("\n");
  const project = projectWith({ "map.cub": map("1111", "10N0", "1001"), "n.xpm": "a", "s.xpm": "b" });
  const isSame = async (texts: Record<string, string>) => {
    const files = new Map(listingOf(texts));
    return isSameWork(project, files, await changedFiles(project, files, () => true));
  };
  expect(await isSame({ "map.cub": map("1111", "10N1", "1001").replaceAll("\n", "\r\n") })).toBe(true);
  expect(await isSame({ "map.cub": "all new", "n.xpm": "a", "s.xpm": "b" })).toBe(true);
  expect(await isSame({ "map.cub": "NO t/n.xpm\nF 0,0,0\n1111\n1S01" })).toBe(false);
  expect(await isSame({ "map.cub": "all new", "t/n.xpm": "a", "s.xpm": "c" })).toBe(false);
});

test("only files that differ count as changed", async () => {
  const project = projectWith({ "same.xpm": "ab", "other.xpm": "ab" });
  const dropped = new Map(listingOf({ "same.xpm": "ab", "other.xpm": "ac", "new.xpm": "" }));
  expect([...(await changedFiles(project, dropped, () => true)).keys()]).toEqual(["other.xpm", "new.xpm"]);
});

test("a file that cannot be read, or is past its limit, replaces no good one", async () => {
  const project = projectWith({ "n.xpm": "good" });
  const replaceWith = (size: number) =>
    changedFiles(
      project,
      new Map([["n.xpm", snapshotOf(size, () => Promise.reject(new Error("damaged")))]]),
      () => true,
    );
  await expect(replaceWith(9)).rejects.toThrow("damaged");
  await expect(replaceWith(129 << 20)).rejects.toThrow("128 MiB");
});

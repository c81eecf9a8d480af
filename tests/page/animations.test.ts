// Which files the picker offers as one animation.

import { expect, test } from "vitest";
import { animationsAmong } from "../../web/src/project/animations.ts";

test("numbered files are one animation, in the order of their numbers", () => {
  expect(animationsAmong(["a/walk_10.xpm", "a/walk_2.xpm", "lone_1.xpm", "north.xpm"])).toEqual([
    { name: "a/walk_*.xpm", files: ["a/walk_2.xpm", "a/walk_10.xpm"] },
  ]);
});

test("they are listed where a pattern would take in another file, and a folder is offered whole", () => {
  const names = animationsAmong(["a/pov1.xpm", "a/pov2.xpm", "a/pov_old.xpm"]).map(({ name }) => name);
  expect(names).toEqual(["a/pov1.xpm;a/pov2.xpm", "a/"]);
});

// Runs `cubcast test` on the cub3D of tests/cub3d, under Xvfb: each switch must bring its findings and no other.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { after, describe, test } from "node:test";

const folder = mkdtempSync("/tmp/cubcast-");
after(() => rmSync(folder, { recursive: true }));

function examine(only, switches) {
  const env = { ...process.env, CUB3D: switches, TMPDIR: folder };
  return new Promise((resolve) => {
    execFile("build/cubcast", ["test", "--json", "--only", only, "build/cub3D"], { env }, (_, output) =>
      resolve(output),
    );
  });
}

const ALL = "picture,keys";
const ENDS = "keys-escape,keys-close";

// The slowest come first.
const CASES = [
  ["keys-move", "no-back", ["fail key-s nothing"]],
  ["keys-move", "creeps", []],
  ["picture", "endless-title", ["unjudged picture"]],
  ["picture,keys-move", "spins", ["unjudged keys-move", "unjudged picture"]],
  [ALL, "", []],
  [ALL, "other-reading large wide shading minimap weapon corner-start", []],
  [ALL, "narrow fog equal-angles step-per-press", []],
  ["picture", "title sky", ["unjudged floor-and-ceiling"]],
  ["picture", "fixed-width", ["disputed texture-size"]],
  ["picture", "fixed-100", ["disputed texture-size"]],
  [ALL, "maps-folder", ["disputed any-path refused"]],
  ["keys-move", "walk-reversed", ["fail key-s forward", "fail key-w back"]],
  ["keys-move", "strafe-reversed", ["fail key-a right", "fail key-d left"]],
  ["keys-move", "turn-reversed", ["fail key-left turn-right", "fail key-right turn-left"]],
  ["keys-move", "strafe-turns", ["fail key-a turn-left", "fail key-d turn-right"]],
  ["keys-move", "map-axes", ["fail key-a back", "fail key-d forward", "fail key-s right", "fail key-w left"]],
  [ENDS, "escape-ignored", ["fail key-escape stays"]],
  [ENDS, "close-ignored", ["fail close-button stays"]],
  [ENDS, "escape-crashes", ["fail key-escape crash"]],
  [ENDS, "close-crashes", ["fail close-button crash"]],
  [ALL, "start-direction", ["fail start-direction"]],
  ["picture", "view-mirrored", ["fail view-mirrored", "unjudged wall-mirrored"]],
  ["picture", "sides-swapped", ["fail wall-sides"]],
  ["picture", "mirrored", ["fail wall-mirrored"]],
  ["picture", "upside-down", ["fail wall-upside-down"]],
  ["picture", "shifted", ["fail wall-shifted"]],
  ["picture", "floor-swapped", ["fail floor-and-ceiling"]],
  ["picture", "wall-channels", ["fail color-channels"]],
  ["picture", "fish-eye", ["fail fish-eye"]],
  ["picture", "squeezed", ["fail close-squeezed"]],
  ["picture", "slides", ["fail close-slides"]],
];

const finding = ({ verdict, case: name, got }) =>
  `${verdict} ${name}${["wrong", "unknown"].includes(got) ? "" : ` ${got}`}`;

// They wait far more than they work.
describe("the picture and the keys", { concurrency: 8 }, () => {
  for (const [only, switches, due] of CASES) {
    test(`${switches || "no switch"}: ${due.join(", ") || "all pass"}`, async () => {
      const cases = (await examine(only, switches)).trimEnd().split("\n").map(JSON.parse);
      const found = cases.filter(({ verdict }) => verdict !== "pass");
      assert.deepEqual(
        found.map(finding).sort(),
        due,
        found.map(({ case: name, detail }) => `${name}: ${detail}`).join("\n"),
      );
      if (only === ALL) assert.equal(cases.filter(({ part }) => part !== "parser").length, 19);
    });
  }
});

// Progress and settings.

import { expect, test } from "vitest";
import { ACTION_NAMES, type Difficulty } from "#api";
import { Progress } from "../../web/src/storage/progress.ts";
import { SavedGame } from "../../web/src/storage/saved-games.ts";
import { type Bindings, SettingsStore } from "../../web/src/storage/settings.ts";
import { storageHost } from "./support.ts";

const CAMPAIGN = ["1.cub", "2.cub", "3.cub"];
const CAMPAIGNS = [CAMPAIGN, ["a.cub", "b.cub"]];
const run = (seconds: number, difficulty: Difficulty = "normal", mapHash = "ab") => ({
  mapHash,
  difficulty,
  seconds,
});

test("Continue only moves forward", () => {
  const progress = new Progress(storageHost(), CAMPAIGNS);
  const after = (level: string) => {
    progress.reach(level);
    return progress.levelToContinue;
  };
  expect(["1.cub", "3.cub", "2.cub", "mine.cub"].map(after)).toEqual(["1.cub", "3.cub", "3.cub", "3.cub"]);
  expect(["b.cub", "a.cub", "1.cub", "a.cub"].map(after)).toEqual(["b.cub", "b.cub", "3.cub", "b.cub"]);
});

test("a level shows its best in the hardest mode that it was won in", async () => {
  const progress = new Progress(storageHost(), CAMPAIGNS);
  await progress.recordWin(run(9, "easy"), Uint8Array.of(1), "1.cub");
  expect(progress.bestOnLevel("1.cub")).toEqual({ seconds: 9, difficulty: "easy" });
  await progress.recordWin(run(30), Uint8Array.of(2), "1.cub");
  await progress.recordWin(run(5, "easy"), Uint8Array.of(3), "1.cub");
  expect(progress.bestOnLevel("1.cub")).toEqual({ seconds: 30, difficulty: "normal" });
  await progress.recordWin(run(40, "hard"), Uint8Array.of(4), "1.cub");
  expect(progress.bestOnLevel("1.cub")).toEqual({ seconds: 40, difficulty: "hard" });
  expect(await progress.ghostFor(run(0))).toEqual(Uint8Array.of(2));
  expect(progress.bestOnLevel("2.cub")).toBeUndefined();
});

test("progress from before ranks opens whole, and then keeps each level's best rank", () => {
  const stored = {
    version: 1,
    next: "2.cub",
    bests: { ab: { seconds: 9, easy: false } },
    won: { "1.cub": "ab" },
  };
  const items = new Map([["cubcast.progress", JSON.stringify(stored)]]);
  const progress = new Progress(storageHost(items), CAMPAIGNS);
  expect(progress.rankOnLevel("1.cub")).toBeUndefined();
  progress.recordRank("2.cub", { rank: "C", score: 0 });
  for (const [rank, score] of [
    ["B", 50],
    ["A", 80],
    ["B", 74],
    ["", 99],
  ] as const)
    progress.recordRank("1.cub", { rank, score });
  expect(CAMPAIGN.slice(0, 2).map((level) => progress.rankOnLevel(level))).toEqual(["A", "C"]);
  expect(JSON.parse(items.get("cubcast.progress") ?? "")).toMatchObject(stored);
});

test("the easier mode and its best times, as the first release stored them, still count", () => {
  const items = new Map([
    ["cubcast.settings", '{"version":1,"easy":true,"ghost":true,"engine":{}}'],
    [
      "cubcast.progress",
      '{"version":1,"bests":{"ab-easy":{"seconds":7,"easy":true}},"won":{"1.cub":"ab-easy"}}',
    ],
  ]);
  expect(new SettingsStore(storageHost(items)).preferences.difficulty).toBe("easy");
  expect(new Progress(storageHost(items), CAMPAIGNS).bestOnLevel("1.cub")).toEqual({
    seconds: 7,
    difficulty: "easy",
  });
});

test("the hard mode keeps a saved game of its own", () => {
  let isHard = false;
  const saved = new SavedGame({ ...storageHost(), isHard: () => isHard }, { title: "A game", marks: [1] });
  for (const level of CAMPAIGN) saved.reach(level);
  isHard = true;
  expect(saved.read()).toBeUndefined();
  for (const level of CAMPAIGN.slice(0, 2)) saved.reach(level);
  expect(saved.read()?.current).toBe("2.cub");
  isHard = false;
  expect(saved.read()?.current).toBe("3.cub");
});

test("only a faster win replaces the ghost", async () => {
  const progress = new Progress(storageHost(), CAMPAIGNS);
  for (const seconds of [20, 10, 15])
    await progress.recordWin(run(seconds, "normal", "cd"), Uint8Array.of(seconds));
  expect(await progress.ghostFor(run(0, "normal", "cd"))).toEqual(Uint8Array.of(10));
});

test("two tabs that each rebind a key keep both, and a key leaves its old action", () => {
  const defaults = Object.fromEntries(ACTION_NAMES.map((action) => [action, [`${action}Key`]])) as Bindings;
  const items = new Map<string, string>();
  const [first, second] = [0, 1].map(() => new SettingsStore(storageHost(items)));
  expect(first.bind(defaults, "fire", 0, "KeyX")).toBeUndefined();
  expect(second.bind(defaults, "use", 1, "mapKey")).toBe("map");
  expect(first.changed.bindings).toMatchObject({ fire: ["KeyX"], use: ["useKey", "mapKey"], map: [] });
});

test("what a newer release stored is left alone, and blocked storage is reported once", () => {
  const items = new Map([["cubcast.settings", '{"version":2}']]);
  const newer = storageHost(items);
  new SettingsStore(newer).setDifficulty("easy");
  expect([items.get("cubcast.settings"), newer.said]).toEqual([
    '{"version":2}',
    [expect.stringMatching(/newer/)],
  ]);

  const blocked = { ...storageHost(), storage: () => JSON.parse("") };
  const settings = new SettingsStore(blocked);
  settings.setDifficulty("hard");
  settings.setGhost(false);
  expect(settings.preferences).toMatchObject({ difficulty: "hard", ghost: false });
  expect(blocked.said).toEqual([expect.stringMatching(/full or blocked/)]);
});

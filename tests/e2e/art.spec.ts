// A repository played as its author's own game: the guesses, the screen that corrects them, and what is kept.

import { truncateSync } from "node:fs";
import type { Page } from "@playwright/test";
import { unpackLink } from "../../web/src/link/link.ts";
import { PAD, Pad } from "./support/devices.ts";
import { toast } from "./support/drafts.ts";
import { Editor, noiseXpm, stranger, WIDE } from "./support/editor.ts";
import { drop, expectWall, RED, writeFolder } from "./support/files.ts";
import { expect, type Game, test, zip } from "./support/fixtures.ts";
import { cub, type Files, ROOM, TEXTURES, TO_THE_MEDAL, xpm } from "./support/maps.ts";
import { HALL, header, inFolder, ORANGE, PURPLE, REPOSITORY, SECRET } from "./support/repository.ts";

const ART = "Your game's art";
const MARK = "# chosen in Your game's art\n";

const dropRepository = (page: Page, more: Files = {}) =>
  drop(page, writeFolder(inFolder({ ...REPOSITORY, ...more })));

async function playRepository(page: Page, more: Files = {}): Promise<Editor> {
  const game = new Editor(page);
  await game.open();
  await dropRepository(page, more);
  await game.until(({ map, tick }) => map === "game_bonus.cub" && tick > 1);
  return game;
}

async function openArt(game: Game): Promise<void> {
  await game.pause();
  await game.page.getByRole("dialog").getByRole("button", { name: ART }).click();
}

const rowOf = (page: Page, title: string) =>
  page.locator(".art-rows li").filter({ has: page.locator("strong").getByText(title, { exact: true }) });

async function pickPicture(game: Game, symbol: string, name: string): Promise<void> {
  await game.button(`Change picture of ${symbol}`).click();
  await game.page.getByRole("searchbox").fill(name);
  await game.page.locator(".art-files button").first().click();
  await expect(rowOf(game.page, symbol)).toContainText("Your answer");
}

async function goOn(game: Game): Promise<void> {
  await game.button("Done").click();
  await game.button("Resume").click();
  await game.screen("playing");
}

/** The text of each file in My maps, by path. */
async function storedFiles(page: Page): Promise<Record<string, string>> {
  return page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = (await result(indexedDB.open("cubcast-library")))
      .transaction("library")
      .objectStore("library");
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    const files = keys.flatMap((key, i) =>
      Array.isArray(key) && key[0] === "file" ? [[key[2], values[i]]] : [],
    );
    return Object.fromEntries(
      await Promise.all(files.map(async ([path, blob]) => [path, await blob.text()])),
    );
  });
}

const expectStored = (page: Page, path: string, text: string | undefined) =>
  expect.poll(async () => (await storedFiles(page))[path]).toBe(text);

test("a repository plays its best map with its own art, and says what was guessed and why", async ({
  page,
}) => {
  const game = await playRepository(page);
  await expect(toast(page)).toContainText("This is game_bonus.cub, one of 5 maps. Guessed: item c, door 2.");
  await expect(toast(page)).toContainText("Unknown: Q.");
  await toast(page).getByRole("button", { name: ART }).click();
  await expect(rowOf(page, "2")).toContainText(/gate_a\.xpm.*inc\/cub3d\.h:\d/);
  await expect(rowOf(page, "c")).toContainText("coin_1.xpm · 2 frames");
  await expect(rowOf(page, "Z")).toHaveCount(0);
  const coin = () =>
    rowOf(page, "c")
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext("2d")?.getImageData(48, 48, 1, 1).data[0]);
  await rowOf(page, "c").scrollIntoViewIfNeeded();
  for (const red of [255, 128]) await expect.poll(coin, { intervals: [30] }).toBe(red);
  await game.expectAccessible();
  await goOn(game);
  await expectWall(game, ORANGE);

  await game.pause();
  await game.button("All maps").click();
  await expect(page.locator(".map-list .card strong:visible")).toHaveText([
    "game_bonus.cub",
    "a.cub",
    "typo.cub",
  ]);
  await page.getByText("Test maps 2").click();
  await expect(page.getByText("no_start.cub")).toBeVisible();
  await game.expectAccessible();
});

test("answers go to game.cubcast, show where the player stands, and can be taken back", async ({ page }) => {
  const own = "# mine\r\nNAME  My game\r\nSKYE none\r\n";
  const game = await playRepository(page, { "game.cubcast": own });
  await game.hold("KeyW", ({ y }) => y < 3.9);
  await openArt(game);
  await expect(page.getByText("game.cubcast:3:1:")).toBeVisible();
  const before = await game.state();
  await pickPicture(game, "2", "gate_b");
  await game.until(({ tick }) => tick === before.tick);
  await page.getByLabel("What Q is").selectOption("Wall");
  await game.until(({ mapHash }) => mapHash !== before.mapHash);
  expect(await game.state()).toMatchObject({ screen: "paused", x: before.x, y: before.y });
  await expect(page.getByLabel("What Q is")).toHaveValue("wall");

  const text = (await game.download(game.button("Download game.cubcast"))).toString();
  expect(text).toBe(own + `${MARK}DEF 2 door art/gate_b.xpm\n${MARK}DEF Q wall\n`.replaceAll("\n", "\r\n"));
  await goOn(game);
  await expectWall(game, PURPLE);
  await openArt(game);
  await game.button("Back to the guess for 2").click();
  await game.button("Back to the guess for Q").click();
  await expectStored(page, "game.cubcast", own);
  await expectStored(page, "maps/game_bonus.cub", cub(HALL));
  await goOn(game);
  await expectWall(game, ORANGE);
});

test("the picker offers numbered files as one animation, and makes only the pictures in view", async ({
  page,
}) => {
  const crowd = Array.from({ length: 300 }, (_, i) => [
    `many/${i.toString(26).replace(/\d/g, "_$&_x")}.xpm`,
    xpm("#123456"),
  ]);
  const game = await playRepository(page, Object.fromEntries(crowd));
  await openArt(game);
  await game.button("Change picture of Q").click();
  await expect(page.locator(".art-files li")).toHaveCount(60);
  await expect(page.locator('.art-files canvas[width="64"]').first()).toBeVisible();
  expect(await page.locator('.art-files canvas[width="64"]').count()).toBeLessThan(30);
  await game.expectAccessible();
  await page.getByRole("searchbox").fill("coin");
  await expect(page.locator(".art-files strong")).toHaveText(["coin_*.xpm", "coin_1.xpm", "coin_2.xpm"]);
  await page.getByText("coin_*.xpm").click();
  await expectStored(page, "game.cubcast", `${MARK}DEF Q decor art/coin_*.xpm clear=auto\n`);
});

test("keys step through the kinds without losing the picture, and a gamepad works the rest", async ({
  page,
}) => {
  const game = await playRepository(page);
  const pad = new Pad(page);
  await pad.plug();
  await openArt(game);
  const menu = page.getByLabel("What 2 is");
  await menu.focus();
  await page.keyboard.press("ArrowDown");
  await expect(rowOf(page, "2")).toContainText("Your answer");
  await expect(menu).toHaveValue("floor");
  await expect(menu).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await expectStored(page, "game.cubcast", `${MARK}DEF 2 door art/gate_a.xpm\n`);
  await expect(rowOf(page, "2")).toContainText("gate_a.xpm");
  await game.button("Change picture of 2").focus();
  await pad.press(PAD.a);
  await expect(page.getByRole("searchbox")).toBeVisible();
  await pad.press(PAD.b);
  await expect(game.button("Change picture of 2")).toBeFocused();
});

test("a map's own line is shown as such, and a stand-in is marked", async ({ game, page }) => {
  await game.open();
  await game.play(cub(ROOM.with(1, "1x000G1"), "DEF x wall ./south.xpm"));
  await expect(toast(page)).toContainText("Built-in art stands in for item G.");
  await openArt(game);
  await expect(rowOf(page, "G")).toContainText("built-in art stands in");
  await expect(rowOf(page, "x")).toContainText("Line 7 of test.cub");
  await game.button("Edit the map for x").click();
  await game.screen("editor");
});

test("My maps keeps what was concluded and answered, and no source", async ({ page }) => {
  const game = await playRepository(page);
  await openArt(game);
  await page.getByLabel("What Q is").selectOption("Wall");
  await expectStored(page, "game.cubcast", `${MARK}DEF Q wall\n`);
  const files = await storedFiles(page);
  expect(
    Object.keys(files)
      .filter((path) => !/\.(cub|xpm)$/.test(path))
      .sort(),
  ).toEqual(["evidence.cubcast", "game.cubcast"]);
  expect(Object.values(files).join()).not.toContain(SECRET);
  await goOn(game);
  const { mapHash } = await game.state();

  await game.open();
  await game.myMaps().getByText("repo").click();
  await game.until((state) => state.mapHash === mapHash);
  await expectWall(game, ORANGE);

  // In another visit, the same folder finds its answers.
  await game.open();
  await dropRepository(page);
  await game.until((state) => state.mapHash === mapHash);
  await game.open();
  await expect(game.myMaps()).toHaveCount(1);
});

test("a second drop brings newer sources and a newer game.cubcast, and keeps the answers", async ({
  page,
}) => {
  const game = await playRepository(page);
  await openArt(game);
  await page.getByLabel("What Q is").selectOption("Wall");
  await goOn(game);
  await dropRepository(page);
  await expect(page.getByText("Nothing in repo has changed.")).toBeVisible();
  await dropRepository(page, { "inc/cub3d.h": header("./art/gate_b.xpm"), "game.cubcast": "NAME New\n" });
  await expectStored(page, "game.cubcast", `NAME New\n${MARK}DEF Q wall\n`);
  await expect(page.getByText(/^Updated/)).toBeVisible();
  await expectWall(game, PURPLE);
});

test("a link and a zip play the same for a stranger, in every form", async ({ page, browser, watch }) => {
  const game = await playRepository(page, { "south.xpm": noiseXpm(96) });
  const { mapHash } = await game.state();
  await game.pause();
  const links = [await game.shareLink()];
  for (const form of [/16 pixels/, /Built-in art/]) {
    await page.getByLabel(form).check();
    links.push(await page.getByLabel("Share link").inputValue());
  }
  const shared = await game.download(game.button("Download zip"));
  const friend = await stranger(browser, page, watch);
  for (const [index, link] of links.entries()) {
    const { files } = await unpackLink(new URL(link).hash.slice(1));
    const others = [...files.keys()].filter((path) => !path.endsWith(".xpm"));
    expect(others).toEqual(["maps/game_bonus.cub", "game.cubcast"]);
    expect(Buffer.from(files.get("game.cubcast") ?? []).toString()).toMatch(/WEAPON none.*DEF Q marker/s);
    expect(Buffer.concat([...files.values()]).toString()).not.toContain(SECRET);
    await friend.page.goto("about:blank");
    await friend.open(link);
    await friend.screen("playing");
    expect((await friend.state()).mapHash).toBe(mapHash);
    await expect(friend.page.getByText(/stand-ins|fault/)).toHaveCount(0);
    if (index < 2) await expectWall(friend, ORANGE);
  }
  await friend.open(page.url());
  await friend.upload({ "shared.zip": shared });
  await friend.until((state) => state.mapHash === mapHash);
  await expectWall(friend, ORANGE);
  await friend.page.context().close();
});

test("guessing can be switched off, which lasts through a retry", async ({ page }) => {
  const game = await playRepository(page);
  const guessed = (await game.state()).mapHash;
  await game.pause();
  await page.getByLabel("Guess my game's art").click();
  await expect(page.getByText("Unknown symbols: c, 2, Q")).toBeVisible();
  await expect(page.getByLabel("Guess my game's art")).not.toBeChecked();
  const literal = (await game.state()).mapHash;
  expect(literal).not.toBe(guessed);
  await game.button("Retry").click();
  await game.pause();
  expect((await game.state()).mapHash).toBe(literal);
  await page.getByLabel("Guess my game's art").click();
  await game.until(({ mapHash }) => mapHash === guessed);
});

test("a guess is no warning, and a broken picture makes way for the second choice", async ({ page }) => {
  const game = await playRepository(page, {
    "maps/game_bonus.cub": cub(HALL.map((row) => row.replaceAll("Q", "0"))),
    "inc/cub3d.h": `${header()}#define OTHER_DOOR "./art/gate_b.xpm"\n`,
    "art/gate_a.xpm": "version https://git-lfs.github.com/spec/v1\n",
  });
  await expectWall(game, PURPLE);
  await game.pause();
  await expect(game.button("Check")).toBeVisible();
});

test("a run that was made without guesses leaves the next level its own", async ({ page }) => {
  const game = await playRepository(page, {
    "game.cubcast": "FIRST maps/game_bonus.cub\n",
    "maps/game_bonus.cub": cub(TO_THE_MEDAL, "NEXT hall.cub\nDEF G item medal"),
    "maps/hall.cub": cub(HALL),
  });
  await game.hold("KeyW", ({ screen }) => screen === "won");
  const { run = "" } = await unpackLink(new URL(await game.shareLink("Share this run")).hash.slice(1));
  await game.button("Close").click();
  await game.upload({ "game_bonus.cubrec": Buffer.from(run) });
  await game.button("Race its ghost").click();
  await game.screen("playing");
  await game.hold("KeyW", ({ screen }) => screen === "won");
  await game.button("Next level").click();
  await game.until(({ map }) => map === "hall.cub");
  await expectWall(game, ORANGE);
});

test("a repository past 512 MiB plays without the art that it never uses", async ({ game, page }) => {
  const unused = [1, 2, 3, 4, 5].map((number) => `packs/${number}.bmp`);
  const folder = writeFolder(
    inFolder({ ...REPOSITORY, ...Object.fromEntries(unused.map((path) => [path, ""])) }),
  );
  for (const path of unused) truncateSync(`${folder}/${path}`, 120 << 20);
  await game.open();
  await drop(page, folder);
  await expect(page.getByText("repo is over 512 MiB, so it opens without 5 unused files.")).toBeVisible();
  await expectWall(game, ORANGE);
  await expectStored(page, "art/gate_b.xpm", xpm("#8000ff"));
});

test("FIRST opens the game with its intro, which a retry and the next level leave out", async ({
  game,
  page,
}) => {
  const files = {
    "game.cubcast": "NAME Quest\nFIRST z.cub\nINTRO film/\nSTORY Quest | Once upon a time\n",
    "z.cub": cub(TO_THE_MEDAL, "NEXT b_bonus.cub"),
    "b_bonus.cub": cub(HALL),
    "film/1.xpm": xpm("#ff8000"),
    "film/2.xpm": xpm("#8000ff"),
    ...TEXTURES,
  };
  await game.open();
  await game.upload({ "quest.zip": zip(files) });
  await game.until(({ screen, map }) => screen === "intro" && map === "z.cub");
  await expect(page).toHaveTitle("Quest · cubcast");
  await expect(page.getByRole("status")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(toast(page)).toContainText("one of 2 maps");
  await game.pause();
  await game.button("Retry").click();
  await game.screen("playing");
  await game.hold("KeyW", ({ screen }) => screen === "won");
  await game.button("Next level").click();
  await game.until(({ map }) => map === "b_bonus.cub");
  expect((await game.state()).screen).toBe("playing");
});

test("a lone map starts with no intro, which can be asked for", async ({ game }) => {
  await game.open();
  await game.play(cub(ROOM, "INTRO south.xpm", "STORY Quest | Once upon a time"));
  await openArt(game);
  await game.button("Play the intro").click();
  await game.screen("intro");
});

test("a collection of test maps opens as its list", async ({ game, page }) => {
  const tests = Array.from({ length: 30 }, (_, i) => [`invalid/${i}.cub`, cub(["1"])]);
  await game.open();
  await game.upload({ "tester.zip": zip({ ...Object.fromEntries(tests), "good.cub": cub(), ...TEXTURES }) });
  await expect(page.getByRole("heading", { name: "Test maps 30" })).toBeVisible();
  expect((await game.state()).screen).toBe("menu");
});

test("several starts are an error, and the first can be played from a copy", async ({ game, page }) => {
  const text = cub(ROOM.with(5, "1S000E1"));
  await game.open();
  await game.upload({ "starts.cub": text, ...TEXTURES });
  await expect(page.getByRole("alert")).toContainText("second start");
  await game.button("Play from the first").click();
  await expectWall(game, RED);
  expect(await game.state()).toMatchObject({ map: "starts-one-start.cub", x: 3.5, y: 3.5 });
  await expectStored(page, "starts.cub", text);
});

test.describe("in a wide window", () => {
  test.use({ viewport: WIDE });

  test("the editor has brushes for guessed symbols, and exports them as plain floor", async ({ page }) => {
    const editor = await playRepository(page);
    await editor.pause();
    await editor.button("Edit").click();
    const brushes = page.getByRole("group", { name: "Brushes" });
    await brushes.getByRole("button", { name: "Door 2" }).click();
    await expect(page.getByText("Go to the line of")).toBeHidden();
    await expect(brushes.getByRole("button", { name: /^Unknown/ })).toHaveText(["UnknownQ"]);
    await page.getByRole("button", { name: /^Export/ }).click();
    await expect(page.getByRole("dialog")).toContainText(/2 .*empty floor instead/);
    const files = await editor.downloadZip(editor.button("Download zip"));
    expect(Object.keys(files).filter((path) => /gate|coin|cubcast/.test(path))).toEqual([]);
    expect(files["maps/game.cub"]).toContain("1110111");
  });
});

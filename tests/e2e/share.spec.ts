// Share links, from the one who makes them to the one who opens them.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { packLink } from "../../web/src/link/link.ts";
import { wholePictures } from "./support/drafts.ts";
import { Editor, noiseXpm, stranger, WIDE } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { cub, ROOM, TEXTURES, TO_THE_MEDAL } from "./support/maps.ts";

const fragmentOf = (link: string) => new URL(link).hash.slice(1);

/** The middle of the view, away from the minimap and from any notice. */
async function view(editor: Editor): Promise<Buffer> {
  await editor.until(({ screen, tick }) => screen === "playing" && tick > 2);
  await wholePictures(editor.page);
  return editor.page.screenshot({ clip: { x: 200, y: 180, width: 480, height: 240 } });
}

test.describe("in a wide window", () => {
  test.use({ viewport: WIDE });

  test("draw a map, add a texture and share it: a stranger sees the same pixels", async ({
    page,
    browser,
    watch,
  }) => {
    const author = new Editor(page);
    await author.fixResolution();
    await author.makeMap();
    await author.expectAccessible();
    await author.button("Play").click();
    const untouched = await view(author);
    await author.pause();
    await author.button("Back to the editor").click();

    await author.drop(".editor-grid", "noise.xpm", noiseXpm(16));
    await author.button("A wall brush").click();
    await author.tool("Line");
    await author.drag([3, 2], [3, 4]);
    await expect(author.textBox).toContainText("DEF n wall textures/noise.xpm");
    const link = await author.shareLink();
    await expect(page.getByRole("dialog")).toContainText("on this computer only");
    await author.expectAccessible();
    await author.button("Close").click();
    await author.button("Play").click();
    const drawn = await view(author);
    expect(drawn.equals(untouched)).toBe(false);

    const friend = await stranger(browser, page, watch);
    await friend.fixResolution();
    await friend.open(link);
    expect((await view(friend)).equals(drawn)).toBe(true);
    await friend.page.context().close();
  });
});

test("a plain 32 by 32 maze fits in 400 characters, and Copy copies it", async ({ page, context }) => {
  const editor = new Editor(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await editor.open();
  const generate = "build/cubcast.cjs generate --seed 123456 --size 32x32 --theme maze".split(" ");
  await editor.play(execFileSync(process.execPath, generate).toString(), "maze-123456.cub", {});
  await editor.pause();
  const link = await editor.shareLink();
  expect(fragmentOf(link).length).toBeLessThan(400);
  await editor.button("Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test("a long link shows its length and offers a zip, smaller copies and built-in art", async ({ page }) => {
  const editor = new Editor(page);
  const files = Object.fromEntries(
    ["north", "south", "west", "east"].map((name, i) => [`${name}.xpm`, noiseXpm(128, i)]),
  );
  await page.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data?.url });
  });
  await editor.open();
  await editor.play(cub(), "test.cub", { ...files, "unused.xpm": noiseXpm(8) });
  await editor.pause();
  const exact = await editor.shareLink();
  const dialog = page.getByRole("dialog", { name: "Share this map" });
  await expect(dialog).toContainText(`This link has ${exact.length.toLocaleString("en")} characters`);
  expect(await editor.downloadZip(editor.button("Download zip"))).toEqual({ "test.cub": cub(), ...files });

  const linkWith = async (label: string) => {
    await dialog.getByLabel(label).check();
    return page.getByLabel("Share link").inputValue();
  };
  const [small, builtIn] = [await linkWith("16 pixels"), await linkWith("Built-in art")];
  expect(small.length).toBeLessThan(exact.length / 8);
  expect(builtIn.length).toBeLessThan(300);
  await editor.expectAccessible();
  await editor.button("Send…").click();
  expect(await page.evaluate("shared")).toBe(builtIn);

  for (const link of [exact, small, builtIn]) {
    await page.goto("about:blank");
    await editor.open(link);
    await editor.screen("playing");
    await editor.pause();
    await expect(editor.button("Check")).toBeVisible(); // and not "1 warning"
  }
});

test("a link carries a winning run, to watch or to race", async ({ page, browser, watch }) => {
  const winner = new Editor(page);
  await winner.open();
  await winner.play(cub(ROOM.with(1, "100G001")));
  await winner.hold("KeyW", ({ screen }) => screen === "won");
  const { tick } = await winner.state();
  const link = await winner.shareLink("Share this run");

  const friend = await stranger(browser, page, watch);
  await friend.open(link);
  await friend.button("Watch it").waitFor();
  await friend.expectAccessible();
  await friend.button("Watch it").click();
  await friend.until((state) => state.screen === "won" && state.tick === tick && state.watching);

  await friend.page.reload();
  await friend.button("Race its ghost").click();
  await friend.until((state) => state.screen === "playing" && state.tick > tick && !state.watching);
  await expect(friend.page.getByRole("alert")).toHaveCount(0);
  await friend.page.context().close();
});

test("a built-in map is shared by its name", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open("./?map=halls.cub");
  await editor.screen("playing");
  await editor.pause();
  expect(await editor.shareLink()).toBe(page.url());
  await page.getByText("Put it on a site").click();
  await expect(page.getByLabel("HTML for your site")).toHaveValue(
    /^<iframe .*src=".*\?map=halls\.cub&amp;embed"/,
  );
});

test("a run through a built-in map plays from a link, also embedded", async ({ page }) => {
  const editor = new Editor(page);
  const map = "maps/campus-1.cub";
  const run = new Uint8Array(readFileSync("tests/replays/campus-1.cubrec"));
  await editor.open(`./?embed#${await packLink({ map, files: new Map([[map, new Uint8Array()]]), run })}`);
  await editor.button("Watch it").click();
  await editor.until((state) => state.map === "campus-1.cub" && state.watching && state.tick > 10);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

const FIRST_LINK = readFileSync("tests/e2e/fixtures/link-1.txt", "utf8").trim();

test("a link of version 1 opens, and is kept once", async ({ page }) => {
  const editor = new Editor(page);
  for (let visit = 0; visit < 2; visit++) {
    await page.goto("about:blank");
    await editor.open(`./#${FIRST_LINK}`);
    await editor.until(({ map, screen }) => map === "first.cub" && screen === "playing");
    await expect.poll(() => editor.pixel()).toEqual([255, 0, 0]);
    await editor.pause();
    await editor.button("Quit").click();
    await expect(editor.myMaps()).toHaveText(["first"]);
  }
});

test("a bad link says what is wrong with it, and the game goes on", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  await editor.play();
  const faults = {
    "cut short": FIRST_LINK.slice(0, -9),
    damaged: `${FIRST_LINK.slice(0, 40)}zzz${FIRST_LINK.slice(43)}`,
    "newer version": FIRST_LINK.replace("cub1", "cub2"),
  };
  for (const [words, fragment] of Object.entries(faults)) {
    await page.evaluate((hash) => location.assign(`#${hash}`), fragment);
    await expect(page.getByRole("alert").last()).toContainText(words);
  }
  expect(await editor.state()).toMatchObject({ map: "test.cub", screen: "playing" });
});

test("a link of over 250,000 characters is in its field, and Copy copies it", async ({ page, context }) => {
  const editor = new Editor(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await editor.open();
  await editor.play(cub(), "test.cub", { "north.xpm": noiseXpm(600) });
  await editor.pause();
  const link = await editor.shareLink();
  expect(link.length).toBeGreaterThan(250_000);
  await page.getByRole("textbox", { name: "Share link", exact: true }).click({ trial: true });
  await editor.button("Copy link").click();
  await expect
    .poll(async () => (await page.evaluate(() => navigator.clipboard.readText())) === link)
    .toBe(true);
});

test("a race ends with both times, and says who was faster", async ({ page }) => {
  const editor = new Editor(page);
  const finishAfter = async (ticks: number) => {
    await editor.until(({ screen, tick }) => screen === "playing" && tick >= ticks);
    await editor.hold("KeyW", ({ screen }) => screen === "won");
    return (await editor.state()).tick;
  };
  await editor.open();
  await editor.play(cub(TO_THE_MEDAL));
  const rival = await finishAfter(150);
  const time = await page.locator(".score dd").first().innerText();
  const link = await editor.shareLink("Share this run");
  await page.goto("about:blank");
  await editor.open(link);
  await editor.button("Race its ghost").click();
  await finishAfter(rival);
  const result = page.getByRole("dialog", { name: "Your rival was faster" });
  await expect(result).toContainText(new RegExp(`Rival${time}.*s behind`));
  await editor.button("Retry").click();
  expect(await finishAfter(0)).toBeLessThan(rival);
  await expect(page.getByRole("dialog", { name: "You won the race" })).toContainText("s ahead");
});

test("the zip has the run and the later levels, and offers the run where it is dropped", async ({ page }) => {
  const editor = new Editor(page);
  const levels = {
    "1.cub": cub(TO_THE_MEDAL, "NEXT 2.cub"),
    "2.cub": cub(ROOM, "NEXT 1.cub", "DO door.xpm"),
    "door.xpm": noiseXpm(4),
  };
  await editor.open();
  await editor.upload({ ...levels, ...TEXTURES, "unrelated.cub": cub() });
  await editor.allMaps();
  await page.getByRole("main").getByText("1.cub").click();
  await editor.screen("playing");
  await editor.hold("KeyW", ({ screen }) => screen === "won");
  await editor.button("Share this run").click();
  const files = await editor.downloadZip(editor.button("Download zip"));
  expect(files).toEqual({ ...levels, ...TEXTURES, "1.cubrec": expect.any(String) });
  const shared = await editor.download(editor.button("Download zip"));
  await editor.open();
  await editor.upload({ "1.zip": shared });
  await editor.button("Watch it").click();
  await editor.until(({ screen, watching }) => screen === "won" && watching);
  await editor.upload({ "level.cubrec": readFileSync("tests/replays/campus-1.cubrec") });
  await editor.button("Watch it").click();
  await editor.until(({ map, watching }) => map === "campus-1.cub" && watching);
});

test("a game together is offered for watching, and not as a ghost", async ({ page }) => {
  const editor = new Editor(page);
  await editor.open();
  const stored = (name: string) => readFileSync(`tests/fixtures/together/${name}`);
  await editor.upload({ "yard.cub": stored("yard.cub"), "rivals.cubrec": stored("rivals.cubrec") });
  await expect(editor.button("Watch it")).toBeVisible();
  await expect(editor.button("Race its ghost")).toHaveCount(0);
  await editor.button("Watch it").click();
  await editor.until(({ watching, tick }) => watching && tick > 430);
});

test("the name given in the editor travels in the link and the export", async ({ page, browser, watch }) => {
  const author = new Editor(page);
  await page.setViewportSize(WIDE);
  await author.makeMap();
  await author.button("Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("Old cellar");
  await page.keyboard.press("Enter");
  await author.saved();
  await author.button(/^Export/).click();
  expect(Object.keys(await author.downloadZip(author.button("Download zip")))).toContain(
    "maps/Old-cellar.cub",
  );
  const friend = await stranger(browser, page, watch);
  await friend.open(await author.shareLink());
  await friend.until(({ map, screen }) => map === "Old cellar.cub" && screen === "playing");
  await friend.pause();
  await friend.button("Quit").click();
  await expect(friend.myMaps()).toHaveText(["Old cellar"]);
  await friend.page.context().close();
});

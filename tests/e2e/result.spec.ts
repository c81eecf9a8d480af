// The tally at the end of a level, its rank on the level's card, sharing it, and the site's link preview.

import sharp from "sharp";
import { SITE_URL } from "./support/environment.ts";
import { expect, test } from "./support/fixtures.ts";
import { cub, TEXTURES } from "./support/maps.ts";

const ROWS = ["11111", "1G1?1", "10101", "1h101", "10111", "1N111", "11111"];
const LINES = [
  "NAME <b>Hall</b>",
  "PAR 9:00",
  "WEAPON lantern",
  "DEF ? secret",
  "DEF h enemy hunter health=1",
];

test("a win is tallied and ranked, and goes out as a picture with its link", async ({ game, page }) => {
  await game.open();
  await game.play(cub(ROWS, ...LINES), "hall.cub", TEXTURES);
  await game.hold("KeyF", ({ shots }) => shots > 0);
  await game.hold("KeyW", ({ screen }) => screen === "won");
  await expect(page.locator(".tally.counted:not(.counting)")).toHaveText("Enemies1/1Secrets0/1Pace100%B");
  await game.expectAccessible();

  await page.evaluate(() => Object.assign(navigator, { canShare: undefined }));
  await game.button("Share a picture").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await game.expectAccessible();
  const picture = sharp(await game.download(game.button("Download picture")));
  expect(await picture.metadata()).toMatchObject({ format: "png", width: 1200, height: 630 });
  const pixel = (left: number, top: number) =>
    picture.clone().extract({ left, top, width: 1, height: 1 }).removeAlpha().raw().toBuffer();
  expect([...(await pixel(10, 200))]).toEqual([0, 0, 255]); // the west wall
  expect([...(await pixel(1080, 438))]).toEqual([0x62, 0xdc, 0xea]); // the ring of a B
  await game.button("Close").click();

  await page.evaluate(() => {
    const share = async ({ files = [], text }: ShareData) => {
      document.title = `${files[0].name} ${text}`;
    };
    Object.assign(navigator, { canShare: () => true, share });
  });
  await game.button("Share a picture").click();
  await expect(page).toHaveTitle(/^hall\.png <b>Hall<\/b> in 0:\d\d\.\d\d, rank B\. http/);
  expect(await page.title()).toContain(link);
  await expect(page.getByRole("dialog")).toHaveCount(1);

  await page.goto("about:blank");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open(link);
  await game.screen("playing");
  await game.hold("KeyF", ({ shots }) => shots > 0);
  await game.hold("KeyW", ({ screen }) => screen === "won");
  await expect(page.locator(".tally:not(.counted)")).toHaveText("Enemies1/1Secrets0/1Pace100%B");
});

test("a card shows its level's rank, and a crawler finds the preview", async ({ game, page, request }) => {
  const progress = { version: 1, ranks: { "maps/campus-2.cub": { rank: "A", score: 80 } } };
  await page.addInitScript(
    (text) => localStorage.setItem("cubcast.progress", text),
    JSON.stringify(progress),
  );
  await game.open();
  await expect(page.locator(".card").getByRole("img", { name: /^Rank/ })).toHaveText(["A"]);

  const html = await (await request.get(SITE_URL)).text();
  const address = html.match(/property="og:image" content="([^"]*)"/)?.[1] ?? "missing";
  const preview = sharp(await (await request.get(new URL(address, SITE_URL).href)).body());
  expect(await preview.metadata()).toMatchObject({ format: "jpeg", width: 1200, height: 630 });
});

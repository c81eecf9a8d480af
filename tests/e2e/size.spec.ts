// What a visitor has to download, counted as a host that gzips would send it.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SITE_URL } from "./support/environment.ts";
import { expect, test } from "./support/fixtures.ts";
import { siteFiles } from "./support/host.ts";

const FIRST_WALK_LIMIT = 750_000;
const SITE_LIMIT = 6_000_000;

function expectWithin(limit: number, what: string, files: string[]): void {
  const sizes = files
    .map((file) => ({ file, size: gzipSync(readFileSync(`dist/${file}`)).length }))
    .sort((a, b) => b.size - a.size);
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  console.log(`${what}: ${total} of ${limit} bytes, gzipped`);
  expect(total, sizes.map(({ file, size }) => `${size} ${file}`).join("\n")).toBeLessThanOrEqual(limit);
}

test("a cold visit walks in the first level on 750 KB", async ({ page, game }) => {
  // The later packages are held back, which shows that they are not needed. All else that is asked for counts.
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const asked = new Set<string>();
  await page.route(`${SITE_URL}**`, async (route) => {
    const file = route.request().url().slice(SITE_URL.length) || "index.html";
    if (file.endsWith(".pack") && !file.startsWith("builtin/draft-")) {
      await released;
      return route.continue();
    }
    asked.add(file);
    await route.continue();
  });
  await page.setViewportSize({ width: 1280, height: 720 }); // the cards in view are fetched too
  await game.open();
  await game.button("Play").click();
  await game.screen("intro");
  await page.keyboard.press("Escape");
  await game.screen("playing");
  const start = await game.state();
  expect(start.map).toBe("tide-1.cub");
  await game.hold("KeyW", ({ x, y }) => x !== start.x || y !== start.y);
  expectWithin(FIRST_WALK_LIMIT, "To walk in the first level", [...asked]);

  // The full pictures then take the place of the draft, and the run goes on.
  await page.keyboard.press("KeyP");
  await game.screen("paused");
  const { tick, x, y } = await game.state();
  const picture = () =>
    page.screenshot({ clip: { x: 0, y: 500, width: 300, height: 100 }, animations: "disabled" });
  const coarse = await picture();
  release();
  await expect.poll(async () => coarse.equals(await picture())).toBe(false);
  expect(await game.state()).toMatchObject({ screen: "paused", tick, x, y });
});

test("the draft is also replaced after a download that failed", async ({ page, game, allowed }) => {
  allowed.errors.push(/Failed to load resource/);
  await page.route(/builtin\/first-/, (route) => route.abort());
  await game.fixResolution();
  await game.open("./?map=tide-1");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await game.pause();
  const picture = () =>
    page.screenshot({ clip: { x: 0, y: 200, width: 100, height: 100 }, animations: "disabled" });
  const coarse = await picture();
  await page.unrouteAll();
  await game.button("Try again").click();
  await expect.poll(async () => coarse.equals(await picture())).toBe(false);
});

test("the whole site fits in 6 MB", () => {
  expectWithin(SITE_LIMIT, "The whole site", Object.keys(siteFiles()));
});

// What a visitor has to download, counted as a host that gzips would send it.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { holdWholePictures } from "./support/drafts.ts";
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
  const asked = new Set<string>();
  await page.route(`${SITE_URL}**`, async (route) => {
    const file = route.request().url().slice(SITE_URL.length) || "index.html";
    asked.add(file);
    await route.continue();
  });
  await holdWholePictures(page);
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
});

test("the whole site fits in 6 MB", () => {
  expectWithin(SITE_LIMIT, "The whole site", Object.keys(siteFiles()));
});

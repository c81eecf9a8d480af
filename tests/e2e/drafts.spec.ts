// A map begins on coarse drafts of the built-in pictures, and gets the whole ones as it runs.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { packLink } from "../../web/src/link/link.ts";
import { holdWholePictures, wholePictures } from "./support/drafts.ts";
import { expect, test } from "./support/fixtures.ts";

const picture = (page: Page) =>
  page.screenshot({ clip: { x: 0, y: 200, width: 100, height: 100 }, animations: "disabled" });

const bytesAt = (path: string) => new Uint8Array(readFileSync(path));
const linkTo = async (map: string, text: Uint8Array<ArrayBuffer>, run?: Uint8Array<ArrayBuffer>) =>
  `./#${await packLink({ map, files: new Map([[map, text]]), run })}`;

const ADDRESSES = {
  "the first level": async () => "./?map=tide-1",
  "a later level": async () => "./?map=campus-3",
  "a link's map": () => linkTo("mine.cub", bytesAt("maps/medina-2.cub")),
};

for (const [name, address] of Object.entries(ADDRESSES)) {
  test(`${name} keeps its run when the whole pictures come`, async ({ page, game }) => {
    const release = await holdWholePictures(page);
    await game.fixResolution();
    await game.open(await address());
    await game.screen("playing");
    await game.hold("KeyW", 10);
    await game.pause();
    const { tick, x, y, angle } = await game.state();
    const coarse = await picture(page);
    release();
    await wholePictures(page);
    await expect.poll(async () => coarse.equals(await picture(page))).toBe(false);
    expect(await game.state()).toMatchObject({ screen: "paused", tick, x, y, angle });
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a key stays held when the whole pictures come", async ({ page, game }) => {
  const release = await holdWholePictures(page);
  await game.open("./?map=campus-1");
  await game.screen("playing");
  await page.keyboard.down("ArrowRight");
  release();
  await wholePictures(page);
  const before = await game.state();
  await game.until(({ angle }) => angle !== before.angle);
});

test("a replay goes on when the whole pictures come", async ({ page, game }) => {
  const release = await holdWholePictures(page);
  await game.open(
    await linkTo("maps/medina-5.cub", new Uint8Array(), bytesAt("tests/replays/medina-5.cubrec")),
  );
  await game.button("Watch it").click();
  await game.until(({ tick }) => tick > 60);
  release();
  await wholePictures(page);
  const { tick, watching } = await game.state();
  expect(watching).toBe(true);
  expect(tick).toBeGreaterThan(60);
});

test("the editor waits for the whole pictures under a progress bar", async ({ page, game }) => {
  const release = await holdWholePictures(page);
  await game.open("./?map=medina-2");
  await game.screen("playing");
  await game.pause();
  await game.button("Edit").click();
  await expect(page.getByRole("progressbar", { name: "Opening the editor" })).toBeVisible();
  release();
  await game.screen("editor");
});

test("every level plays on its drafts alone", async ({ page, game }) => {
  await holdWholePictures(page);
  await game.open();
  const cards = page.locator(".episode .levels button");
  await expect(cards).toHaveCount(18);
  for (const card of await cards.all()) {
    const before = await game.state();
    await card.dispatchEvent("click");
    await game.until(({ map }) => map !== before.map);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the drafts are also replaced after a download that failed", async ({ page, game, allowed }) => {
  allowed.errors.push(/Failed to load resource/);
  await page.route(/builtin\/first-/, (route) => route.abort());
  await game.fixResolution();
  await game.open("./?map=tide-1");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await game.pause();
  const coarse = await picture(page);
  await page.unrouteAll();
  await game.button("Try again").click();
  await expect.poll(async () => coarse.equals(await picture(page))).toBe(false);
});

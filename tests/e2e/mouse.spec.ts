// Dragging, and the locked mouse.

import type { Page } from "@playwright/test";
import { hall, takeLock, turned } from "./support/devices.ts";
import { expect, test } from "./support/fixtures.ts";

const isLocked = (page: Page) => page.evaluate(() => document.pointerLockElement !== null);

test.beforeEach(async ({ game }) => {
  await game.open();
  await game.play(hall("WEAPON lantern"));
});

test("a drag only turns", async ({ game, page }) => {
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(400, 260, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(100, 200);
  await game.ticks(3);
  const state = await game.state();
  expect(state.angle).toBeCloseTo(40, 0);
  expect(state).toMatchObject({ shots: 0, pitch: 0 });
  expect(await isLocked(page)).toBe(false);
});

test("a still click only takes the lock; then the mouse looks and a click fires", async ({ game, page }) => {
  await takeLock(page);
  await game.ticks(3);
  const before = await game.state();
  expect(before.shots).toBe(0);
  await page.mouse.move(420, 150, { steps: 4 });
  await game.until((state) => turned(before, state) > 5 && state.pitch > before.pitch);
  await page.mouse.down();
  await page.mouse.up();
  await game.until((state) => state.shots === 1);
});

test("losing the lock pauses, and a click takes it again", async ({ game, page }) => {
  await takeLock(page);
  await page.evaluate(() => document.exitPointerLock());
  await game.screen("paused");
  await game.button("Resume").click();
  await expect.poll(() => isLocked(page)).toBe(true);
  await game.ticks(3);
  expect(await game.state()).toMatchObject({ screen: "playing", shots: 0 });
});

test("a menu gets the pointer back", async ({ game, page }) => {
  await takeLock(page);
  await game.pause();
  await expect.poll(() => isLocked(page)).toBe(false);
});

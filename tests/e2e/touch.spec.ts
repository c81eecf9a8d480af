// Real touch events in a phone-sized window.

import { Fingers, hall, MIDDLE, PHONE, touchButton, turned } from "./support/devices.ts";
import { expect, test } from "./support/fixtures.ts";
import { cub } from "./support/maps.ts";

test.use(PHONE);
test.beforeEach(({ game }) => game.open());

test("the controls show once a touch is seen, and walk, look and fire all at once", async ({
  game,
  page,
}) => {
  await game.play(hall("WEAPON both"));
  await expect(page.locator(".touch")).toBeHidden();
  const hint = page.getByText("left thumb to walk");
  await expect(hint).toBeVisible();
  const fingers = await Fingers.on(page);
  await fingers.at(0, 140, 250);
  await expect(hint).toBeHidden();
  await expect(game.button("Switch weapon")).toBeVisible();
  await game.expectAccessible();

  await fingers.at(0, 140, 190);
  await fingers.at(1, 480, 150);
  await fingers.at(1, 560, 150);
  await fingers.at(2, ...(await touchButton(page, "Fire")));
  await game.until((state) => state.y < MIDDLE - 0.5 && turned({ angle: 0 }, state) > 20 && state.shots > 0);

  for (const finger of [0, 1, 2]) await fingers.lift(finger);
  await game.ticks(20);
  const { x, y } = await game.state();
  await game.ticks(5);
  expect(await game.state()).toMatchObject({ x, y });
  expect(await page.evaluate(() => [visualViewport?.scale, scrollY, String(getSelection())])).toEqual([
    1,
    0,
    "",
  ]);

  await page.keyboard.press("KeyW");
  await expect(page.locator(".touch")).toBeHidden();
});

test("with more than two weapons, each has a button; number keys and the wheel pick them too", async ({
  game,
  page,
}) => {
  await game.play(hall("WEAPON lantern bellows riveter harpoon mortar"));
  const fingers = await Fingers.on(page);
  await fingers.tap(0, 400, 100);
  await fingers.tap(0, ...(await touchButton(page, "harpoon")));
  await expect(game.button("harpoon")).toHaveAttribute("aria-pressed", "true");
  await game.expectAccessible();
  await page.keyboard.press("Digit3");
  await game.until(({ ammo }) => ammo === 50);
  await page.mouse.move(300, 150);
  await page.mouse.wheel(0, -100);
  await game.until(({ ammo }) => ammo === 8);
});

test("a touch acts once, and never as a mouse", async ({ game, page }) => {
  await game.play(hall("WEAPON lantern"));
  const fingers = await Fingers.on(page);
  await fingers.tap(0, 500, 150);
  await fingers.at(0, 450, 150);
  await fingers.at(0, 550, 150);
  await fingers.lift(0);
  await fingers.tap(0, ...(await touchButton(page, "Map")));
  await game.ticks(5);
  const state = await game.state();
  expect(state.angle).toBeCloseTo(32, 0);
  expect(state).toMatchObject({ shots: 0, wholeMap: true });
  expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();

  await fingers.tap(0, ...(await touchButton(page, "Pause")));
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await game.button("Resume").tap();
  await game.screen("playing");
});

test("upright, a door and a medal need only the thumbs", async ({ game, page }) => {
  await game.play(cub(["111", "1G1", "101", "1D1", "101", "1N1", "111"]));
  await page.setViewportSize({ width: 360, height: 740 });
  await game.until((state) => state.width < state.height);
  expect((await game.state()).fov).toBeGreaterThan(45);
  const fingers = await Fingers.on(page);
  await fingers.at(0, 90, 640);
  await fingers.at(0, 90, 580);
  await game.until((state) => state.y < 4.4);
  await expect(game.button("Fire")).toBeHidden();
  await fingers.tap(1, ...(await touchButton(page, "Use")));
  await game.screen("won");
});

test("taps go through the intro, and a button skips it", async ({ game, page }) => {
  const fingers = await Fingers.on(page);
  const start = async () => {
    await page.locator("#hero-start").getByRole("button").first().tap();
    await game.screen("intro");
  };
  // With its clock stopped, only the taps can end the intro.
  await page.addInitScript(() => Object.assign(performance, { now: () => 1 }));
  await game.open();
  await start();
  await fingers.tap(0, 500, 150);
  expect((await game.state()).screen).toBe("intro");
  for (let card = 1; card < 4; card++) await fingers.tap(0, 500, 150);
  await game.screen("playing");

  await game.open();
  await start();
  await fingers.tap(0, ...(await touchButton(page, "Skip the intro")));
  await game.screen("playing");
});

// A gamepad, plugged in during play, in the game and in its menus.

import { hall, MIDDLE, PAD, Pad, turned } from "./support/devices.ts";
import { expect, test } from "./support/fixtures.ts";

test.beforeEach(async ({ game, page }) => {
  await game.open();
  await game.play(hall("WEAPON lantern"));
  await new Pad(page).plug();
});

test("the sticks are analogue and have dead zones, and the trigger fires", async ({ game, page }) => {
  const pad = new Pad(page);
  await pad.sticks(0.1, -0.12, 0.15, 0.1);
  await game.ticks(10);
  expect(await game.state()).toMatchObject({ x: MIDDLE, y: MIDDLE, angle: 0, pitch: 0 });

  const speedAt = async (push: number) => {
    await pad.sticks(0, -push, 0, 0);
    await game.ticks(15);
    const before = await game.state();
    await game.ticks(10);
    const after = await game.state();
    return (before.y - after.y) / (after.tick - before.tick);
  };
  expect((await speedAt(0.6)) / (await speedAt(1))).toBeCloseTo(0.5, 1);

  await pad.sticks(0, 0, 0.5, -0.5);
  await game.until((state) => turned({ angle: 0 }, state) > 3 && state.pitch > 0);
  await pad.press(PAD.rightTrigger);
  await game.until((state) => state.shots > 0);
});

test("Start pauses, the pad steers the menu, and pulling it out pauses", async ({ game, page }) => {
  const pad = new Pad(page);
  await pad.press(PAD.start);
  await expect(game.button("Resume")).toBeFocused();
  await pad.press(PAD.down);
  await expect(game.button("Resume")).not.toBeFocused();
  await game.button("Resume").focus();
  await pad.press(PAD.a);
  await game.screen("playing");
  await pad.plug(false);
  await game.screen("paused");
});

// A map's own music and sounds, heard at the page's output.

import type { Page } from "@playwright/test";
import { setHidden } from "./support/devices.ts";
import { expect, type Game, test } from "./support/fixtures.ts";
import { cub, type Files, TEXTURES, xpm } from "./support/maps.ts";
import { listen, tone, wav } from "./support/sound.ts";

const AT_A_DOOR = ["111", "101", "1d1", "1N1", "111"];

/** The key is the gesture that sound waits for. */
async function play(game: Game, text: string, files: Files, name = "test.cub"): Promise<void> {
  await game.play(text, name, { ...TEXTURES, ...files });
  await game.page.keyboard.press("KeyJ");
}

/** Keeps the page's media elements in `window.elements`. */
async function recordElements(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const elements: HTMLAudioElement[] = [];
    const Recorded = class extends Audio {
      constructor() {
        super();
        elements.push(this);
      }
    };
    Object.assign(window, { elements, Audio: Recorded });
  });
}

for (const name of ["1000.mp3", "1500.ogg", "2000.wav", "500-adpcm.wav"]) {
  test(`${name} is the music, whatever it is called, and loops`, async ({ game, page }) => {
    const { heard } = await listen(page);
    await game.open();
    await play(game, cub(undefined, "MUSIC tune.mp3"), { "tune.mp3": tone(name) });
    await heard(Number.parseInt(name, 10));
    await game.ticks(90);
    await heard(Number.parseInt(name, 10));
  });
}

test("long music is streamed, rests with a hidden tab, obeys mute and ends with its map", async ({
  game,
  page,
}) => {
  const { heard, gone } = await listen(page);
  await recordElements(page);
  await game.open();
  await play(game, cub(undefined, "MUSIC long.wav"), { "long.wav": wav(2500, 240) });
  await heard(2500);
  expect((await game.state()).memory).toBeLessThan(40 << 20);
  expect(await page.evaluate("elements.map(({ loop, paused }) => [loop, paused])")).toEqual([[true, false]]);

  await setHidden(page, true);
  await expect.poll(() => page.evaluate("elements[0].paused")).toBe(true);
  await setHidden(page, false);
  await expect.poll(() => page.evaluate("!elements[0].paused")).toBe(true);

  await game.button("Settings").click();
  await page.getByLabel("Mute").check();
  await gone(2500);
  await page.getByLabel("Mute").uncheck();
  await heard(2500);

  await play(game, cub(undefined, "MUSIC other.ogg"), { "other.ogg": tone("1500.ogg") }, "other.cub");
  await heard(1500);
  await gone(2500);
  expect(await page.evaluate("elements[0].paused")).toBe(true);
});

test("music that is decoded late never starts over another map", async ({ game, page }) => {
  const { heard, gone } = await listen(page);
  await page.addInitScript(() => {
    const real = AudioContext.prototype.decodeAudioData;
    const allowed = new Promise((allow) => Object.assign(window, { allow }));
    AudioContext.prototype.decodeAudioData = async function (bytes) {
      Object.assign(window, { decoding: true });
      await allowed;
      return real.call(this, bytes);
    };
  });
  await game.open();
  await play(game, cub(undefined, "MUSIC slow.mp3"), { "slow.mp3": tone("1000.mp3") });
  await expect.poll(() => page.evaluate("window.decoding")).toBe(true);
  await play(game, cub(undefined, "MUSIC other.ogg"), { "other.ogg": tone("1500.ogg") }, "other.cub");
  await page.evaluate("allow()");
  await heard(1500);
  await gone(1000);
});

for (const way of ["any key", "a click"]) {
  test(`the first map's intro shows under its music, and ${way} skips it`, async ({ game, page }) => {
    const { heard } = await listen(page);
    await game.open();
    await page.keyboard.press("KeyJ");
    await game.upload({
      ...TEXTURES,
      "invalid.cub": "",
      "test.cub": cub(undefined, "INTRO a.xpm;a.xpm;a.xpm;a.xpm;north.xpm fps=0.1", "MUSIC tune.ogg"),
      "a.xpm": xpm("#ff00ff"),
      "tune.ogg": tone("1500.ogg"),
    });
    await game.screen("intro");
    await expect.poll(() => game.pixel()).toEqual([255, 0, 255]);
    await heard(1500);
    await (way === "any key" ? page.keyboard.press("KeyJ") : page.mouse.click(320, 200));
    await game.screen("playing");
  });
}

test("a door has its own sound", async ({ game, page }) => {
  const { level } = await listen(page);
  await game.open();
  await play(game, cub(AT_A_DOOR, "DEF d door sound=door.wav"), { "door.wav": wav(3000, 2) });
  // Until the file has been decoded, the built-in sound plays.
  await expect(async () => {
    await page.keyboard.press("Space");
    await game.ticks(20);
    expect(await level(3000)).toBeGreaterThan(-40);
  }).toPass();
});

test("a file that cannot be played is named, with the cause", async ({ game, page }) => {
  await game.open();
  const lines = ["MUSIC lfs.mp3", "DEF d door sound=long.wav", "DEF e door sound=cut.ogg"];
  await play(game, cub(["111", "1e1", "101", "1d1", "1N1", "111"], ...lines), {
    "lfs.mp3": "version https://git-lfs.github.com/spec/v1\n",
    "long.wav": wav(500, 30),
    "cut.ogg": tone("1500.ogg").subarray(0, 150),
  });
  const notices = page.locator("#notices");
  await expect(notices).toContainText(
    "lfs.mp3 cannot be played, so there is no music: it is a Git LFS pointer",
  );
  await expect(notices).toContainText(/long.wav cannot be played, so a built-in sound plays: .* 20 seconds/);
  await expect(notices).toContainText(/cut.ogg cannot be played, .* damaged/);
});

// What the canvas really shows, with and without WebGL, what is heard, and what interrupts them.

import type { Page } from "@playwright/test";
import { animationFrames, framesAskedFor, setHidden } from "./support/devices.ts";
import { holdWholePictures } from "./support/drafts.ts";
import { expect, type Game, test } from "./support/fixtures.ts";
import { cub } from "./support/maps.ts";

test.use({ webgl: true });

// The north wall is two and a half cells away, the west one nearer than the east.
const CORNER = cub(["11111", "10001", "10001", "1N001", "11111"]);

async function expectUpright(game: Game): Promise<void> {
  await expect.poll(() => game.pixel(0.55, 0.47), "the north wall").toEqual([255, 0, 0]);
  expect(await game.pixel(0.1, 0.47), "the west wall").toEqual([0, 0, 255]);
  expect(await game.pixel(0.55, 0.15), "the ceiling").toEqual([20, 30, 90]);
  expect(await game.pixel(0.55, 0.78), "the floor").toEqual([60, 60, 60]);
}

/** Of the canvas, and of the picture drawn on it. */
async function pixelSizes(game: Game): Promise<number[]> {
  const { width, height } = await game.state();
  const canvas = await game.page
    .locator("#canvas")
    .evaluate(({ width, height }: HTMLCanvasElement) => [width, height]);
  return [...canvas, width, height];
}

async function recordSound(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const contexts: AudioContext[] = [];
    const Recorded = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    Object.assign(window, { contexts, AudioContext: Recorded });
  });
  return () => page.evaluate<string[]>("contexts.map((context) => context.state)");
}

for (const webgl of [true, false]) {
  test.describe(webgl ? "with WebGL" : "without WebGL", () => {
    test.use({ webgl });
    test("the picture is upright and unmirrored, also after a resize", async ({ game, page }) => {
      await game.open();
      await game.play(CORNER);
      expect((await game.state()).webgl).toBe(webgl);
      await expectUpright(game);
      await page.setViewportSize({ width: 721, height: 403 });
      await expectUpright(game);
      await game.pause();
      expect(await pixelSizes(game)).toEqual([721, 403, 721, 403]);
    });
  });
}

for (const density of [1.25, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor: density, viewport: { width: 320, height: 200 } });
    test(`the canvas has every pixel of a screen ${density} times as dense, however it is turned`, async ({
      game,
      page,
    }) => {
      await game.open();
      await game.play();
      await game.pause();
      const [long, short] = [320 * density, 200 * density];
      expect(await pixelSizes(game)).toEqual([long, short, long, short]);
      await page.setViewportSize({ width: 200, height: 320 });
      await expect.poll(() => pixelSizes(game)).toEqual([short, long, short, long]);
    });
  });
}

test("the game carries on after a lost WebGL context", async ({ game, page }) => {
  await game.open();
  await game.play(CORNER);
  const loser = await page
    .locator("#canvas")
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext("webgl")?.getExtension("WEBGL_lose_context"),
    );
  for (let i = 0; i < 2; i++) {
    await loser.evaluate((extension) => extension?.loseContext());
    await game.ticks(5);
    await loser.evaluate((extension) => extension?.restoreContext());
    await expectUpright(game);
  }
  expect(await game.state()).toMatchObject({ screen: "playing", webgl: true });
});

test("a menu draws no frames and asks for none", async ({ game, page }) => {
  await game.open();
  expect(await framesAskedFor(page)).toBe(0);
  await game.play();
  expect(await framesAskedFor(page)).toBeGreaterThan(0);
  await game.pause();
  const { frames, tick } = await game.state();
  expect(await framesAskedFor(page)).toBe(0);
  expect(await game.state()).toMatchObject({ frames, tick });
});

test("sound starts on the first key, and a hidden tab pauses and stops it all", async ({ game, page }) => {
  const sound = await recordSound(page);
  // Playwright's own calls into the page count as gestures, so the browser's word on those is set aside.
  await page.addInitScript(() => Object.defineProperty(navigator, "userActivation", { value: undefined }));
  await game.open();
  await game.play();
  expect(await sound()).toEqual([]);
  await page.keyboard.press("KeyW");
  await expect.poll(sound).toEqual(["running"]);

  await setHidden(page, true);
  await game.screen("paused");
  await expect.poll(sound).toEqual(["suspended"]);
  expect(await framesAskedFor(page)).toBe(0);
  await setHidden(page, false);
  await expect.poll(sound).toEqual(["running"]);
  await animationFrames(page, 3);
  expect((await game.state()).screen).toBe("paused");
});

test("with no sound device the game runs silent", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.assign(window, { AudioContext: undefined, webkitAudioContext: undefined }),
  );
  await game.open();
  await game.play(cub(undefined, "MUSIC campus"));
  await game.hold("KeyW", (state) => state.y < 3);
});

test("the engine loads from a server that gives it the wrong type", async ({ game, page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/plain" }),
  );
  await game.open();
  await game.play();
});

test.describe(() => {
  test.use({ viewport: { width: 1920, height: 1080 } });
  const showInFull = async (game: Game) => {
    await game.until((state) => state.frames > 0);
    await game.page.keyboard.press("Escape");
    await game.until((state) => state.width === 1920);
  };

  test("a built-in level at 1080p takes at most 64 MB of wasm memory", async ({ game }) => {
    await game.open("./?map=tide-8.cub");
    await showInFull(game);
    expect((await game.state()).memory).toBeLessThanOrEqual(64 << 20);
  });

  test("so do all eighteen, one after another, from the first one's draft on", async ({ game, page }) => {
    test.slow();
    const release = await holdWholePictures(page);
    await game.open("./?map=tide-1.cub");
    await showInFull(game);
    const drafted = await game.state();
    release();
    await game.until(({ memory }) => memory > drafted.memory);
    // The cards are hidden by the game, so each level replaces a running one, as it does after a win.
    const cards = page.locator(".episode .levels button");
    await expect(cards).toHaveCount(18);
    for (const card of (await cards.all()).slice(1)) {
      const before = await game.state();
      await card.dispatchEvent("click");
      await game.until(({ map }) => map !== before.map);
      await page.keyboard.press("KeyP");
      const { map, memory } = await game.state();
      expect(memory, map).toBeLessThanOrEqual(64 << 20);
    }
  });
});

test.describe(() => {
  test.use({ viewport: { width: 960, height: 540 } });
  test("the resolution drops while frames are missed, and the canvas does not", async ({ game, page }) => {
    await game.open();
    await game.play(CORNER);
    await page.evaluate(
      () =>
        new Promise<void>((dropped) => {
          const stall = () => {
            for (const end = performance.now() + 200; performance.now() < end; );
            if (window.cubcast.state().width < 960) dropped();
            else requestAnimationFrame(stall);
          };
          stall();
        }),
    );
    expect((await pixelSizes(game))[0]).toBe(960);
    await expectUpright(game);
  });
});

// The menus over the game, the settings, and what is kept between visits.

import type { Page } from "@playwright/test";
import { PAD, Pad } from "./support/devices.ts";
import { wholePictures } from "./support/drafts.ts";
import { expect, Game, test } from "./support/fixtures.ts";
import { cub, LEAKY, TEXTURES, TO_THE_MEDAL } from "./support/maps.ts";

const storedText = (page: Page, name: string) =>
  page.evaluate((key) => localStorage.getItem(key), `cubcast.${name}`);

async function win(game: Game): Promise<void> {
  await game.hold("KeyW", (state) => state.screen === "won");
  await expect(game.page.getByRole("dialog", { name: "You won" })).toBeVisible();
}

test("the pause menu works by keyboard alone", async ({ game, page }) => {
  await game.open();
  await game.play();
  await game.hold("KeyW", 10);
  await page.keyboard.press("Escape");
  await expect(game.button("Resume")).toBeFocused();
  await page.keyboard.press("Escape");
  await game.screen("playing");
  await game.pause();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.button("Settings").last()).toBeFocused();
  expect((await game.state()).screen).toBe("paused");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await game.screen("playing");
  expect((await game.state()).y).toBe(3.5);
  await game.hold("KeyW", (state) => state.y < 3.4);
});

test("a gamepad alone changes a setting and starts the game", async ({ game, page }) => {
  const pad = new Pad(page);
  await game.open();
  await pad.plug();
  await pad.press(PAD.down);
  await expect(game.button("Play")).toBeFocused();
  await pad.press(PAD.up);
  await pad.press(PAD.a);
  await expect(page.getByLabel("Field of view")).toBeFocused();
  const before = Number(await page.getByLabel("Field of view").inputValue());
  await pad.press(PAD.right);
  expect(JSON.parse((await storedText(page, "settings")) ?? "").engine.fov).toBeGreaterThan(before);
  await pad.press(PAD.b);
  await expect(game.button("Settings")).toBeFocused();
  await pad.press(PAD.down);
  await expect(page.locator(".hero-text button:focus")).toBeVisible();
  await game.button("Play").focus();
  await pad.press(PAD.a);
  await game.screen("intro");
});

test("the pause menu adds a weapon and a sky to a plain map, and the run carries on", async ({
  game,
  page,
}) => {
  await game.open();
  await game.play();
  await game.hold("KeyS", 10);
  const ceiling = await game.pixel(0.5, 0.05);
  await game.pause();
  const { y } = await game.state();
  for (const name of ["Weapon", "Sky", "Music"]) await page.getByLabel(name, { exact: true }).check();
  await game.button("Resume").click();
  await expect.poll(() => game.pixel(0.5, 0.05)).not.toEqual(ceiling);
  await game.hold("KeyF", (state) => state.shots > 0);
  expect((await game.state()).y).toBe(y);
});

test("a win shows time against par, and leads to the next map", async ({ game, page }) => {
  await game.open();
  await game.upload({ "1.cub": cub(TO_THE_MEDAL, "PAR 9:30", "NEXT 2.cub"), "2.cub": cub(), ...TEXTURES });
  await game.screen("playing");
  await win(game);
  await expect(page.locator(".score")).toHaveText(/^Time0:\d\d\.\d\dPar9:30Best0:\d\d\.\d\d$/);
  await game.expectAccessible();
  await game.button("Next level").click();
  await game.until((state) => state.map === "2.cub" && state.screen === "playing");
});

test("a loss says why, and offers a retry", async ({ game, page }) => {
  await game.open();
  await game.upload({ "trap.cub": cub(["111", "1P1", "101", "1N1", "111"]), ...TEXTURES });
  await game.until((state) => state.map === "trap.cub");
  await game.hold("KeyW", (state) => state.screen === "lost");
  await expect(page.getByRole("dialog", { name: "You lost" })).toContainText(
    "You were caught by a wanderer.",
  );
  await game.expectAccessible();
  await expect(game.button("Retry")).toBeFocused();
  await page.evaluate(() => addEventListener("close", () => (document.title = "closed"), true));
  await game.button("Retry").click();
  await expect(page).toHaveTitle("closed");
});

test("the best time is kept, and its run comes back as a ghost", async ({ game, page }) => {
  const text = cub(["111", "1G1", ...Array(5).fill("101"), "1N1", "111"]);
  const view = async () => {
    await game.until((state) => state.tick > 5);
    return game.pixel(0.5, 0.52);
  };
  await game.open();
  await game.play(text);
  await wholePictures(page);
  const empty = await view();
  await game.hold("KeyW", (state) => state.y < 6.5);
  await game.ticks(180); // where the ghost will stand, in plain sight
  await win(game);
  const best = await page.locator(".score dd").first().innerText();

  await game.open();
  await game.play(text);
  await expect.poll(view).not.toEqual(empty);
  await win(game);
  const times = await page.locator(".score dd").allInnerTexts();
  expect(times[1]).toBe([best, times[0]].sort()[0]);
});

test("settings and keys are changed, kept across visits, and reset", async ({ game, page }) => {
  const rebind = async (name: RegExp, key: string) => {
    await game.button(name).click();
    await page.keyboard.press(key);
  };
  await game.open();
  await game.button("Settings").click();
  await page.getByLabel("Field of view").fill("100");
  await page.getByLabel("Resolution").selectOption("50%");
  await page.getByLabel("Mode").selectOption("Hard");
  await rebind(/^Forward, first/, "ControlLeft");
  await expect(page.getByText("belongs to the browser")).toBeVisible();
  await page.keyboard.press("Escape");
  await rebind(/^Forward, first/, "Space");
  await expect(page.getByText("Space was taken from “Open or use”.")).toBeVisible();
  await expect(game.button("Forward, first key: Space")).toBeFocused();

  await game.open();
  await expect(page.locator("#controls dd").first()).toHaveText("SpaceASD");
  await game.play();
  await game.hold("Space", (state) => state.y < 3.3);
  const { fov, width } = await game.state();
  expect(width).toBe(320);
  expect(fov).toBeGreaterThan(90);
  await game.pause();
  await expect(page.getByRole("dialog")).toContainText("hard mode");
  await game.button("Settings").last().click();
  await game.button("Reset to defaults").click();
  await expect(game.button("Forward, first key: W")).toBeVisible();
});

test("reduced motion follows the system", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  await expect(page.locator("#hero-picture img")).toHaveCSS("animation-name", "none");
  await game.button("Settings").click();
  await expect(page.getByLabel("Reduce motion")).toBeChecked();
});

test("what a newer release stored is left alone, and what is damaged is no obstacle", async ({
  game,
  page,
}) => {
  const newer = '{"version":2,"bests":"in another shape"}';
  await page.addInitScript((text) => {
    localStorage.setItem("cubcast.progress", text);
    localStorage.setItem("cubcast.settings", "{not JSON");
  }, newer);
  await game.open();
  await expect(page.getByRole("alert")).toContainText("A newer cubcast saved your progress");
  await game.play(cub(TO_THE_MEDAL));
  await win(game);
  expect(await storedText(page, "progress")).toBe(newer);
});

test("when the engine stops, the page says so and restarts with nothing lost", async ({
  game,
  page,
  allowed,
}) => {
  allowed.errors.push(/RuntimeError/);
  await game.spyOnEngine();
  await game.open();
  await game.play(cub(TO_THE_MEDAL));
  await win(game);
  await game.button("Retry").click();
  await game.ticks(2);
  const progress = await storedText(page, "progress");
  // Every pointer now leads out of bounds.
  await page.evaluate(() => void new Uint8Array(window.engineMemory.buffer).fill(0x7f));
  await expect(page.getByRole("alert")).toContainText("was restarted");
  expect(await storedText(page, "progress")).toBe(progress);
  await game.play();
});

// A window of 640 by 400 at 200% zoom, and a common one.
for (const viewport of [
  { width: 320, height: 200 },
  { width: 1100, height: 620 },
]) {
  test(`every screen is accessible and fits at ${viewport.width} pixels`, async ({ game, page }) => {
    const check = async () => {
      await game.expectAccessible();
      const spill = await page.evaluate(() =>
        [...document.querySelectorAll("html, dialog")].map((box) => box.scrollWidth - box.clientWidth),
      );
      expect(Math.max(...spill)).toBeLessThanOrEqual(0);
    };
    await page.setViewportSize(viewport);
    await game.open();
    await check();
    await game.button("Settings").click();
    await game.button("Done").waitFor();
    await check();
    await game.upload({ "good.cub": cub(), "a-map-with-a-very-long-name-and-a-leak.cub": cub(LEAKY) });
    await game.allMaps();
    await page.getByText("Missing textures").waitFor();
    await check();
    await page.getByRole("main").getByText("a-map-with").click();
    await game.button("Close the gaps and play").waitFor();
    await check();
    await game.button("Close the gaps and play").click();
    await game.screen("playing");
    await check();
    await game.pause();
    await check();
  });
}

test("Space that is still being hammered does not dismiss a result, and works after a rest", async ({
  game,
  page,
}) => {
  await game.open();
  await game.play(cub(TO_THE_MEDAL));
  // The presses get their own times, so that a slow machine cannot put a rest between them.
  await page.evaluate(() => {
    const { showModal } = HTMLDialogElement.prototype;
    HTMLDialogElement.prototype.showModal = function () {
      Object.assign(window, { pressedAt: performance.now() });
      showModal.call(this);
    };
    Object.defineProperty(KeyboardEvent.prototype, "timeStamp", {
      get: () => Reflect.get(window, "pressedAt"),
    });
  });
  await win(game);
  const pressAfter = async (ms: number) => {
    await page.evaluate(`pressedAt += ${ms}`);
    await page.keyboard.press("Space");
  };
  for (let press = 0; press < 8; press++) await pressAfter(300);
  expect((await game.state()).screen).toBe("won");
  await pressAfter(1000);
  await game.screen("playing");
});

test("Retry sends away a ghost that was switched off", async ({ game, page }) => {
  await game.open();
  await game.play(cub(TO_THE_MEDAL));
  await win(game);
  await game.button("Retry").click();
  await game.until(({ racing }) => racing);
  await game.pause();
  await game.button("Settings").click();
  await page.getByLabel("Race the ghost").uncheck();
  await game.button("Done").click();
  await game.button("Retry").click();
  await game.until(({ racing, screen }) => !racing && screen === "playing");
});

test("with Pause on Enter, Enter still presses the menu's buttons", async ({ game, page }) => {
  await game.open();
  await game.button("Settings").click();
  await game.button(/^Pause, first/).click();
  await page.keyboard.press("Enter");
  await game.button("Done").click();
  await game.play();
  await page.keyboard.press("Enter");
  await game.button("Settings").press("Enter");
  await game.button("Done").click();
  await game.button("Resume").press("Enter");
  await game.screen("playing");
});

test("two tabs that each rebind a key both end with both", async ({ game, context }) => {
  const other = new Game(await context.newPage());
  for (const tab of [game, other]) await tab.open();
  for (const [tab, name, key] of [
    [game, /^Forward, first/, "KeyI"],
    [other, /^Back, first/, "KeyK"],
  ] as const) {
    await tab.button("Settings").click();
    await tab.button(name).click();
    await tab.page.keyboard.press(key);
  }
  for (const { page } of [game, other]) await expect(page.locator("#controls dd").first()).toHaveText("IAKD");
});

test("losing the focus pauses the intro, which then goes on", async ({ game, page }) => {
  await game.open();
  await game.button("Play").click();
  await game.screen("intro");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.button("Resume").click();
  await game.screen("intro");
});

test("the intro names the key that is bound, before any is pressed", async ({ game, page }) => {
  const settings = JSON.stringify({ version: 1, engine: { bindings: { use: ["NumpadMultiply"] } } });
  await page.addInitScript((text) => localStorage.setItem("cubcast.settings", text), settings);
  await game.spyOnEngine();
  await game.open();
  await game.button("Play").click();
  await game.screen("intro");
  // The prompt is drawn in strokes, so this looks for the key's label in the engine's memory.
  const isKnown = () =>
    new TextDecoder("latin1").decode(window.engineMemory.buffer).includes("Numpad Multiply");
  expect(await page.evaluate(isKnown)).toBe(true);
});

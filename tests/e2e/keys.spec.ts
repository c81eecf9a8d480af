// Playing with the keyboard, and the ways in which a game in a page usually gets keys wrong.

import { hall, MIDDLE, turned } from "./support/devices.ts";
import { expect, test } from "./support/fixtures.ts";
import { cub } from "./support/maps.ts";

test.beforeEach(({ game }) => game.open());

test("each key moves, turns, looks or fires", async ({ game, page }) => {
  await game.play(hall("WEAPON lantern"));
  const moves = {
    KeyW: [0, -1],
    KeyS: [0, 1],
    KeyA: [-1, 0],
    KeyD: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  for (const [key, way] of Object.entries(moves)) {
    const before = await game.state();
    await game.hold(key, 4);
    await game.ticks(15);
    const after = await game.state();
    expect([Math.sign(after.x - before.x), Math.sign(after.y - before.y), after.angle], key).toEqual([
      ...way,
      0,
    ]);
  }
  for (const [key, sign] of Object.entries({ ArrowRight: 1, ArrowLeft: -1 })) {
    const before = await game.state();
    await game.hold(key, (state) => turned(before, state) * sign > 5);
    await game.ticks(2);
  }
  await game.hold("PageUp", (state) => state.pitch > 0.05);
  await game.hold("PageDown", (state) => state.pitch < -0.05);
  await page.keyboard.press("KeyF");
  await game.until((state) => state.shots === 1);
  await page.keyboard.press("KeyM");
  await game.until((state) => state.wholeMap);
});

test("P and Escape pause, and P plays on", async ({ game, page }) => {
  await game.play();
  for (const key of ["KeyP", "Escape"]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
    expect((await game.state()).screen).toBe("paused");
    await page.keyboard.press("KeyP");
    await game.screen("playing");
    await expect(page.locator("#canvas")).toBeFocused();
  }
});

test("a door blocks until Space opens it, and the medal behind it wins", async ({ game, page }) => {
  await game.play(cub(["111", "1G1", "101", "1D1", "101", "1N1", "111"]));
  await page.keyboard.down("KeyW");
  await game.ticks(90);
  const blocked = await game.state();
  expect(blocked.y).toBeGreaterThan(3.5);
  expect(blocked.y).toBeLessThan(4.5);
  await page.keyboard.press("Space");
  await game.screen("won");
});

test("touching the wanderer loses", async ({ game, page }) => {
  await game.play(cub(["111", "1P1", "101", "101", "101", "101", "101", "1N1", "111"]));
  await page.keyboard.down("KeyW");
  await game.screen("lost");
});

test("a key held as the window loses the focus is let go, and the game pauses", async ({ game, page }) => {
  await game.play(hall());
  await game.hold("KeyS", 1);
  await page.keyboard.down("KeyW");
  await game.until((state) => state.y < MIDDLE - 0.2);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.screen("paused");
  await game.button("Resume").click();
  await game.ticks(20);
  const { y } = await game.state();
  await game.ticks(10);
  expect((await game.state()).y).toBe(y);
});

test("a field in the page keeps its typing while the game runs", async ({ game, page }) => {
  await game.play(hall());
  await page.evaluate(() =>
    document.querySelector("#viewport")?.appendChild(document.createElement("textarea")).focus(),
  );
  await page.keyboard.type("wasd p");
  await game.ticks(5);
  await expect(page.locator("#viewport textarea")).toHaveValue("wasd p");
  expect(await game.state()).toMatchObject({ screen: "playing", x: MIDDLE, y: MIDDLE });
});

test("Tab, F5 and shortcuts stay the browser's, and Ctrl does nothing", async ({ game, page }) => {
  await game.play(hall("WEAPON lantern"));
  const taken = (init: { code: string; ctrlKey?: boolean; metaKey?: boolean }) =>
    page
      .locator("#canvas")
      .evaluate(
        (canvas, init) => !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })),
        init,
      );
  for (const code of ["Tab", "F5", "F12", "ControlLeft", "KeyZ"])
    expect(await taken({ code }), code).toBe(false);
  expect(await taken({ code: "KeyW", ctrlKey: true })).toBe(false);
  expect(await taken({ code: "KeyF", metaKey: true })).toBe(false);
  await page.keyboard.press("Control");
  await game.ticks(5);
  expect(await game.state()).toMatchObject({ y: MIDDLE, shots: 0 });
  expect(await taken({ code: "Space" })).toBe(true);
});

test("on AZERTY the same keys walk, and go by their own labels", async ({ game, page }) => {
  await page.addInitScript(() => {
    const layout = new Map(Object.entries({ KeyW: "z", KeyA: "q", KeyQ: "a", KeyZ: "w" }));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => layout } });
  });
  await game.open();
  await expect(page.locator("#controls").getByText("Z", { exact: true })).toBeVisible();
  await game.play(hall());
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyZ", key: "w" });
  await game.ticks(5);
  expect((await game.state()).y).toBe(MIDDLE);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  await game.until((state) => state.y < MIDDLE);
});

test("in a frame, a click gives the game the keys", async ({ page, baseURL }) => {
  const body = `<input autofocus><iframe src="index.html?embed&map=halls.cub" width="480" height="300"></iframe>`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${baseURL}host.html`);
  const frame = page.frames()[1];
  await frame.waitForFunction(() => window.cubcast?.state().tick > 1);
  await expect(page.locator("body > input")).toBeFocused();
  await frame.locator("#canvas").click();
  const { angle } = await frame.evaluate(() => window.cubcast.state());
  await page.keyboard.down("ArrowRight");
  await frame.waitForFunction((angle) => Math.abs(window.cubcast.state().angle - angle) > 10, angle);
});

// Smoke tests of the other ways in: emrun, as `make run` uses it, and Firefox.

import { spawn } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { test as testWithoutChromium } from "@playwright/test";
import type { ElementHandle } from "puppeteer-core";
import { SITE_URL } from "./support/environment.ts";
import { launchFirefox } from "./support/firefox.ts";
import { expect, firstPixel, test } from "./support/fixtures.ts";
import { freePort } from "./support/host.ts";
import { cub, type Files, ROOM, TEXTURES, TO_THE_MEDAL } from "./support/maps.ts";

function writeMap(text: string, more: Files = {}): string[] {
  return Object.entries({ "mine.cub": text, ...TEXTURES, ...more }).map(([name, content]) => {
    writeFileSync(test.info().outputPath(name), content);
    return test.info().outputPath(name);
  });
}

test("through emrun, MAP= starts on that map with its textures and its game.cubcast", async ({
  game,
  allowed,
}) => {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  allowed.origins.push(origin);
  const env = {
    ...process.env,
    PORT: String(port),
    MAP: writeMap(cub(ROOM.with(2, "100x001")), { "game.cubcast": "DEF x wall west.xpm\n" })[0],
    DISPLAY: "",
    WAYLAND_DISPLAY: "",
  };
  const server = spawn("tools/site/serve", { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  let output = "";
  server.stdout.on("data", (text) => (output += text));
  try {
    await expect
      .poll(() =>
        fetch(`${origin}/index.html`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    await game.open(output.match(/http:\S+/)?.[0]);
    await game.until((state) => state.map === "mine.cub" && state.tick > 1);
    expect(await game.pixel()).toEqual([0, 0, 255]);
  } finally {
    if (server.pid) process.kill(-server.pid);
    rmSync(`build/run/${port}`, { recursive: true, force: true });
  }
});

testWithoutChromium("@firefox plays a built-in level, and wins an uploaded map", async () => {
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => void errors.push(String(error)));
    page.on("console", (message) => void (message.type() === "error" && errors.push(message.text())));
    const state = () => page.evaluate(() => window.cubcast.state());

    await page.goto(`${SITE_URL}?map=campus-1`);
    await expect.poll(async () => (await state()).frames).toBeGreaterThan(3);
    const input = (await page.$("#pick-files")) as ElementHandle<HTMLInputElement>;
    await input.uploadFile(...writeMap(cub(TO_THE_MEDAL)));
    await expect.poll(state).toMatchObject({ map: "mine.cub", screen: "playing" });

    const clip = { x: 200, y: 200, width: 1, height: 1 };
    await expect.poll(async () => firstPixel(await page.screenshot({ clip }))).toEqual([0, 0, 255]);

    await page.keyboard.down("KeyW");
    await expect
      .poll(() => page.evaluate(() => document.querySelector("dialog h2")?.textContent))
      .toBe("You won");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

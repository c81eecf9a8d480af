// Smoke tests of the other ways in: emrun, as `make run` uses it, and Firefox.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test as testWithoutChromium } from "@playwright/test";
import type { ElementHandle } from "puppeteer-core";
import { PORT, SITE_URL } from "./support/environment.ts";
import { launchFirefox } from "./support/firefox.ts";
import { expect, test } from "./support/fixtures.ts";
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
  const origin = `http://127.0.0.1:${PORT + 1}`;
  allowed.origins.push(origin);
  const env = {
    ...process.env,
    PORT: String(PORT + 1),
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

    const wall = async () => {
      const png = await page.screenshot({
        encoding: "base64",
        clip: { x: 200, y: 200, width: 1, height: 1 },
      });
      return page.evaluate(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context?.drawImage(image, 0, 0);
        return context?.getImageData(0, 0, 1, 1).data.join();
      }, `data:image/png;base64,${png}`);
    };
    await expect.poll(wall).toBe("0,0,255,255");

    await page.keyboard.down("KeyW");
    await expect
      .poll(() => page.evaluate(() => document.querySelector("dialog h2")?.textContent))
      .toBe("You won");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

// `make tutorial`: builds the template game with the editor's controls, takes the pictures of docs/tutorial.md on the
// way, publishes the game, and plays that zip to its end in a frame on another origin.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "../../tests/e2e/support/fixtures.ts";
import { gameIn } from "../../tests/e2e/support/published.ts";
import { Designer } from "./designer.ts";
import { beginGame, buildCistern, buildMarket, buildRoofs } from "./game.ts";
import { Player } from "./player.ts";

const TEMPLATE = "web/src/editor/templates/game";
const PUBLISHED = "build/saffron-web.zip";
const JPEG = { type: "jpeg", quality: 50 } as const;

test("build and publish", async ({ page }) => {
  const designer = new Designer(page);
  const shoot = async (name: string) => {
    await page.mouse.move(0, 0);
    await page.screenshot({ ...JPEG, path: `docs/tutorial/${name}.jpg` });
  };
  await beginGame(designer);
  for (const build of [buildMarket, buildCistern, buildRoofs]) {
    await build(designer, shoot);
    await expect(designer.problems).toContainText("Ready to play");
  }
  await designer.button("Publish").click();
  writeFileSync(PUBLISHED, await designer.download(designer.button("Download the zip")));
  await page.keyboard.press("Escape");
  await designer.button("Back to the front page").click();
  const files = unzipSync(await designer.download(designer.button("Download Saffron")));
  rmSync(TEMPLATE, { recursive: true });
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(`${TEMPLATE}/${path}`), { recursive: true });
    writeFileSync(`${TEMPLATE}/${path}`, bytes);
  }
});

test("play the zip", async ({ page, startHost }) => {
  const [host, portal] = [await startHost(), await startHost()];
  const site = unzipSync(readFileSync(PUBLISHED));
  const frameTag = `<iframe src="${host.upload("/saffron/", site)}" width="800" height="450"></iframe>`;
  await page.clock.install();
  await page.goto(portal.upload("/", { "index.html": `<link rel="icon" href="data:,">${frameTag}` }));
  const frame = page.frames()[1];
  const game = gameIn(page, frame);
  const player = new Player(page, game);
  await game.ready();
  await page.locator("iframe").screenshot({ ...JPEG, quality: 75, path: "docs/tutorial/title.jpg" });
  await game.button("Settings").click();
  await frame.getByLabel("Mode").selectOption("Easier");
  await page.keyboard.press("Escape");

  await game.button("Play").click();
  await player.win(async () => {
    await player.walk("16,4 16,12 4,12");
    await player.hold(["Space"], 4);
    await player.walk("16,12 16,4 21,4 21,5");
  });
  await game.button("Next level").click();
  await player.win(async () => {
    await player.walk("10,3 10,12 8,10 6,7");
    await player.shoot(135, 28, 32);
    await player.walk("10,8 10,3");
    await player.hold(["Digit1"], 20);
    await player.shoot(90, 2, 8);
    await player.walk("24,3");
  });
  await game.button("Next level").click();
  await player.win(async () => {
    // The level gives only the lantern, so the bellows have been carried.
    expect((await game.state()).weapons).toBe(2);
    await player.hold(["Digit1"], 20);
    await player.walk("3,4 3,6 7,6");
    await player.hold([], 170);
    await player.walk("9,6");
    await player.shoot(84, 0, 2);
    await player.shoot(90, 0, 8);
    await player.walk("8,6");
    await player.hold(["Digit2"], 20);
    await player.shoot(90, 12, 14);
    await player.walk("23,6");
  });
  await game.button("See the ending").click();
  await game.screen("intro");
  await page.keyboard.press("Escape");
  await expect(frame.getByRole("dialog", { name: "The end" })).toContainText("Made in the cubcast editor");
});

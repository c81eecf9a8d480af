// The site on a plain static server: with no network, and across a new release.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { test as base, expect, Game } from "./support/fixtures.ts";
import { type Host, siteFiles } from "./support/host.ts";

const test = base.extend<{ site: Host }>({
  serviceWorkers: "allow",
  site: async ({ startHost }, use) => {
    const host = await startHost();
    host.upload("/", siteFiles());
    await use(host);
  },
});

async function install(game: Game, site: Host): Promise<void> {
  await game.open(`${site.origin}/?map=maze`);
  await game.screen("playing");
  await game.pause();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
}

const md5 = (text: string) => createHash("md5").update(text).digest("hex");
const releaseOf = (page: Page) => page.locator("html").getAttribute("data-release");

async function publish(site: Host): Promise<void> {
  const old = await readFile("dist/index.html", "utf8");
  const html = old.replace("<html", '<html data-release="new"');
  site.files.set("/index.html", html);
  site.files.set("/sw.js", (await readFile("dist/sw.js", "utf8")).replace(md5(old), md5(html)));
}

const lookForRelease = (page: Page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

test("after one visit, the campaign, the converter, the editor and your own maps need no server", async ({
  game,
  page,
  site,
}) => {
  await install(game, site);
  await game.play(undefined, "mine.cub");
  await game.pause();
  await game.button("Quit").click();
  await expect(page.locator("#my-maps")).toContainText("mine");
  site.stop();

  await game.open(`${site.origin}/?map=medina-5`);
  await game.screen("playing");
  await game.open(site.origin);
  await game.button("Images to XPM").click();
  await game.choose("Choose images", "web/public/icon-192.png");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("1 XPM ready");
  await page.keyboard.press("Escape");
  await page.locator("#my-maps .card > button").first().click();
  await game.until((state) => state.map === "mine.cub" && state.screen === "playing");
  await game.pause();
  await game.button("Edit").click();
  await game.screen("editor");
});

test("a new release waits for the game to end, and for other tabs to close", async ({
  game,
  page,
  site,
  context,
}) => {
  await install(game, site);
  await publish(site);
  await lookForRelease(page);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");

  const other = new Game(await context.newPage());
  await other.open(site.origin);
  expect(await releaseOf(other.page)).toBeNull();
  await other.page.close();
  expect(await game.state()).toMatchObject({ screen: "paused", map: "maze.cub" });
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held?.length)).toBe(1);

  await game.button("Quit").click();
  // If the old worker was serving the home page's pictures, the browser waits for it to stop, which it does not
  // do by itself under a debugger.
  const session = await context.newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await expect(async () => {
    try {
      await expect(page.locator("html")).toHaveAttribute("data-release", "new", { timeout: 5000 });
    } catch (error) {
      await session.send("ServiceWorker.stopAllWorkers");
      throw error;
    }
  }).toPass({ timeout: 30_000 });
});

test("make run's worker clears out a release that was kept at the same address", async ({
  game,
  page,
  site,
}) => {
  await install(game, site);
  await publish(site);
  site.files.set("/sw.js", await readFile("tools/site/no_offline.js", "utf8"));
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("html")).toHaveAttribute("data-release", "new");
});

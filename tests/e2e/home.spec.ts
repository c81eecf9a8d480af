// The home page, and the addresses that lead past it.

import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.ts";

test("Play opens the first episode with its intro, and later offers to continue", async ({ game, page }) => {
  await game.open();
  await game.button("Play").click();
  await game.screen("intro");
  await page.keyboard.press("Escape");
  await game.screen("playing");
  expect((await game.state()).map).toBe("tide-1.cub");

  await game.open("./?map=medina-2");
  await game.screen("playing");
  await game.open();
  await game.button("Continue").click();
  await game.screen("playing");
  expect((await game.state()).map).toBe("medina-2.cub");
});

test("every level has a card with a picture, and Back leads home", async ({ game, page }) => {
  await game.open();
  await expect(page.locator(".episode .card")).toHaveCount(
    readdirSync("maps").filter((name) => /^(?!arena).*-\d\.cub$/.test(name)).length,
  );
  for (const picture of await page.locator(".levels img").all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
  }
  await page.locator("#plain-maps button").first().click();
  await game.screen("playing");
  await page.goBack();
  await game.screen("menu");
  await expect(page.getByRole("heading", { name: "Plain maps" })).toBeInViewport();
});

test("?map= starts a first level without its intro, and names the maps if it knows none", async ({
  game,
  page,
}) => {
  await game.open("./?map=campus-1.cub");
  await game.screen("playing");
  await expect(page.locator(".controls-hint")).toContainText("WASD walk");
  await page.keyboard.press("KeyW");
  await expect(page.locator(".controls-hint")).toHaveCount(0);
  await game.open("./?map=<b>nowhere");
  await expect(page.getByRole("alert")).toContainText(/no built-in map named “<b>nowhere”.*campus-1, /);
});

test("?embed shows the game alone", async ({ game, page }) => {
  await game.open("./?embed&map=maze");
  await game.screen("playing");
  await expect(page.locator("#home")).toBeHidden();
  await game.pause();
  await expect(game.button("Quit")).toHaveCount(0);
  await expect(game.button("Open in cubcast")).toBeVisible();
});

test("?bench fills a table", async ({ game, page }) => {
  await game.open("./?bench=96x54");
  await expect(page.getByRole("row").nth(2).getByRole("cell")).toHaveText([
    /classic|full/,
    ...Array(5).fill(/^\d+\.\d\d$/),
    ...Array(2).fill(/^[\d.]+×$|too quick/),
  ]);
  await game.expectAccessible();
});

test("a seed gives the same random map twice, and it plays", async ({ game, page }) => {
  await game.open();
  await game.button("Random map").click();
  await game.expectAccessible();
  const save = async (seed: string) => {
    await page.getByLabel("Seed").fill(seed);
    return String(await game.download(game.button("Download the .cub")));
  };
  const [other, first, second] = [await save("8"), await save("7"), await save("7")];
  expect(second).toBe(first);
  expect(other).not.toBe(first);
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await game.screen("playing");
  expect((await game.state()).map).toBe("medina-7.cub");
});

test("from a file, the page says that it needs a server", async ({ page, allowed }) => {
  allowed.errors.push(/CORS|ERR_FAILED/);
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.getByText("cubcast needs a web server.")).toBeInViewport();
});

test("a browser without wasm SIMD is told so", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("SIMD");
  await expect(page.getByText("cubcast needs a web server.")).toBeHidden();
});

test("the page runs no script but its own", async ({ game, page, allowed }) => {
  allowed.errors.push(/Content Security Policy/);
  await game.open();
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
  });
  await expect(page).toHaveTitle("cubcast");
});

test("a download that fails says so, and can be tried again", async ({ game, page, allowed }) => {
  allowed.errors.push(/ERR_FAILED/);
  await page.route("**/*medina-*.pack", (route) => route.abort());
  await game.open("./?map=medina-2");
  const alert = page.getByRole("alert").filter({ hasText: "Part of the game could not be downloaded" });
  await expect(alert).toBeVisible();
  await page.unrouteAll();
  await alert.getByRole("button", { name: "Try again" }).click();
  await game.screen("playing");
});

test("a plain maze is not said to be winnable", async ({ game, page }) => {
  await game.open();
  await game.button("Random map").click();
  await expect(page.getByRole("dialog")).toContainText("It can be won");
  await page.getByLabel("Theme").selectOption("maze");
  await expect(page.getByRole("dialog")).toContainText("has no goal");
});

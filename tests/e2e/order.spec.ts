// Things done twice, or in the middle of something else.

import { readFileSync } from "node:fs";
import { packLink } from "../../web/src/link/link.ts";
import { expect, test } from "./support/fixtures.ts";
import { cub, ROOM, TEXTURES, TO_THE_MEDAL } from "./support/maps.ts";

test("a double click acts once", async ({ game, page }) => {
  await game.open("./?map=halls");
  await game.screen("playing");
  await game.pause();
  await game.button("Settings").dblclick();
  await game.button("Close").click();
  await expect(page.locator("dialog > h2")).toHaveText(["Paused"]);
  await game.button("Retry").click();

  await game.play();
  await game.pause();
  await game.button("Quit").click();
  const copies = page.getByRole("button", { name: /^Delete test/ });
  await game.button("Duplicate test").dblclick();
  await game.button("Delete test (2)").click();
  await expect(copies).toHaveCount(1);
});

test("a dialog pauses the game, the menu follows late files, and a notice leaves the keys alone", async ({
  game,
  page,
}) => {
  await game.open();
  await game.play(cub(ROOM.with(1, "10x0001")), "test.cub", {});
  await game.button("Your game's art").click();
  await game.screen("paused");
  await game.button("Close").click();
  const menu = page.getByRole("dialog", { name: "Paused" });
  await expect(menu).toContainText("Missing: ");
  await game.upload(TEXTURES);
  await expect(menu).toContainText("Added 4 files");
  await expect(menu).not.toContainText("Missing: ");

  await game.button("Resume").click();
  await game.upload({ "empty.cub": "" });
  await game.button("Dismiss").click();
  await game.hold("KeyW", ({ y }) => y < 3);
});

test("a map that is given during a link's question wins, and the address lets go of the link", async ({
  game,
  page,
}) => {
  const map = "maps/campus-1.cub";
  const run = new Uint8Array(readFileSync("tests/replays/campus-1.cubrec"));
  await game.open(`./#${await packLink({ map, files: new Map([[map, new Uint8Array()]]), run })}`);
  await game.button("Watch it").waitFor();
  await game.play();
  await game.ticks(30);
  expect((await game.state()).map).toBe("test.cub");
  expect(new URL(page.url()).hash).toBe("");
});

test("a link that is opened again starts again", async ({ game, page }) => {
  const files = new Map([["a.cub", new TextEncoder().encode(cub(TO_THE_MEDAL))]]);
  await game.open(`./#${await packLink({ map: "a.cub", files })}`);
  await game.screen("playing");
  await game.hold("KeyW", ({ screen }) => screen === "won");
  await page.goto(page.url());
  await game.screen("playing");
});

test("a frame with no map to play offers a way on", async ({ game }) => {
  await game.open("./?embed&map=nowhere");
  await expect(game.button("Open in cubcast")).toBeVisible();
  await game.expectAccessible();
});

// "Images to XPM". What the conversion does to pixels is tested in C.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { drop } from "./support/files.ts";
import { expect, test } from "./support/fixtures.ts";

async function downloadOf(page: Page, button: Locator): Promise<[name: string, bytes: Buffer]> {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

/** 4×2 pixels: red on the left, and transparent on the right. */
async function halfRed(page: Page, type: string): Promise<Buffer> {
  const address = await page.evaluate((type) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4, height: 2 });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = "red";
    context.fillRect(0, 0, 2, 2);
    return canvas.toDataURL(type, 1);
  }, type);
  expect(address).toContain(type);
  return Buffer.from(address.split(",")[1], "base64");
}

test("images become XPMs, follow the choices, and come singly or as a zip", async ({ page, game }) => {
  await game.open();
  await game.button("Images to XPM").click();
  const dialog = page.getByRole("dialog", { name: "Images to XPM" });
  const status = dialog.getByRole("status");
  await game.choose("Choose images", [
    { name: "wall.png", mimeType: "image/png", buffer: await halfRed(page, "image/png") },
    { name: "wall.webp", mimeType: "image/webp", buffer: await halfRed(page, "image/webp") },
    { name: "<b>cut.png", mimeType: "image/png", buffer: (await halfRed(page, "image/png")).subarray(0, 40) },
  ]);
  await expect(status).toHaveText("2 XPMs ready. 1 file refused.");
  await expect(dialog.getByRole("listitem").last()).toContainText(/<b>cut\.png.*cut short/);
  await game.expectAccessible();

  await dialog.getByLabel("Colours").fill("9000");
  await expect(status).toContainText("Colours takes a number from 2 to 8100");
  await expect(game.button("Download all")).toBeDisabled();
  await dialog.getByLabel("Colours").fill("16");
  await dialog.getByLabel("Crop to a square").check();
  const [name, zip] = await downloadOf(page, game.button("Download all"));
  const xpms = Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]);
  const square = expect.stringContaining('"2 2 2 1",\n". c #FF0000",\n", c None",\n".,",\n".,"\n');
  expect(name).toBe("textures.zip");
  expect(xpms).toEqual([
    ["wall.xpm", square],
    ["wall-2.xpm", square],
  ]);

  await game.button("Remove wall.png").click();
  await dialog.getByLabel("Size").fill("64x32");
  const [single, bytes] = await downloadOf(page, game.button("Download the XPM of wall.webp"));
  expect(single).toBe("wall.xpm");
  expect(String(bytes)).toContain('"64 32 2 1"');
});

test("a drop on the dialog is converted, and closing it ends the worker", async ({ page, game }) => {
  await game.open();
  await game.button("Images to XPM").click();
  await expect(game.button("Choose images")).toBeFocused();
  await drop(page, `${process.cwd()}/docs/tide.jpg`);
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText(
    "tide.xpm1120×630, 8100 colours",
  );
  expect(page.workers()).toHaveLength(1);
  await page.keyboard.press("Escape");
  await expect.poll(() => page.workers()).toHaveLength(0);
});

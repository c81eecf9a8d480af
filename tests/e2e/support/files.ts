// Gives the page real files and folders from the disk.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, type Game, test } from "./fixtures.ts";
import type { Files } from "./maps.ts";

export const RED = [255, 0, 0];
export const TEAL = [0, 128, 128];

/** Returns the top folder of the first file. */
export function writeFolder(files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(test.info().outputPath(path)), { recursive: true });
    writeFileSync(test.info().outputPath(path), content);
  }
  return join(test.info().outputDir, Object.keys(files)[0].split("/")[0]);
}

/** A drop from the desktop, as the browser itself delivers it. */
export async function drop(page: Page, ...files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 99,
      y: 99,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

export async function expectWall(game: Game, color: number[]): Promise<void> {
  await expect.poll(() => game.pixel()).toEqual(color);
}

export const pickFolder = (game: Game, folder: string) => game.choose("Choose a folder", folder);

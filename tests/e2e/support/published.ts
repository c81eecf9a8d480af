// Published games.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Frame, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { Game } from "./fixtures.ts";
import type { Files } from "./maps.ts";

/** What `make package GAME=` gives for this folder. */
export function packageFolder(folder: string): Files {
  execFileSync(process.execPath, ["build/publish/command.mjs", `--zip-in=${dirname(folder)}`, folder]);
  return unzipSync(readFileSync(`${folder}-web.zip`));
}

/** A frame does all that a game needs of a page, but for the keyboard. */
export const gameIn = (page: Page, frame: Frame) =>
  new Game(Object.assign(frame, { keyboard: page.keyboard }) as never);

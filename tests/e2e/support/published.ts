// Published games, and a plain static host for them.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, extname } from "node:path";
import type { Frame, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { Game } from "./fixtures.ts";
import type { Files } from "./maps.ts";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export const unzipFile = (path: string): Files => unzipSync(readFileSync(path));

/** What `make package GAME=` gives for this folder. */
export function packageFolder(folder: string): Files {
  execFileSync(process.execPath, ["build/publish/command.mjs", `--zip-in=${dirname(folder)}`, folder]);
  return unzipFile(`${folder}-web.zip`);
}

/** A frame does all that a game needs of a page, but for the keyboard. */
export const gameIn = (page: Page, frame: Frame) =>
  new Game(Object.assign(frame, { keyboard: page.keyboard }) as never);

export class Host {
  private readonly files = new Map<string, string | Uint8Array>();
  private readonly server = createServer(({ url = "" }, response) => {
    const path = new URL(url, this.origin).pathname.replace(/\/$/, "/index.html");
    const content = this.files.get(path);
    response.writeHead(content ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(content);
  });
  origin = "";

  async start(): Promise<this> {
    await new Promise<void>((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  /** In place of all that was in the folder, which has a slash at each end. Returns its address. */
  upload(folder: string, files: Files): string {
    for (const path of this.files.keys()) if (path.startsWith(folder)) this.files.delete(path);
    for (const [path, content] of Object.entries(files)) this.files.set(folder + path, content);
    return this.origin + folder;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}

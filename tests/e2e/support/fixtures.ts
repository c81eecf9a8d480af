// Playwright's `test`, which here also fails on any error in the page and any request to another host,
// and `game`, which drives the page as a player does.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import {
  type BrowserContext,
  test as base,
  expect,
  type FileChooser,
  type Locator,
  type Page,
} from "@playwright/test";
import type Axe from "axe-core";
import { strToU8, zipSync } from "fflate";
import sharp from "sharp";
import type { GameState, PlayerState, Screen } from "#api";
import { SITE_URL } from "./environment.ts";
import { Host } from "./host.ts";
import { cub, type Files, TEXTURES } from "./maps.ts";

export { expect };

export type State = GameState & { players: PlayerState[] };

declare global {
  interface Window {
    axe: typeof Axe;
    engineMemory: WebAssembly.Memory;
  }
}

export function zip(files: Files): Buffer {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** The red, green and blue at a picture's top left. */
export async function firstPixel(png: Uint8Array): Promise<number[]> {
  return [...(await sharp(png).raw().toBuffer()).subarray(0, 3)];
}

/** In the pages that are opened from now on. */
export async function denyWebGl(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const real = HTMLCanvasElement.prototype.getContext;
    const getContext = function (this: HTMLCanvasElement, type: string, options: object) {
      return type === "2d" ? real.call(this, type, options) : null;
    };
    Object.assign(HTMLCanvasElement.prototype, { getContext });
  });
}

export class Game {
  constructor(readonly page: Page) {}

  /** Visits the site, with a query or fragment if given, and waits for the engine. */
  async open(address = "./"): Promise<void> {
    await this.page.goto(address);
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.page.locator("html[data-ready]").waitFor({ state: "attached" });
  }

  /** Puts the engine's memory in `window.engineMemory`. Call it before `open`. */
  async spyOnEngine(): Promise<void> {
    await this.page.addInitScript(() => {
      for (const name of ["instantiate", "instantiateStreaming"] as const) {
        const real = WebAssembly[name] as (
          ...values: unknown[]
        ) => Promise<{ instance?: WebAssembly.Instance }>;
        const spy = async (...values: unknown[]) => {
          const result = await real(...values);
          const { exports } = result.instance ?? (result as WebAssembly.Instance);
          for (const item of Object.values(exports))
            if (item instanceof WebAssembly.Memory) window.engineMemory = item;
          return result;
        };
        Object.assign(WebAssembly, { [name]: spy });
      }
    });
  }

  /** Left to itself, the resolution follows the machine's load. Call it before `open`. */
  async fixResolution(): Promise<void> {
    await this.page.addInitScript(() =>
      localStorage.setItem("cubcast.settings", JSON.stringify({ version: 1, engine: { resolution: 1 } })),
    );
  }

  state(): Promise<State> {
    return this.page.evaluate(() => window.cubcast.state());
  }

  async until(what: (state: State) => boolean): Promise<void> {
    await expect
      .poll(async () => what(await this.state()), { intervals: [20], message: `${what}` })
      .toBe(true);
  }

  async screen(screen: Screen): Promise<void> {
    await expect.poll(async () => (await this.state()).screen, { intervals: [20] }).toBe(screen);
  }

  /** Waits for more ticks, or for the run to end. */
  async ticks(count: number): Promise<void> {
    const { tick } = await this.state();
    await this.until((state) => state.tick >= tick + count || state.screen !== "playing");
  }

  /** Holds a key for a number of ticks, or until something is so. */
  async hold(key: string, until: number | ((state: State) => boolean)): Promise<void> {
    await this.page.keyboard.down(key);
    await (typeof until === "number" ? this.ticks(until) : this.until(until));
    await this.page.keyboard.up(key);
  }

  /** Gives loose files or a zip to the page's file input. */
  async upload(files: Files): Promise<void> {
    const payloads = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    }));
    await this.page.locator("#pick-files").setInputFiles(payloads);
  }

  /** Uploads a map with `TEXTURES` and waits until it is on the screen. */
  async play(text = cub(), name = "test.cub", files = TEXTURES): Promise<void> {
    await this.upload({ [name]: text, ...files });
    await this.until((state) => state.map === name && state.screen === "playing" && state.tick > 1);
  }

  async pause(): Promise<void> {
    await this.page.keyboard.press("KeyP");
    await expect(this.page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  }

  /** From the best map of several, which plays at once, to their list. */
  async allMaps(): Promise<void> {
    await this.page.getByRole("status").getByRole("button", { name: "All maps" }).click();
    await this.screen("menu");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The red, green and blue that the screen shows at a place in the canvas, given from 0 to 1. */
  async pixel(across = 0.5, down = 0.48): Promise<number[]> {
    const box = await this.page.locator("#canvas").boundingBox();
    if (!box) throw new Error("The canvas is not showing.");
    const clip = { x: box.x + box.width * across, y: box.y + box.height * down, width: 1, height: 1 };
    return firstPixel(await this.page.screenshot({ clip }));
  }

  /** Clicks, and returns what the browser saves. */
  async download(trigger: Locator): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), trigger.click()]);
    return readFileSync(await download.path());
  }

  /** Presses a button that opens the system's file picker, and picks these. */
  async choose(name: string, files: Parameters<FileChooser["setFiles"]>[0]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(name).click()]);
    await chooser.setFiles(files);
  }

  /** Fails if axe-core finds anything on the screen that is showing. */
  async expectAccessible(): Promise<void> {
    await this.page.evaluate(
      readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
    );
    const found = await this.page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.cancel();
      const { violations } = await window.axe.run();
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    });
    expect(found).toEqual([]);
  }
}

/** A test that provokes an error or calls another server adds to these. */
export interface Allowed {
  errors: RegExp[];
  origins: string[];
}

interface Fixtures {
  game: Game;
  allowed: Allowed;
  /** Off unless a test asks, since with no GPU it is most of the work. */
  webgl: boolean;
  /** Puts another browser context under the same watch, with the same `webgl`. */
  watch: (context: BrowserContext) => Promise<void>;
  startHost: () => Promise<Host>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  allowed: ({}, use) => use({ errors: [], origins: [new URL(SITE_URL).origin] }),
  webgl: [false, { option: true }],
  watch: [
    async ({ context, allowed, webgl }, use) => {
      const errors: string[] = [];
      const requests: URL[] = [];
      const watch = async (watched: BrowserContext) => {
        watched.on("weberror", (error) => errors.push(String(error.error().stack)));
        watched.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        watched.on("request", (request) => requests.push(new URL(request.url())));
        if (!webgl) await denyWebGl(watched);
      };
      await watch(context);
      await use(watch);
      expect(errors.filter((error) => !allowed.errors.some((pattern) => pattern.test(error)))).toEqual([]);
      const foreign = requests.filter(
        (url) => /^http/.test(url.protocol) && !allowed.origins.includes(url.origin),
      );
      expect(foreign.map(String)).toEqual([]);
    },
    { auto: true },
  ],
  startHost: async ({ allowed }, use) => {
    const hosts: Host[] = [];
    await use(async () => {
      const host = new Host();
      hosts.push(host);
      await host.start();
      allowed.origins.push(host.origin);
      return host;
    });
    for (const host of hosts) host.stop();
  },
  game: ({ page }, use) => use(new Game(page)),
});

// Drives the editor, the share dialog and My maps as their user does.

import type { Browser, BrowserContext, Locator, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { expect, Game } from "./fixtures.ts";

export const WIDE = { width: 960, height: 540 };

export type Cell = [x: number, y: number];

export class Editor extends Game {
  readonly grid = this.page.getByRole("application", { name: "Map grid" });
  readonly textBox = this.page.getByRole("textbox", { name: "Map text" });
  readonly problems = this.page.getByRole("region", { name: "Problems" });

  async makeMap(): Promise<void> {
    await this.open();
    await this.button("Make a map").click();
    await this.page.getByRole("button", { name: /^An empty room/ }).click();
    await this.screen("editor");
  }

  /** Plays a map with the test textures, and opens it from the pause menu. */
  async edit(text: string): Promise<void> {
    await this.open();
    await this.play(text);
    await this.pause();
    await this.page.getByRole("dialog").getByRole("button", { name: "Edit", exact: true }).click();
    await this.screen("editor");
  }

  /** CodeMirror shows only the lines near its window, which is enough for a small map. */
  lines(): Promise<string[]> {
    return this.page.locator(".cm-line").allTextContents();
  }

  async expectRows(...rows: string[]): Promise<void> {
    await expect.poll(async () => (await this.lines()).filter((line) => /^ *1/.test(line))).toEqual(rows);
  }

  async saved(): Promise<void> {
    await expect(this.page.getByText("Saved", { exact: true })).toBeVisible();
  }

  tool(name: string): Promise<void> {
    return this.page.getByRole("region", { name: "Tools" }).getByRole("button", { name }).click();
  }

  brush(name: string): Locator {
    return this.page
      .getByRole("group", { name: "Brushes" })
      .getByRole("button", { name: new RegExp(`^${name}`) });
  }

  /** The cell that the grid names for a point of the window. */
  async cellAt(x: number, y: number): Promise<Cell> {
    await this.page.mouse.move(x, y);
    const [across, down] = ((await this.page.locator(".grid-status").textContent()) ?? "").split(",");
    return [Number.parseInt(across, 10), Number.parseInt(down, 10)];
  }

  /** Finds a cell as a user does: by moving toward it until the grid names it. All in the page, which is quicker. */
  pointOf(cell: Cell): Promise<Cell> {
    return this.grid.evaluate(async (grid, cell) => {
      // A grid that has just changed size follows in the next frame.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const box = grid.getBoundingClientRect();
      const low = [box.left, box.top];
      const high = [box.right, box.bottom - 50];
      for (let tries = 0; tries < 10; tries++) {
        const point: Cell = [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2];
        grid.dispatchEvent(new PointerEvent("pointermove", { clientX: point[0], clientY: point[1] }));
        const status = document.querySelector(".grid-status")?.textContent ?? "";
        const found = status.split(",", 2).map((number) => Number.parseInt(number, 10));
        if (`${found}` === `${cell}`) return point;
        for (const axis of [0, 1])
          if (found[axis] !== cell[axis]) (found[axis] < cell[axis] ? low : high)[axis] = point[axis];
      }
      throw new Error(`Cell ${cell} is out of sight.`);
    }, cell);
  }

  /** With one cell, this is a click. */
  async drag(...cells: Cell[]): Promise<void> {
    const points: Cell[] = [];
    for (const cell of cells) points.push(await this.pointOf(cell));
    await this.page.mouse.move(...points[0]);
    await this.page.mouse.down();
    for (const point of points.slice(1)) await this.page.mouse.move(...point);
    await this.page.mouse.up();
  }

  /** Drops a file as from the desktop. */
  async drop(selector: string, name: string, content: Uint8Array | string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      { name, bytes: [...Buffer.from(content)] },
    );
    await this.page.dispatchEvent(selector, "drop", { dataTransfer });
  }

  /** Presses "Share" and reads the link. */
  async shareLink(name = "Share"): Promise<string> {
    await this.button(name).click();
    return this.page.getByLabel("Share link").inputValue();
  }

  /** The files of the zip that a button gives, as text. */
  async downloadZip(trigger: Locator): Promise<Record<string, string>> {
    const files = Object.entries(unzipSync(await this.download(trigger)));
    return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
  }

  /** The names in My maps, in order. */
  myMaps(): Locator {
    return this.page.getByRole("region", { name: "My maps" }).locator("li strong");
  }
}

/** Someone else: a browser profile that has never seen the site. */
export async function stranger(
  browser: Browser,
  page: Page,
  watch: (context: BrowserContext) => Promise<void>,
) {
  const context = await browser.newContext({ viewport: page.viewportSize(), serviceWorkers: "block" });
  await watch(context);
  return new Editor(await context.newPage());
}

/** A texture of random colours, which no compression shrinks much. */
export function noiseXpm(side: number, seed = 1): string {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 8;
  };
  const symbols = [..."abcdefghijklmnopqrstuvwxyz"];
  const colors = symbols.map((symbol) => `${symbol} c #${next().toString(16).padStart(6, "0")}`);
  const rows = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => symbols[(next() >> 8) % 26]).join(""),
  );
  const strings = [`${side} ${side} 26 1`, ...colors, ...rows].map((string) => `"${string}"`);
  return `/* XPM */\nstatic char *noise[] = {\n${strings.join(",\n")}\n};\n`;
}

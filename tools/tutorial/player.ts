// Plays with the keyboard. The page's clock stands still between presses, so a slow machine plays as a quick one does.

import type { Page } from "@playwright/test";
import type { Game } from "../../tests/e2e/support/fixtures.ts";
import { cellsOf } from "./designer.ts";

const TICK_MS = 1000 / 60;
/** The game drops the rest of a longer frame. */
const LONGEST_FRAME = 14;
const DEGREES_A_TICK = 2.417;
const CELLS_A_TICK = 0.06;
const NEAR = 0.3;
const PATIENCE = 60;

export class Player {
  constructor(
    private readonly page: Page,
    private readonly game: Game,
  ) {}

  async hold(keys: string[], ticks: number): Promise<void> {
    const { keyboard, clock } = this.page;
    for (const key of keys) await keyboard.down(key);
    for (let left = ticks; left > 0; left -= LONGEST_FRAME)
      await clock.fastForward(Math.round(Math.min(left, LONGEST_FRAME) * TICK_MS));
    for (const key of keys) await keyboard.up(key);
  }

  /** In degrees clockwise from north. */
  async face(heading: number): Promise<void> {
    const turn = ((heading - (await this.game.state()).angle + 900) % 360) - 180;
    const ticks = Math.round(Math.abs(turn) / DEGREES_A_TICK);
    if (ticks > 0) await this.hold([turn < 0 ? "ArrowLeft" : "ArrowRight"], ticks);
  }

  /** Fires along a heading, and to each side of it in turn. */
  async shoot(heading: number, spread: number, bursts: number): Promise<void> {
    for (let burst = 0; burst < bursts; burst++) {
      await this.face(heading + spread * [0, -1, 0, 1][burst % 4]);
      await this.hold(["KeyF"], 2 * LONGEST_FRAME);
    }
  }

  /** Through the middles of these cells. What is in the way gets used, and then shot at. */
  async walk(cells: string): Promise<void> {
    for (const [column, row] of cellsOf(cells)) {
      let last = Number.POSITIVE_INFINITY;
      for (let steps = 0; ; steps++) {
        const { x, y, screen } = await this.game.state();
        const [east, south] = [column + 0.5 - x, row + 0.5 - y];
        const distance = Math.hypot(east, south);
        if (screen === "won" || distance < NEAR) break;
        if (screen !== "playing" || steps > PATIENCE)
          throw new Error(`The player is ${screen} at ${x}, ${y}, short of ${column}, ${row}.`);
        await this.face((Math.atan2(east, -south) * 180) / Math.PI);
        if (last - distance < 0.02) await this.hold(["Space", "KeyF"], 2 * LONGEST_FRAME);
        await this.hold(["KeyW"], Math.min(Math.ceil(distance / CELLS_A_TICK), 2 * LONGEST_FRAME));
        last = distance;
      }
    }
  }

  /** Plays a level from its story to its result. */
  async win(route: () => Promise<void>): Promise<void> {
    const { page, game } = this;
    await game.screen("intro");
    await page.keyboard.press("Escape");
    await game.screen("playing");
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
    await route();
    await page.clock.resume();
    await game.screen("won");
  }
}

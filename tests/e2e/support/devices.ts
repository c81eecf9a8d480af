// Fingers, a gamepad and a hidden tab, none of which Playwright has.

import type { CDPSession, Page } from "@playwright/test";
import type { GameState as State } from "#api";
import { cub } from "./maps.ts";

/** Room to walk for a while in any direction from the middle, facing north. */
export function hall(...more: string[]): string {
  const floor = `1${"0".repeat(61)}1`;
  const half = ["1".repeat(63), ...Array<string>(30).fill(floor)];
  return cub([...half, `${floor.slice(0, 31)}N${floor.slice(32)}`, ...half.toReversed()], ...more);
}
export const MIDDLE = 31.5;

/** The shorter turn from one heading to another, in degrees; clockwise is positive. */
export function turned(from: Pick<State, "angle">, to: Pick<State, "angle">): number {
  return ((to.angle - from.angle + 540) % 360) - 180;
}

export const PHONE = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };

/** Real touch events, several fingers at once. */
export class Fingers {
  readonly #points = new Map<number, { id: number; x: number; y: number }>();

  private constructor(readonly session: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Lands the finger, or moves it if it is down. */
  async at(id: number, x: number, y: number): Promise<void> {
    const type = this.#points.has(id) ? "touchMove" : "touchStart";
    this.#points.set(id, { id, x, y });
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.#points.values()] });
  }

  async lift(id: number): Promise<void> {
    const point = this.#points.get(id);
    this.#points.delete(id);
    if (point)
      await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [point] });
  }

  async tap(id: number, x: number, y: number): Promise<void> {
    await this.at(id, x, y);
    await this.lift(id);
  }
}

/** The middle of one of the touch controls' buttons. */
export async function touchButton(page: Page, name: string): Promise<[x: number, y: number]> {
  const box = await page.locator(".touch").getByRole("button", { name, exact: true }).boundingBox();
  if (!box) throw new Error(`${name} is not showing.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export const PAD = { a: 0, b: 1, rightTrigger: 7, start: 9, up: 12, down: 13, right: 15 };

/** A standard gamepad, as the browser would report it. */
export class Pad {
  constructor(readonly page: Page) {}

  async plug(connected = true): Promise<void> {
    await this.page.evaluate((connected) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const gamepad = {
        id: "Pad",
        index: 0,
        mapping: "standard",
        timestamp: 0,
        connected,
        buttons,
        axes: [0, 0, 0, 0],
      };
      navigator.getGamepads = () => [connected ? (gamepad as unknown as Gamepad) : null];
      dispatchEvent(
        Object.assign(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"), { gamepad }),
      );
    }, connected);
    await animationFrames(this.page, 2);
  }

  /** Left across and down, then right across and down. */
  async sticks(...axes: number[]): Promise<void> {
    await this.page.evaluate((axes) => void Object.assign(navigator.getGamepads()[0] ?? {}, { axes }), axes);
    await animationFrames(this.page, 2);
  }

  async press(button: number): Promise<void> {
    for (const pressed of [true, false]) {
      await this.page.evaluate(
        ({ button, pressed }) =>
          void Object.assign(navigator.getGamepads()[0]?.buttons[button] ?? {}, { pressed }),
        { button, pressed },
      );
      await animationFrames(this.page, 2);
    }
  }
}

export async function animationFrames(page: Page, count: number): Promise<void> {
  await page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}

export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** How many animation frames the page asks for by itself while ten go by. */
export function framesAskedFor(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const real = requestAnimationFrame;
    for (let i = 0; i < 2; i++) await new Promise(real);
    let asked = 0;
    window.requestAnimationFrame = (callback) => {
      asked++;
      return real(callback);
    };
    for (let i = 0; i < 10; i++) await new Promise(real);
    window.requestAnimationFrame = real;
    return asked;
  });
}

export async function takeLock(page: Page): Promise<void> {
  await page.mouse.click(320, 200);
  await page.waitForFunction(() => document.pointerLockElement?.id === "canvas");
}

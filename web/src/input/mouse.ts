// Unlocked, a drag with the left button only turns, and a still click only takes the lock.
// Locked, the mouse looks, the left button fires and the right one uses, and the wheel switches weapons.

import type { Action } from "#api";
import type { Engine } from "../engine/engine.ts";

const DEGREES_A_COUNT = 0.1;
const DEGREES_A_DRAGGED_PIXEL = 0.2;
const STILL_PIXELS = 4;
/** A touchpad sends a stream of small turns, which must not spin through the weapons. */
const WHEEL_REST_MILLISECONDS = 120;
const BUTTON_ACTIONS: Record<number, Action | undefined> = { 0: "fire", 1: "switch", 2: "use" };

export function attachMouse(engine: Engine): void {
  const { canvas } = engine;
  const lock = new PointerLock(engine);
  let drag: { x: number; y: number; travelled: number } | null = null;

  canvas.addEventListener("mousedown", (event) => {
    canvas.focus({ preventScroll: true });
    const action = BUTTON_ACTIONS[event.button];
    if (action && (lock.held || engine.screen === "intro")) engine.api.press("mouse", action, true);
    else if (event.button === 0) drag = { x: event.clientX, y: event.clientY, travelled: 0 };
  });

  document.addEventListener("mousemove", (event) => {
    if (lock.held) {
      engine.api.look(event.movementX * DEGREES_A_COUNT, event.movementY * DEGREES_A_COUNT);
    } else if (drag && event.buttons & 1) {
      const { clientX: x, clientY: y } = event;
      engine.api.look((x - drag.x) * DEGREES_A_DRAGGED_PIXEL, 0);
      drag = { x, y, travelled: drag.travelled + Math.hypot(x - drag.x, y - drag.y) };
    } else {
      drag = null;
    }
  });

  document.addEventListener("mouseup", (event) => {
    const action = BUTTON_ACTIONS[event.button];
    if (action) engine.api.press("mouse", action, false);
    if (event.button !== 0) return;
    if (drag && drag.travelled < STILL_PIXELS && engine.screen === "playing") lock.take();
    drag = null;
  });

  let wheeledAt = -Infinity;
  const turnWheel = (event: WheelEvent) => {
    // Without the lock, the wheel is left to a page that embeds the game.
    if (engine.screen !== "playing" || event.ctrlKey || !(lock.held || window === top)) return;
    event.preventDefault();
    if (!event.deltaY || event.timeStamp - wheeledAt < WHEEL_REST_MILLISECONDS) return;
    wheeledAt = event.timeStamp;
    engine.api.wheel(event.deltaY > 0);
  };
  canvas.addEventListener("wheel", turnWheel, { passive: false });

  canvas.addEventListener("contextmenu", (event) => engine.inGame && event.preventDefault());
}

/** The lock is held only during play. It is released for a menu, and taken again after it. */
class PointerLock {
  /** Whether to take the lock again when play goes on. */
  private retake = false;
  private releasing = false;

  constructor(private readonly engine: Engine) {
    document.addEventListener("pointerlockchange", () => {
      if (this.held) return this.follow();
      // Escape ends the lock, and the browser keeps that key to itself.
      if (!this.releasing && engine.screen === "playing") {
        this.retake = true;
        engine.api.pause();
      }
      this.releasing = false;
    });
    engine.on("screen", () => queueMicrotask(() => this.follow()));
  }

  get held(): boolean {
    return document.pointerLockElement === this.engine.canvas;
  }

  async take(): Promise<void> {
    const { canvas, settings } = this.engine;
    try {
      await canvas.requestPointerLock({ unadjustedMovement: settings.rawMouse });
    } catch (error) {
      // Any other refusal leaves dragging, and the next click asks again.
      if ((error as Error).name === "NotSupportedError") await canvas.requestPointerLock()?.catch(() => {});
    }
  }

  private follow(): void {
    const { screen } = this.engine;
    if (screen !== "playing" && this.held) {
      this.retake = this.releasing = true;
      document.exitPointerLock();
    }
    if (screen === "playing" && this.retake && !this.held) this.take();
    if (screen === "playing" || screen === "menu" || screen === "editor") this.retake = false;
  }
}

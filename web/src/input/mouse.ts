// Unlocked, a drag with the left button only turns, and a still click only takes the lock.
// Locked, the mouse looks, the left button fires and the right one uses.

import type { Action } from "../engine/index.ts";
import type { Controls } from "./controls.ts";

const DEGREES_A_COUNT = 0.1;
const DEGREES_A_DRAGGED_PIXEL = 0.2;
const STILL_PIXELS = 4;
const BUTTON_ACTIONS: Record<number, Action | undefined> = { 0: "fire", 1: "switch", 2: "use" };

export function attachMouse(controls: Controls): void {
  const { canvas, engine } = controls;
  const lock = new Lock(controls);
  let drag: { x: number; y: number; travelled: number } | null = null;

  canvas.addEventListener("mousedown", (event) => {
    canvas.focus({ preventScroll: true });
    const action = BUTTON_ACTIONS[event.button];
    if (action && (lock.held || engine.screen === "intro")) controls.act("mouse", action, true);
    else if (event.button === 0) drag = { x: event.clientX, y: event.clientY, travelled: 0 };
  });

  document.addEventListener("mousemove", (event) => {
    if (lock.held) {
      controls.look(event.movementX * DEGREES_A_COUNT, event.movementY * DEGREES_A_COUNT);
    } else if (drag && event.buttons & 1) {
      const { clientX: x, clientY: y } = event;
      controls.look((x - drag.x) * DEGREES_A_DRAGGED_PIXEL, 0);
      drag = { x, y, travelled: drag.travelled + Math.hypot(x - drag.x, y - drag.y) };
    } else {
      drag = null;
    }
  });

  document.addEventListener("mouseup", (event) => {
    const action = BUTTON_ACTIONS[event.button];
    if (action) controls.act("mouse", action, false);
    if (event.button !== 0) return;
    if (drag && drag.travelled < STILL_PIXELS && engine.screen === "playing") lock.take();
    drag = null;
  });

  canvas.addEventListener("contextmenu", (event) => controls.inGame && event.preventDefault());
}

/** The lock is held only during play. Menus borrow the pointer, and play takes it back. */
class Lock {
  readonly #controls: Controls;
  #lent = false;
  #releasing = false;

  constructor(controls: Controls) {
    this.#controls = controls;
    const { engine } = controls;

    document.addEventListener("pointerlockchange", () => {
      if (this.held) return this.#follow();
      // Escape ends the lock, and the browser keeps that key to itself.
      if (!this.#releasing && engine.screen === "playing") {
        this.#lent = true;
        engine.pause();
      }
      this.#releasing = false;
    });
    engine.on("screen", () => queueMicrotask(() => this.#follow()));
  }

  get held(): boolean {
    return document.pointerLockElement === this.#controls.canvas;
  }

  async take(): Promise<void> {
    const { canvas, engine } = this.#controls;
    try {
      await canvas.requestPointerLock({ unadjustedMovement: engine.settings.rawMouse });
    } catch (error) {
      // Any other refusal leaves dragging, and the next click asks again.
      if ((error as Error).name === "NotSupportedError") await canvas.requestPointerLock()?.catch(() => {});
    }
  }

  #follow(): void {
    const { screen } = this.#controls.engine;
    if (screen !== "playing" && this.held) {
      this.#lent = this.#releasing = true;
      document.exitPointerLock();
    }
    if (screen === "playing" && this.#lent && !this.held) this.take();
    if (screen === "playing" || screen === "menu" || screen === "editor") this.#lent = false;
  }
}

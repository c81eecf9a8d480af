// Keys, mouse and touch on the game's canvas, and the things that interrupt play. The page listens to them itself,
// in place of SDL, which would take the keys from every field. What they mean is decided in C (src/app).

import type { Engine } from "../engine/index.ts";
import { Controls } from "./controls.ts";
import { attachKeyboard } from "./keyboard.ts";
import { attachMouse } from "./mouse.ts";
import { attachTouch } from "./touch.ts";

export { canBind, keyLabel } from "./keys.ts";

/** Call once. The touch controls go beside the canvas, whose parent must be positioned. */
export function attachInput(engine: Engine): void {
  const controls = new Controls(engine);
  attachKeyboard(controls);
  attachMouse(controls);
  attachTouch(controls);
  attachInterruptions(controls);
  attachSound(controls);
}

function attachInterruptions(controls: Controls): void {
  addEventListener("blur", () => controls.interrupt());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) controls.interrupt();
    controls.setHidden(document.hidden);
  });
  controls.setHidden(document.hidden);
  addEventListener("gamepadconnected", () => controls.noticeGamepad());
}

// Browsers allow sound only after a gesture, and Safari only during one.
function attachSound(controls: Controls): void {
  const start = () => {
    if (controls.inGame && navigator.userActivation?.hasBeenActive !== false) controls.startSound();
  };
  for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"])
    addEventListener(gesture, start, true);
  controls.engine.on("screen", () => navigator.userActivation && start());
}

// Keys, mouse and touch on the game's canvas, and the things that interrupt play. The page listens to them itself,
// in place of SDL, which would take the keys from every field. What they mean is decided in C (src/app).

import type { Engine } from "../engine/engine.ts";
import { afterPaint } from "../ui/paint.ts";
import { attachKeyboard } from "./keyboard.ts";
import { attachMouse } from "./mouse.ts";
import { attachTouch } from "./touch.ts";

/** Call once. The touch controls go beside the canvas, whose parent must be positioned. */
export function attachInput(engine: Engine, settingsEvents: EventTarget): void {
  attachKeyboard(engine, settingsEvents);
  attachMouse(engine);
  attachTouch(engine);
  attachInterruptions(engine);
  attachSound(engine);
}

function attachInterruptions({ api }: Engine): void {
  const interrupt = () => {
    api.releaseAll();
    api.pause();
  };
  addEventListener("blur", interrupt);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) interrupt();
    api.setHidden(document.hidden);
  });
  api.setHidden(document.hidden);
  addEventListener("gamepadconnected", () => api.gamepadConnected());
}

// Browsers allow sound only after a gesture, and Safari only during one.
function attachSound(engine: Engine): void {
  const start = () => {
    if (engine.inGame && navigator.userActivation?.hasBeenActive !== false) engine.api.startSound();
  };
  for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"])
    addEventListener(gesture, start, true);
  // Opening the device can take a tenth of a second, so the picture comes first.
  engine.on("screen", () => navigator.userActivation && afterPaint().then(start));
}

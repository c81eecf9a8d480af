// The game has the keys only while its canvas has the focus, and only those that are bound.

import type { Controls } from "./controls.ts";
import { keyLabel } from "./keys.ts";

export function attachKeyboard(controls: Controls): void {
  const { canvas, engine } = controls;
  canvas.tabIndex = 0;

  const describe = () => controls.describe(keyLabel(engine.settings.bindings.use[0] ?? ""), false);
  describe();

  canvas.addEventListener("keydown", (event) => {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.key === "Meta") controls.release();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "Escape") {
      if (!controls.inGame) return;
      if (!event.repeat) controls.escape();
    } else if (controls.key(event.code, true, event.repeat)) {
      describe();
    } else {
      return;
    }
    // The same press must not also act on the menu that it opens.
    event.preventDefault();
    event.stopPropagation();
  });
  canvas.addEventListener("keyup", (event) => controls.key(event.code, false, false));
  canvas.addEventListener("blur", () => controls.release());

  const focus = () => {
    // A game in a frame waits for a click, and does not take the focus from the page round it.
    if (controls.inGame && (window === top || document.hasFocus())) canvas.focus({ preventScroll: true });
  };
  // After the other listeners, which close the menus that would keep the focus.
  engine.on("screen", () => queueMicrotask(focus));
}

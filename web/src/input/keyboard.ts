// The game has the keys only while its canvas has the focus, and only those that are bound.

import type { Engine } from "../engine/engine.ts";
import { focusUnlessFramed } from "../ui/dom.ts";
import { keyLabel } from "./keys.ts";

export function attachKeyboard(engine: Engine, settingsEvents: EventTarget): void {
  const { canvas } = engine;
  canvas.tabIndex = 0;

  const describe = () => engine.api.describeControls(keyLabel(engine.settings.bindings.use[0] ?? ""), false);
  describe();
  settingsEvents.addEventListener("change", describe);

  canvas.addEventListener("keydown", (event) => {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.key === "Meta") engine.api.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "Escape") {
      if (!engine.inGame) return;
      if (!event.repeat) engine.api.escape();
    } else if (engine.api.key(event.code, true, event.repeat)) {
      describe();
    } else {
      return;
    }
    // The same press must not also act on the menu that it opens.
    event.preventDefault();
    event.stopPropagation();
  });
  canvas.addEventListener("keyup", (event) => engine.api.key(event.code, false, false));
  canvas.addEventListener("blur", () => engine.api.releaseAll());

  // After the other listeners, which close the menus that would keep the focus.
  engine.on("screen", () => queueMicrotask(() => engine.inGame && focusUnlessFramed(canvas)));
}

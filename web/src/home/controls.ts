// The controls, with the keys as they are bound and as this keyboard labels them.

import type { Action } from "#api";
import { engine } from "../engine/instance.ts";
import { keyLabel } from "../input/keys.ts";
import { viewport } from "../shell/views.ts";
import { byId, fill, h } from "../ui/dom.ts";

const WALK: Action[] = ["forward", "left", "back", "right"];
const ROWS: [string, Action[], string?][] = [
  ["Walk", WALK],
  ["Turn", ["turnLeft", "turnRight"], "or the mouse"],
  ["Look up and down", ["lookUp", "lookDown"]],
  ["Sneak", ["sneak"]],
  ["Open a door", ["use"]],
  ["Fire", ["fire"], "or a click"],
  ["Switch weapon", ["switch"], "or 1 to 5, or the wheel"],
  ["Whole map", ["map"]],
  ["Pause", ["pause"], "or Escape"],
];

const TOUCH_ROWS: typeof ROWS = [
  ["Walk", [], "slide your left thumb"],
  ["Sneak", [], "slide it halfway"],
  ["Look", [], "slide your right thumb"],
  ["Open and fire", [], "the buttons on the right"],
];
const TOUCH_HINT = "Slide your left thumb to walk, and your right thumb to look.";
export const byTouch = matchMedia("(pointer: coarse)").matches;

const keys = (actions: Action[]) =>
  actions
    .flatMap((action) => engine.settings.bindings[action].slice(0, 1))
    .map((code) => h("kbd", {}, keyLabel(code)));

export function showControls(): void {
  const rows = (byTouch ? TOUCH_ROWS : ROWS).map(([name, actions, other]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, keys(actions), other)),
  );
  fill(byId("controls"), rows);
}

const keyHint = () => [
  [keys(WALK), " walk · mouse or ", keys(["turnLeft", "turnRight"]), " turn · "],
  [keys(["fire"]), " fire · ", keys(["use"]), " open · ", keys(["pause"]), " menu"],
];

/** A line over the game, until the player first presses a key or touches the screen. */
export function hintAtControls(): void {
  const hint = h("p", { class: "controls-hint" }, byTouch ? TOUCH_HINT : keyHint());
  viewport.append(hint);
  const done = new AbortController();
  done.signal.onabort = () => hint.remove();
  for (const type of ["keydown", "touchstart", "gamepadconnected"]) {
    addEventListener(type, () => done.abort(), { capture: true, signal: done.signal });
  }
  engine.on("screen", (screen) => screen === "playing" || done.abort());
}

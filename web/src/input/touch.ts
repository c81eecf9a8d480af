// A stick that appears under the left thumb, looking with the right, and buttons, all at once.
// Nothing shows until a touch is seen, and a key or a mouse puts it away again.

import type { Action } from "#api";
import type { Engine } from "../engine/engine.ts";
import { weaponBar } from "./weapon-bar.ts";
import "./touch.css";

const STICK_REACH = 52;
const TAP_REACH = 16;
const DEGREES_A_PIXEL = 0.32;
/** A thumb that turns also drifts up and down. */
const TILT_SHARE = 0.35;

type ButtonAction = Action | "skip";

/** Each button's action, name, and picture on a grid of 24. */
const BUTTONS: [ButtonAction, string, string][] = [
  ["pause", "Pause", "M9 6v12M15 6v12"],
  ["skip", "Skip the intro", "M6 6l8 6-8 6zM18 6v12"],
  ["map", "Map", "M4 7l5-2 6 2 5-2v12l-5 2-6-2-5 2zM9 5v12M15 7v12"],
  ["switch", "Switch weapon", "M5 9h13l-3-3M19 15H6l3 3"],
  ["use", "Use", "M4 20h16M7 20V4h10v16M13.5 12v1"],
  ["fire", "Fire", "M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-6 2-9z"],
];

/** What a finger does from landing to lifting. */
interface Gesture {
  move(x: number, y: number): void;
  end(): void;
}

export function attachTouch(engine: Engine): void {
  const { canvas } = engine;
  const overlay = createOverlay();
  const stick = overlay.firstElementChild as HTMLElement;
  const showWeapons = weaponBar(overlay);
  canvas.classList.add("touch-surface");
  canvas.after(overlay);

  const gestures = new Map<number, Gesture>();
  const begin = (event: PointerEvent): Gesture => {
    const { dataset } = event.target as HTMLElement;
    const action = dataset.action as ButtonAction | undefined;
    if (dataset.weapon) return pickWeapon(engine, event, Number(dataset.weapon));
    if (action === "pause" || action === "skip") {
      engine.api.escape();
      return { move() {}, end() {} };
    }
    if (action) return press(engine, event, action);
    if (engine.screen === "intro") return press(engine, event, "use");
    const { left, width } = canvas.getBoundingClientRect();
    const walks = event.clientX < left + width / 2 && !stick.classList.contains("held");
    return walks ? dragStick(engine, event, stick) : swipe(engine, event);
  };
  const end = ({ pointerId }: { pointerId: number }) => {
    gestures.get(pointerId)?.end();
    gestures.delete(pointerId);
  };

  for (const surface of [canvas, overlay] as HTMLElement[]) {
    surface.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse") return;
      canvas.focus({ preventScroll: true });
      gestures.set(event.pointerId, begin(event));
    });
    // Else the touch would come again as a mouse click, or zoom, or select.
    for (const type of ["touchstart", "touchend"])
      surface.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
        passive: false,
      });
  }
  addEventListener("pointermove", (event) =>
    gestures.get(event.pointerId)?.move(event.clientX, event.clientY),
  );
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);

  let touched = false;
  const show = () => {
    overlay.hidden = !touched || !(engine.inGame || engine.screen === "editor");
    overlay.dataset.screen = engine.screen;
  };
  const setTouched = (isTouch: boolean) => {
    if (isTouch) engine.api.describeControls("", true);
    touched = isTouch;
    show();
  };
  addEventListener("pointerdown", (event) => event.pointerType === "mouse" || setTouched(true), true);
  canvas.addEventListener("keydown", () => setTouched(false), true);
  canvas.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && setTouched(false));
  engine.on("screen", show);
  engine.on("frame", () => {
    const weapons = touched ? String(engine.api.state().weapons) : overlay.dataset.weapons;
    if (weapons !== overlay.dataset.weapons) overlay.dataset.weapons = weapons;
    if (touched) showWeapons(engine.api.weapons());
  });
}

function createOverlay(): HTMLElement {
  const overlay = document.createElement("div");
  overlay.className = "touch";
  overlay.hidden = true;
  overlay.dataset.weapons = "0";
  const buttons = BUTTONS.map(
    ([action, name, path]) =>
      `<button type="button" tabindex="-1" data-action="${action}" aria-label="${name}">` +
      `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg></button>`,
  );
  overlay.innerHTML = `<div class="touch-stick"></div>${buttons.join("")}`;
  return overlay;
}

function swipe(engine: Engine, { clientX: lastX, clientY: lastY }: PointerEvent): Gesture {
  return {
    move(x, y) {
      engine.api.look((x - lastX) * DEGREES_A_PIXEL, (y - lastY) * DEGREES_A_PIXEL * TILT_SHARE);
      [lastX, lastY] = [x, y];
    },
    end() {},
  };
}

/** A thumb that slides off a button goes on holding it, and looks: it can fire and aim at once. */
function press(engine: Engine, event: PointerEvent, action: Action): Gesture {
  const button = event.target as HTMLElement;
  button.classList.add("held");
  engine.api.press("touch", action, true);
  return {
    move: swipe(engine, event).move,
    end() {
      button.classList.remove("held");
      engine.api.press("touch", action, false);
    },
  };
}

/** These buttons lie where a thumb looks round, so only a tap picks. */
function pickWeapon(engine: Engine, event: PointerEvent, number: number): Gesture {
  const look = swipe(engine, event);
  let isTap = true;
  return {
    move(x, y) {
      isTap &&= Math.hypot(x - event.clientX, y - event.clientY) < TAP_REACH;
      look.move(x, y);
    },
    end: () => isTap && engine.api.pickWeapon(number),
  };
}

function dragStick(
  engine: Engine,
  { clientX: homeX, clientY: homeY }: PointerEvent,
  stick: HTMLElement,
): Gesture {
  const area = engine.canvas.getBoundingClientRect();
  const move = (x: number, y: number) => {
    // The stick follows a thumb that overshoots, so that turning back answers at once.
    const slack = Math.max(0, 1 - STICK_REACH / Math.hypot(x - homeX, y - homeY));
    homeX += (x - homeX) * slack;
    homeY += (y - homeY) * slack;
    engine.api.walk((x - homeX) / STICK_REACH, (homeY - y) / STICK_REACH);
    stick.style.setProperty("--home", `${homeX - area.left}px ${homeY - area.top}px`);
    stick.style.setProperty("--push", `${x - homeX}px ${y - homeY}px`);
  };
  stick.classList.add("held");
  move(homeX, homeY);
  return {
    move,
    end() {
      stick.classList.remove("held");
      stick.style.removeProperty("--push");
      engine.api.walk(0, 0);
    },
  };
}

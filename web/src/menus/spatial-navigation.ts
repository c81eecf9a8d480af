// Moves through any screen by direction: with a gamepad everywhere, and with the arrow keys in menus and lists.

import type { Navigation } from "#api";
import { engine } from "../engine/instance.ts";
import { currentPage } from "../shell/views.ts";
import { topDialog } from "../ui/dialog.ts";
import type { MenuShell } from "./tools.ts";

type Direction = Exclude<Navigation, "none" | "accept" | "back">;

const STEPS: Record<Direction, [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
const CONTROLS = "button:enabled, a[href], input:enabled, select:enabled, summary";
/** How much further a control seems for being off to the side. */
const SIDEWAYS_COST = 4;

function controls(): HTMLElement[] {
  const all = (topDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS);
  return [...all].filter(
    (control) => control.offsetWidth > 0 && getComputedStyle(control).visibility === "visible",
  );
}

function distance(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [ahead, aside] = x ? [gapX, gapY] : [gapY, gapX];
  const forward = x * (to.left - from.left) + y * (to.top - from.top) > 0;
  return forward && ahead > -2 ? ahead + SIDEWAYS_COST * Math.max(0, aside) : Infinity;
}

function move(direction: Direction): void {
  const all = controls();
  const focused = all.find((control) => control === document.activeElement);
  let nearest = focused ?? all.find((control) => control.matches(".primary")) ?? all[0];
  let least = Infinity;
  const from = focused?.getBoundingClientRect();
  for (const control of from ? all : []) {
    const length = distance(from as DOMRect, control.getBoundingClientRect(), STEPS[direction]);
    if (length < least) [nearest, least] = [control, length];
  }
  nearest?.focus();
}

/** Changes a slider or a list; false for any other control. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && /range|number/.test(control.type)) control.stepUp(step);
  else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function back(shell: MenuShell): void {
  const dialog = topDialog();
  if (dialog?.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
  else if (!dialog && currentPage()) shell.home();
}

function navigate(shell: MenuShell, action: Navigation): void {
  document.documentElement.classList.add("gamepad");
  const focused = document.activeElement as HTMLElement;
  if (action === "back") back(shell);
  else if (action !== "accept" && action !== "none") {
    const [x] = STEPS[action];
    if (!x || !adjust(focused, x)) move(action);
  } else if (!focused.matches(CONTROLS)) move("down");
  else if (!(focused instanceof HTMLSelectElement && adjust(focused, 1))) focused.click();
}

export function startSpatialNavigation(shell: MenuShell): void {
  engine.on("navigate", (action) => navigate(shell, action));
  addEventListener("pointerdown", () => document.documentElement.classList.remove("gamepad"));
  addEventListener("keydown", (event) => {
    const direction = event.key?.replace("Arrow", "").toLowerCase();
    const plain = !event.defaultPrevented && !event.altKey && !event.metaKey;
    if (!plain || !Object.hasOwn(STEPS, direction)) return;
    if (!(event.target as Element).matches?.(":is(.menu, .cards) :is(button, [type=checkbox])")) return;
    event.preventDefault();
    move(direction as Direction);
  });
}

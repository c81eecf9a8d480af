// The table in which every action's keys are changed.

import { ACTION_NAMES, type Action } from "#api";
import { engine } from "../engine/instance.ts";
import { keyLabel } from "../input/keys.ts";
import { applySettings, defaultSettings, settings } from "../shell/stores.ts";
import { h } from "../ui/dom.ts";

const NAMES: Record<Action, string> = {
  forward: "Forward",
  back: "Back",
  left: "Step left",
  right: "Step right",
  turnLeft: "Turn left",
  turnRight: "Turn right",
  lookUp: "Look up",
  lookDown: "Look down",
  sneak: "Sneak",
  use: "Open or use",
  fire: "Fire",
  switch: "Next weapon",
  switchBack: "Previous weapon",
  map: "Whole map",
  pause: "Pause",
};
const SLOTS = ["first", "second"];
const HELP = "Choose a key, then press the new one. Delete clears it, and Escape leaves it as it was.";

export function keyTable(): HTMLElement {
  const status = h("p", { class: "muted", "aria-live": "polite" }, HELP);
  const painters: (() => void)[] = [];
  let waiting: HTMLElement | undefined;
  const waitOn = (control: HTMLElement | undefined) => {
    waiting = control;
    for (const paint of painters) paint();
  };

  const capture = (event: KeyboardEvent, action: Action, slot: number) => {
    if (event.code === "Tab") return;
    event.preventDefault();
    const code = event.code === "Delete" ? undefined : event.code;
    if (event.repeat) return;
    if (code && code !== "Escape" && !engine.api.canBind(code)) {
      status.textContent = `${keyLabel(code)} belongs to the browser. Press another key.`;
      return;
    }
    const earlierOwner =
      code === "Escape" ? undefined : settings.bind(defaultSettings.bindings, action, slot, code);
    applySettings();
    status.textContent =
      earlierOwner && code ? `${keyLabel(code)} was taken from “${NAMES[earlierOwner]}”.` : HELP;
    waitOn(undefined);
  };

  const slotButton = (action: Action, slot: number) => {
    const control = h("button", { type: "button", class: "small" });
    let captured = false;
    control.onclick = () => waitOn(control);
    control.onblur = () => waiting === control && waitOn(undefined);
    control.addEventListener("keydown", (event) => {
      captured = waiting === control;
      if (captured) capture(event, action, slot);
    });
    // Letting go of a Space that has just been bound would press the button again.
    control.addEventListener("keyup", (event) => captured && event.preventDefault());
    painters.push(() => {
      const code = engine.settings.bindings[action][slot];
      if (waiting === control) control.focus(); // Safari does not focus a clicked button
      control.textContent = waiting === control ? "Press…" : code ? keyLabel(code) : "none";
      control.classList.toggle("muted", !code);
      control.setAttribute("aria-pressed", String(waiting === control));
      control.setAttribute("aria-label", `${NAMES[action]}, ${SLOTS[slot]} key: ${control.textContent}`);
    });
    return control;
  };

  const rows = ACTION_NAMES.map((action) =>
    h("li", {}, h("span", {}, NAMES[action]), slotButton(action, 0), slotButton(action, 1)),
  );
  waitOn(undefined);
  return h("div", { class: "stack" }, status, h("ul", { class: "keys" }, rows));
}

// A touch button for each weapon, once there are too many to go through with one.

import type { OwnedWeapon } from "#api";
import { fill, h } from "../ui/dom.ts";

const FEWEST = 3;

/** Returns what to call with the player's weapons. It touches the page only when they have changed. */
export function weaponBar(overlay: HTMLElement): (weapons: OwnedWeapon[]) => void {
  const bar = h("div", { class: "touch-weapons" });
  overlay.append(bar);
  let shown = "";
  return (weapons) => {
    const state = JSON.stringify(weapons);
    if (state === shown) return;
    shown = state;
    const buttons = weapons.map(({ number, name, inHand, isEmpty }) => {
      const button = h("button", { type: "button", tabIndex: -1, "aria-pressed": String(inHand) }, name);
      button.dataset.weapon = String(number);
      button.classList.toggle("empty", isEmpty);
      return button;
    });
    fill(bar, weapons.length >= FEWEST && buttons);
  };
}

// Parts of a dialog that follow a party.

import { type Child, fill, h } from "../ui/dom.ts";
import type { Party } from "./party.ts";

/** Calls `show` now, and with each change until the element has left the page. */
export function follow(party: Party, element: HTMLElement, show: () => void): void {
  const onChange = () =>
    element.isConnected ? show() : party.events.removeEventListener("change", onChange);
  show();
  // By then the element has been put into its dialog.
  queueMicrotask(() => party.events.addEventListener("change", onChange));
}

/** A part that is built anew only when what it shows has changed, and then keeps the focus if it can. */
export function live<Shown>(party: Party, read: () => Shown, build: (shown: Shown) => Child): HTMLElement {
  const element = h("div", { class: "live" });
  const nameOf = (control: Element) => control.getAttribute("aria-label") ?? control.textContent;
  let last: string | undefined;
  follow(party, element, () => {
    const shown = read();
    const key = JSON.stringify([shown]);
    if (key === last) return;
    last = key;
    const focused = element.contains(document.activeElement) && nameOf(document.activeElement as Element);
    fill(element, build(shown));
    if (focused === false) return;
    const controls = [...(element.closest("dialog")?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    const same = controls.find((control) => nameOf(control) === focused);
    (same ?? controls.find((control) => control.matches(".primary")) ?? controls[0])?.focus();
  });
  return element;
}

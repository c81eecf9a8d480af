// What the share dialogs have in common.

import "./share.css";
import { button, h } from "../ui/dom.ts";

/** The page's own address, without query or fragment. */
export const pageAddress = () => location.origin + location.pathname;

/** Says so if nobody else could open this page's address. */
export function localWarning(
  advice = "For other people, send a zip, or share from a hosted copy of cubcast.",
): HTMLElement | false {
  const onThisComputer = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(
    location.hostname,
  );
  return (
    onThisComputer &&
    h(
      "p",
      { class: "share-note" },
      `This page is served from ${location.hostname}, so the link works on this computer only. `,
      advice,
    )
  );
}

/** Copies the field's text, or selects it where the browser lets no page copy. The button says which. */
export function copyButton(label: string, field: HTMLInputElement | HTMLTextAreaElement, className?: string) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      element.textContent = "Copied";
    } catch {
      field.focus();
      field.select();
      element.textContent = "Selected: copy it by hand";
    }
    setTimeout(() => element.replaceChildren(label), 3000);
  };
  const element = button(label, copy, className);
  element.setAttribute("aria-live", "polite");
  return element;
}

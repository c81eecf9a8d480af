// `?embed`: the game alone in a frame, with no home page to fall back on.

import { button, h } from "../ui/dom.ts";

export function openInCubcastButton(): HTMLButtonElement {
  const address = new URL(location.href);
  address.searchParams.delete("embed");
  return button("Open in cubcast", () => window.open(address, "_blank", "noopener"));
}

/** Fills a frame whose map was refused or called off. */
export function showEmptyFrame(): void {
  const again = button("Try again", () => location.reload(), "primary");
  const actions = h("div", { class: "row" }, again, openInCubcastButton());
  document.body.append(h("main", { class: "empty-frame" }, h("h1", {}, "No map is playing"), actions));
}

// The system's file and folder pickers. What they give arrives as a "change" event on the document.

import { byId, h } from "./dom.ts";

export function pickFiles(): void {
  byId("pick-files").click();
}

export function pickFolder(): void {
  const input = h("input", { id: "pick-folder", type: "file", webkitdirectory: true, hidden: true });
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}

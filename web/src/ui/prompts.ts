// Asks the user for a name or for files.

import { openDialog } from "./dialog.ts";
import { h } from "./dom.ts";

/** Resolves with undefined if the dialog is dismissed. */
export function askName(title: string, value: string): Promise<string | undefined> {
  const input = h("input", { value, required: true, maxLength: 80, pattern: ".*\\S.*" });
  const form = h(
    "form",
    { method: "dialog", class: "stack" },
    h("label", { class: "stack" }, "Name", input),
    h("div", {}, h("button", { class: "primary", value: "save" }, "Save")),
  );
  const dialog = openDialog(title, form);
  input.select();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? input.value.trim() : undefined));
  });
}

/** Resolves with undefined if none is chosen. */
export function askFile(accept: string): Promise<File | undefined> {
  return new Promise((resolve) => {
    const settle = () => resolve(input.files?.[0]);
    const input: HTMLInputElement = h("input", { type: "file", accept, onchange: settle, oncancel: settle });
    input.click();
  });
}

// Asks the user for a name or for files.

import { openDialog } from "./dialog.ts";
import { h } from "./dom.ts";

/** Resolves with undefined if the dialog is dismissed. */
export function askName(title: string, value: string, maxLength = 80): Promise<string | undefined> {
  const input = h("input", { value, required: true, maxLength, pattern: ".*\\S.*" });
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

/** Resolves with none if the user calls it off. */
export function askFiles(accept: string, multiple = true): Promise<File[]> {
  return new Promise((resolve) => {
    const settle = () => resolve([...(input.files ?? [])]);
    const properties = { type: "file", accept, multiple, onchange: settle, oncancel: settle };
    const input: HTMLInputElement = h("input", properties);
    input.click();
  });
}

export const askFile = async (accept: string): Promise<File | undefined> =>
  (await askFiles(accept, false))[0];

// Modal dialogs on the platform's own <dialog>, which traps focus, closes on Escape and gives focus back.

import { type Child, choiceButtons, h } from "./dom.ts";

export interface DialogOptions {
  class?: string;
  /** Buttons along the bottom. */
  actions?: Child;
  /** False leaves out the close button in the corner. */
  closable?: boolean;
}

/** Sends "open" when a dialog has been shown. */
export const dialogEvents = new EventTarget();

let dialogCount = 0;

/** Shows a dialog, which leaves the page once it is closed. It replaces any of the same title. */
export function openDialog(title: string, body: Child, options: DialogOptions = {}): HTMLDialogElement {
  for (const twin of document.querySelectorAll("dialog")) {
    if (twin.firstChild?.textContent === title) twin.close();
  }
  const id = `dialog-${++dialogCount}`;
  const close = () => dialog.close();
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: options.class, "aria-labelledby": id },
    h("h2", { id }, title),
    h("div", { class: "dialog-body" }, body),
    options.actions !== undefined && h("div", { class: "dialog-actions" }, options.actions),
    options.closable !== false &&
      h("button", { type: "button", class: "dialog-close", "aria-label": "Close", onclick: close }, "×"),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0; // the first button, which has the focus, may be far below the title
  dialogEvents.dispatchEvent(new Event("open"));
  return dialog;
}

/** Resolves with the label that was chosen, or with undefined if none was. The first is the main one. */
export function ask<Label extends string>(
  title: string,
  body: Child,
  labels: readonly Label[],
): Promise<Label | undefined> {
  const actions = choiceButtons(labels.map((label) => [label, () => dialog.close(label)]));
  const dialog = openDialog(title, body, { actions, class: "question" });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(labels.find((label) => label === dialog.returnValue)));
  });
}

export function dismissQuestions(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog.question")) dialog.close();
}

/** The dialog that has the user's attention. */
export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

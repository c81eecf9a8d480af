// A form at the side of the editor. It has no Save: each change is made at once, shows in the grid and the 3D view
// beside it, and is a step of the history.

import "./forms.css";
import { Previews } from "../../art/previews.ts";
import { openDialog } from "../../ui/dialog.ts";
import { type Child, fill, h } from "../../ui/dom.ts";
import { showFailure } from "../../ui/notices.ts";
import type { Draft } from "../draft.ts";

/** It stays in the page while the draft changes, so that it keeps the focus and whatever is being typed. */
export interface Control {
  element: HTMLElement;
  update(): unknown;
}

/** Changes wait for one another, since each starts from the parse of the last. */
let queue: Promise<unknown> = Promise.resolve();

export class Panel {
  readonly previews = new Previews();
  private readonly dialog: HTMLDialogElement;
  private readonly body = h("div", { class: "stack" });
  private controls: Control[] = [];

  /** It takes the place of any other. */
  constructor(
    readonly draft: Draft,
    title: string,
    actions: Child,
  ) {
    document.querySelector<HTMLDialogElement>("dialog.panel")?.close();
    const dialog = openDialog(title, this.body, { class: "panel", actions });
    const update = () => this.update();
    this.dialog = dialog;
    draft.events.addEventListener("loaded", update);
    // A field gives up its text when it loses the focus.
    dialog.addEventListener("cancel", () => (document.activeElement as HTMLElement | null)?.blur());
    dialog.addEventListener("close", () => {
      draft.events.removeEventListener("loaded", update);
      this.previews.close();
    });
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ clientX, clientY, target }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      pressedOutside =
        target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
    });
    dialog.addEventListener("click", ({ target }) => target === dialog && pressedOutside && this.close());
  }

  /** The title gets the focus, since a field would bring up a phone's keyboard. */
  show(controls: Control[]): void {
    this.controls = controls;
    fill(
      this.body,
      controls.map(({ element }) => element),
    );
    this.update();
    const heading = this.dialog.querySelector("h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
  }

  retitle(title: string): void {
    fill(this.dialog.querySelector("h2") as Element, title);
  }

  /** Makes a change once those before it are done. */
  run(change: () => unknown): Promise<unknown> {
    queue = queue
      .then(change)
      .catch(showFailure)
      .then(() => this.update());
    return queue;
  }

  close(): void {
    this.dialog.close();
  }

  private update(): void {
    if (this.dialog.open) for (const control of this.controls) control.update();
  }
}

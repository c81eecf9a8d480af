// Takes the files that are dropped or picked anywhere on the page.

import { dismissQuestions } from "../ui/dialog.ts";

export type Item = File | FileSystemDirectoryEntry;

/** These can be read only while the event lasts. */
function droppedItems(transfer: DataTransfer): Item[] {
  return [...transfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
}

export function listenForFiles(open: (items: Item[]) => unknown): void {
  let lastDrop = Promise.resolve();
  // Each drop waits for the one before, whose project it may belong to, and calls off any question about it.
  const receive = (items: Item[]) => {
    if (items.length === 0) return;
    dismissQuestions();
    const opened = lastDrop.then(() => open(items));
    lastDrop = new Promise((resolve) => opened.finally(resolve));
  };
  const highlight = (on: boolean) => document.documentElement.classList.toggle("dragging", on);
  const hasFiles = (event: DragEvent) =>
    !event.defaultPrevented && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || highlight(false));
  addEventListener("drop", (event) => {
    highlight(false);
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    receive(droppedItems(event.dataTransfer));
  });
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.id.startsWith("pick-")) return;
    receive([...(target.files ?? [])]);
    target.value = ""; // or the same file could not be picked twice
  });
}

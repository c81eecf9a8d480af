// Takes the files that are dropped or picked anywhere on the page.

import { features } from "../features.ts";
import type { Project } from "../project/project.ts";
import { engineStarted } from "../runtime.ts";
import { showFailure, withProgress } from "../ui/notices.ts";
import { mapsOf, shell } from "./index.ts";
import { session } from "./session.ts";
import { currentPage } from "./views.ts";

async function take(project: Project): Promise<void> {
  const page = currentPage();
  if (page?.drop) await page.drop(project);
  else await openDropped(project);
}

/** Files that hold no map go to the one being played. */
export async function openDropped(project: Project): Promise<void> {
  const hasMaps = mapsOf(project).length > 0;
  if (!hasMaps && session && session.map.project.origin !== "builtin") {
    const { map, report } = session;
    await (await import("../check/amend.ts")).addFiles(map.project, project, report.missing);
    return;
  }
  await shell.open(project);
  if (hasMaps) await features.keep(project);
}

function receive(items: (File | FileSystemDirectoryEntry)[]): void {
  if (items.length === 0) return;
  withProgress("Reading your files", async (job) => {
    const [{ gather }] = await Promise.all([import("../project/gather.ts"), engineStarted]);
    return gather(items, job);
  })
    .then(take)
    .catch(showFailure);
}

/** These can be read only while the event lasts. */
function droppedItems(transfer: DataTransfer): (File | FileSystemDirectoryEntry)[] {
  return [...transfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
}

export function listenForFiles(): void {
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

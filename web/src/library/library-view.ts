// The home page's "My maps": a card for each kept project.

import "./library.css";
import { yieldToBrowser } from "../base/job.ts";
import { rankMaps } from "../shell/best-map.ts";
import type { Shell } from "../shell/shell.ts";
import { thumbnail } from "../shell/thumbnail.ts";
import { storageProblem } from "../storage/library.ts";
import { type Entry, editedPaths, listEntries, onChange, setPicture } from "../storage/library-db.ts";
import { button, fill, h, imageOf } from "../ui/dom.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { askFile } from "../ui/prompts.ts";
import { attempt, storedCard, unsavedCard } from "./cards.ts";
import { exportAll, importAll, isPersistent, library } from "./instance.ts";

const EMPTY_NOTE = "Maps that you make or open stay here, in this browser.";
const EVICTION_NOTE =
  "This browser may clear its storage when it is short of space, and Safari does after seven days without a visit. " +
  "Save a copy of each map that has none elsewhere, or export them all.";

async function drawPicture(entry: Entry): Promise<Blob | null> {
  const project = await library.open(entry.id);
  await yieldToBrowser();
  const { best } = await rankMaps(project);
  return (best && (await thumbnail({ project, path: best }))) || null;
}

async function importZip(): Promise<void> {
  const zip = await askFile(".zip");
  if (!zip) return;
  const { listZip } = await import("../project/zip.ts");
  await importAll(zip.name, new Map(await withProgress("Importing", (job) => listZip(zip, zip.name, job))));
}

class LibraryView {
  private readonly list = h("ul", { class: "cards my-maps" });
  private readonly note = h("p", { class: "muted" });
  private readonly exportAll = button("Export all", attempt(exportAll), "small");
  /** By what they show, so that a card which has not changed keeps its focus and picture. */
  private cards = new Map<string, HTMLElement>();
  private stale = true;
  private visible = true;
  private pictures: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly shell: Shell,
    element: HTMLElement,
  ) {
    const badge = shell.showBadge;
    const actions = [this.exportAll, button("Import", attempt(importZip), "small")];
    const row = h("div", { class: "row" }, actions, button("Play badge for a README", badge, "small"));
    const body = h("div", { class: "stack" }, this.note, this.list, row);
    fill(element, body);
    // Drawing a picture would make a game or an edit stutter, so the list rests while it is hidden.
    new ResizeObserver(([{ contentRect }]) => {
      this.visible = contentRect.width > 0;
      this.refresh();
    }).observe(body);
    onChange(() => {
      this.stale = true;
      this.refresh();
    });
  }

  async refresh(): Promise<void> {
    if (!this.stale || !this.visible) return;
    this.stale = false;
    let entries: Entry[] = [];
    let atRisk: Entry[] = [];
    try {
      entries = await listEntries();
      atRisk = (await isPersistent()) ? [] : entries.filter((entry) => editedPaths(entry).length > 0);
      const isEmpty = entries.length + library.unsaved.size === 0;
      this.note.textContent = isEmpty ? EMPTY_NOTE : atRisk.length > 0 ? EVICTION_NOTE : "";
    } catch (error) {
      this.note.textContent = `${storageProblem(error)} You can still play, edit and download maps.`;
    }
    this.note.hidden = !this.note.textContent;
    const keyOf = (entry: Entry) => `${entry.id} ${entry.revision} ${atRisk.includes(entry)} ${entry.name}`;
    this.cards = new Map(
      entries.map((entry) => [
        keyOf(entry),
        this.cards.get(keyOf(entry)) ??
          storedCard(this.shell, entry, this.picture(entry), atRisk.includes(entry)),
      ]),
    );
    const cards = [
      ...[...library.unsaved].map((project) => unsavedCard(this.shell, project)),
      ...this.cards.values(),
    ];
    for (const old of [...this.list.children]) if (!cards.includes(old as HTMLElement)) old.remove();
    for (const [index, card] of cards.entries())
      if (this.list.children[index] !== card) this.list.insertBefore(card, this.list.children[index] ?? null);
    this.list.hidden = this.exportAll.hidden = cards.length === 0;
  }

  private picture(entry: Entry): HTMLElement {
    const frame = h("span", { class: "card-picture" });
    const show = (picture: Blob | null) => fill(frame, picture ? imageOf(picture) : "Has errors");
    const draw = async () => {
      if (!this.visible) {
        for (const [key, card] of this.cards) if (card.contains(frame)) this.cards.delete(key);
        this.stale = true;
        return;
      }
      const picture = await drawPicture(entry);
      show(picture);
      await setPicture(entry, picture);
    };
    // A card works without its picture, and opening it reports whatever went wrong here.
    if (entry.picture === undefined) this.pictures = this.pictures.then(draw).catch(() => {});
    else show(entry.picture);
    return frame;
  }
}

export function showLibrary(shell: Shell, element: HTMLElement): Promise<void> {
  return new LibraryView(shell, element).refresh();
}

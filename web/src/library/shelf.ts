// The front door's "My maps": a card for each kept project.

import "./shelf.css";
import { features } from "../features.ts";
import { thumbnail } from "../project/picture.ts";
import { isMap, Project } from "../project/project.ts";
import type { Shell } from "../shell/shell.ts";
import { ask } from "../ui/dialog.ts";
import { button, fill, h, imageOf } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { breathe, showAlert, showFailure, showToast, withProgress } from "../ui/notices.ts";
import { askFile, askName } from "../ui/prompts.ts";
import { count } from "../ui/words.ts";
import { discard, downloadProject, keep, keepEdit, openKept, storageProblem, unsaved } from "./keep.ts";
import {
  addEntry,
  deleteEntry,
  type Entry,
  listEntries,
  onChange,
  readEntry,
  renameEntry,
  setPicture,
} from "./store.ts";

/** In a folder of test maps most are broken on purpose; the search for a picture gives up after these. */
const PICTURE_TRIES = 12;

/** A click's handler that reports its own failure. */
const attempt = (action: () => Promise<unknown>) => () =>
  action().catch((error) => {
    if (error instanceof DOMException && error.name !== "AbortError") showAlert(storageProblem(error));
    else showFailure(error);
  });

async function drawPicture(entry: Entry): Promise<Blob | null> {
  const project = await openKept(entry.id);
  for (const path of project.maps().slice(0, PICTURE_TRIES)) {
    await breathe();
    const picture = await thumbnail({ project, path });
    if (picture) return picture;
  }
  return null;
}

async function rename(entry: Entry): Promise<void> {
  const name = await askName("Rename", entry.name);
  if (name) await renameEntry(entry.id, name);
}

async function duplicate({ id, name }: Entry): Promise<void> {
  await addEntry(name, (await readEntry(id)).files);
}

async function remove({ id, name }: Entry): Promise<void> {
  const project = await openKept(id);
  // Undo must not lean on the stored files, which are about to go.
  const copy = new Project(name, "made");
  for (const path of project.files.keys()) copy.write(path, await project.read(path));
  await deleteEntry(id);
  showToast(`Deleted “${name}”.`, { label: "Undo", run: () => keepEdit(copy) })
    .querySelector("button")
    ?.focus();
}

async function importZip(): Promise<void> {
  const zip = await askFile(".zip");
  if (!zip) return;
  const { importLibrary } = await import("./archive.ts");
  const added = await withProgress("Importing", (job) => importLibrary(zip, job));
  showToast(added ? `Added ${count(added, "project")} to My maps.` : "My maps already holds all of these.");
}

class Shelf {
  private readonly list = h("ul", { class: "cards shelf" });
  private readonly note = h("p", { class: "muted" });
  private readonly exportAll = button(
    "Export all",
    attempt(async () => (await import("./archive.ts")).exportLibrary()),
    "small",
  );
  /** By what they show, so that a card which has not changed keeps its focus and picture. */
  private cards = new Map<string, HTMLElement>();
  private stale = true;
  private visible = true;
  private pictures: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly shell: Shell,
    element: HTMLElement,
  ) {
    const badge = attempt(async () => (await import("../share/badge.ts")).showBadge());
    const actions = [this.exportAll, button("Import", attempt(importZip), "small")];
    const row = h("div", { class: "row" }, actions, button("Play badge for a README", badge, "small"));
    const body = h("div", { class: "stack" }, this.note, this.list, row);
    fill(element, body);
    // Drawing a picture would make a game or an edit stutter, so the shelf rests while it is hidden.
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
    try {
      entries = await listEntries();
      this.note.textContent =
        entries.length + unsaved.size ? "" : "Maps that you make or open stay here, in this browser.";
    } catch (error) {
      this.note.textContent = `${storageProblem(error)} You can still play, edit and download maps.`;
    }
    this.note.hidden = !this.note.textContent;
    const keyOf = ({ id, revision, name }: Entry) => `${id} ${revision} ${name}`;
    this.cards = new Map(
      entries.map((entry) => [keyOf(entry), this.cards.get(keyOf(entry)) ?? this.card(entry)]),
    );
    const cards = [...[...unsaved].map((project) => this.unsavedCard(project)), ...this.cards.values()];
    for (const old of [...this.list.children]) if (!cards.includes(old as HTMLElement)) old.remove();
    for (const [index, card] of cards.entries())
      if (this.list.children[index] !== card) this.list.insertBefore(card, this.list.children[index] ?? null);
    this.list.hidden = this.exportAll.hidden = cards.length === 0;
  }

  private picture(entry: Entry): HTMLElement {
    const frame = h("span", { class: "shelf-picture" });
    const show = (picture: Blob | null) => fill(frame, picture ? imageOf(picture) : "Needs mending");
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

  private card(entry: Entry): HTMLElement {
    const { id, name } = entry;
    const maps = [...entry.digests.keys()].filter(isMap);
    const date = new Date(entry.changed).toLocaleDateString(undefined, { dateStyle: "medium" });
    const detail = h("small", { class: "muted" }, maps.length > 1 && `${count(maps.length, "map")} · `, date);
    const open = attempt(async () => this.shell.open(await openKept(id)));
    return h(
      "li",
      { class: "card" },
      button([this.picture(entry), h("strong", {}, name), detail], open),
      h(
        "div",
        { class: "row" },
        maps.length === 1 && this.editButton(name, maps[0], () => openKept(id)),
        iconButton(
          "rename",
          `Rename ${name}`,
          attempt(() => rename(entry)),
        ),
        iconButton(
          "duplicate",
          `Duplicate ${name}`,
          attempt(() => duplicate(entry)),
        ),
        iconButton(
          "download",
          `Download ${name}`,
          attempt(async () => downloadProject(await openKept(id))),
        ),
        iconButton(
          "delete",
          `Delete ${name}`,
          attempt(() => remove(entry)),
        ),
      ),
    );
  }

  private unsavedCard(project: Project): HTMLElement {
    const { name } = project;
    const maps = project.maps();
    const drop = async () => {
      const answer = await ask(`Discard “${name}”?`, "It is not stored, so this cannot be undone.", [
        "Keep it",
        "Discard",
      ]);
      if (answer === "Discard") discard(project);
    };
    const label = [
      h("span", { class: "shelf-picture warning" }, "Not saved"),
      h("strong", {}, name),
      h("small", { class: "muted" }, "Gone when this tab closes"),
    ];
    return h(
      "li",
      { class: "card" },
      button(
        label,
        attempt(() => this.shell.open(project)),
      ),
      h(
        "div",
        { class: "row" },
        maps.length === 1 && this.editButton(name, maps[0], async () => project),
        iconButton(
          "redo",
          `Try again to save ${name}`,
          async () => (await keep(project)) || showToast("It still cannot be saved."),
        ),
        iconButton(
          "download",
          `Download ${name}`,
          attempt(() => downloadProject(project)),
        ),
        iconButton("delete", `Discard ${name}`, drop),
      ),
    );
  }

  private editButton(name: string, path: string, open: () => Promise<Project>): HTMLElement {
    const onclick = attempt(async () => features.edit(this.shell, { project: await open(), path }));
    return h("button", { type: "button", class: "small", "aria-label": `Edit ${name}`, onclick }, "Edit");
  }
}

export function showShelf(shell: Shell, element: HTMLElement): Promise<void> {
  return new Shelf(shell, element).refresh();
}

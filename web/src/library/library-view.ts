// The home page's "My maps": a card for each kept project.

import "./library.css";
import type { GameInfo } from "#api";
import { isCancellation } from "../base/errors.ts";
import { yieldToBrowser } from "../base/job.ts";
import { baseName, GAME_FILE, isMap } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import { fileOf, Project } from "../project/project.ts";
import { rankMaps } from "../shell/best-map.ts";
import type { Shell } from "../shell/shell.ts";
import { thumbnail } from "../shell/thumbnail.ts";
import { storageProblem } from "../storage/library.ts";
import {
  addEntry,
  deleteEntry,
  type Entry,
  editedPaths,
  listEntries,
  onChange,
  readEntry,
  renameEntry,
  setPicture,
} from "../storage/library-db.ts";
import { ask } from "../ui/dialog.ts";
import { button, field, fill, h, imageOf } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { showAlert, showFailure, showToast } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { askFile, askName } from "../ui/prompts.ts";
import { downloadProject, exportAll, importAll, isPersistent, library } from "./instance.ts";

const EMPTY_NOTE = "Maps that you make or open stay here, in this browser.";
const EVICTION_NOTE =
  "This browser may clear its storage when it is short of space, and Safari does after seven days without a visit. " +
  "Save a copy of each map that has none elsewhere, or export them all.";

/** A click's handler that reports its own failure. */
const attempt = (action: () => Promise<unknown>) => () =>
  action().catch((error) => {
    if (error instanceof DOMException && !isCancellation(error)) showAlert(storageProblem(error));
    else showFailure(error);
  });

/** What its game.cubcast says, if that lists levels. */
async function gameOf(project: Project): Promise<GameInfo | undefined> {
  const path = project.projectFiles.find((file) => baseName(file) === GAME_FILE);
  const game = path && engine.api.game(await engine.mounts.loadText({ project, path }));
  return game && game.levels.length > 0 ? game : undefined;
}

async function drawPicture(entry: Entry): Promise<Blob | null> {
  const project = await library.open(entry.id);
  await yieldToBrowser();
  const { best } = await rankMaps(project);
  return (best && (await thumbnail({ project, path: best }))) || null;
}

async function rename(entry: Entry): Promise<void> {
  const name = await askName("Rename", entry.name);
  if (name) await renameEntry(entry.id, name);
}

async function duplicate({ id, name }: Entry): Promise<void> {
  const { entry, files } = await readEntry(id);
  await addEntry(name, { files, edited: editedPaths(entry), isNamed: entry.isNamed });
}

async function remove({ id, name }: Entry): Promise<void> {
  const project = await library.open(id);
  // Undo must not lean on the stored files, which are about to go.
  const copy = Object.assign(new Project(name, "made"), { isNamed: project.isNamed });
  for (const path of project.paths) copy.update([[path, fileOf(await project.read(path))]]);
  for (const path of project.edited) copy.edited.add(path);
  await deleteEntry(id);
  showToast(`Deleted “${name}”.`, { label: "Undo", run: () => library.save(copy) })
    .querySelector("button")
    ?.focus();
}

async function importZip(): Promise<void> {
  const zip = await askFile(".zip");
  if (!zip) return;
  const { listZip } = await import("../project/zip.ts");
  await importAll(zip.name, new Map(await withProgress("Importing", (job) => listZip(zip, zip.name, job))));
}

/** Undefined if the user calls it off. */
async function chooseMap(project: Project): Promise<string | undefined> {
  const { name, maps } = project;
  const first = maps.length === 1 ? maps[0] : (await gameOf(project))?.first;
  if (first) return first;
  const select = h(
    "select",
    {},
    maps.map((path) => h("option", { value: path }, path)),
  );
  return (await ask(`Edit a map of ${name}`, field("Map", select), ["Edit"])) && select.value;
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
        this.cards.get(keyOf(entry)) ?? this.card(entry, atRisk.includes(entry)),
      ]),
    );
    const cards = [
      ...[...library.unsaved].map((project) => this.unsavedCard(project)),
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

  private card(entry: Entry, isOnlyCopy: boolean): HTMLElement {
    const { id, name } = entry;
    const maps = [...entry.digests.keys()].filter(isMap);
    const date = new Date(entry.changed).toLocaleDateString(undefined, { dateStyle: "medium" });
    const what = h("span", {}, maps.length > 1 && `${count(maps.length, "map")} · `);
    const detail = h("small", { class: "muted" }, what, date);
    const showGame = (game?: GameInfo) =>
      game && fill(what, `Game · ${count(game.levels.filter(({ path }) => path).length, "level")} · `);
    if ([...entry.digests.keys()].some((path) => baseName(path) === GAME_FILE))
      library
        .open(id)
        .then(gameOf)
        .then(showGame, () => {}); // it stays a card of maps
    const publish = attempt(async () => this.shell.publish(await library.open(id)));
    const open = attempt(async () => this.shell.open(await library.open(id)));
    const download = attempt(async () => downloadProject(await library.open(id)));
    const save = h(
      "button",
      { type: "button", class: "small", "aria-label": `Save a copy of ${name}`, onclick: download },
      "Save a copy",
    );
    return h(
      "li",
      { class: "card" },
      button([this.picture(entry), h("strong", {}, name), detail], open),
      isOnlyCopy &&
        h("p", { class: "only-copy" }, h("span", { class: "warning" }, "No copy elsewhere"), save),
      h(
        "div",
        { class: "row" },
        this.editButton(name, () => library.open(id)),
        h(
          "button",
          { type: "button", class: "small", "aria-label": `Publish ${name}`, onclick: publish },
          "Publish",
        ),
      ),
      h(
        "div",
        { class: "row" },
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
        iconButton("download", `Download ${name}`, download),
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
    const discard = async () => {
      const answer = await ask(`Discard “${name}”?`, "It is not stored, so this cannot be undone.", [
        "Keep it",
        "Discard",
      ]);
      if (answer === "Discard") library.discard(project);
    };
    const label = [
      h("span", { class: "card-picture warning" }, "Not saved"),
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
        this.editButton(name, async () => project),
        iconButton(
          "redo",
          `Try again to save ${name}`,
          async () => (await library.save(project)) || showToast("It still cannot be saved."),
        ),
        iconButton(
          "download",
          `Download ${name}`,
          attempt(() => downloadProject(project)),
        ),
        iconButton("delete", `Discard ${name}`, discard),
      ),
    );
  }

  private editButton(name: string, open: () => Promise<Project>): HTMLElement {
    const onclick = attempt(async () => {
      const project = await open();
      const path = await chooseMap(project);
      if (path) await this.shell.edit({ project, path });
    });
    return h("button", { type: "button", class: "small", "aria-label": `Edit ${name}`, onclick }, "Edit");
  }
}

export function showLibrary(shell: Shell, element: HTMLElement): Promise<void> {
  return new LibraryView(shell, element).refresh();
}

// A project's card in "My maps", and what its buttons do.

import type { GameInfo } from "#api";
import { isCancellation } from "../base/errors.ts";
import { isGameFile, isMap } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import { fileOf, Project } from "../project/project.ts";
import type { Shell } from "../shell/shell.ts";
import { storageProblem } from "../storage/library.ts";
import {
  addEntry,
  deleteEntry,
  type Entry,
  editedPaths,
  readEntry,
  renameEntry,
} from "../storage/library-db.ts";
import { ask } from "../ui/dialog.ts";
import { button, field, fill, h, rowButton } from "../ui/dom.ts";
import { type IconName, iconButton } from "../ui/icons.ts";
import { showAlert, showFailure, showToast } from "../ui/notices.ts";
import { askName } from "../ui/prompts.ts";
import { downloadProject, library } from "./instance.ts";

/** A click's handler that reports its own failure. */
export const attempt = (action: () => Promise<unknown>) => () =>
  action().catch((error) => {
    if (error instanceof DOMException && !isCancellation(error)) showAlert(storageProblem(error));
    else showFailure(error);
  });

/** What its game.cubcast says, if that lists levels. */
async function gameOf(project: Project): Promise<GameInfo | undefined> {
  const path = project.projectFiles.find(isGameFile);
  const game = path && engine.api.game(await engine.mounts.loadText({ project, path }));
  return game && game.levels.length > 0 ? game : undefined;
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

function editButton(shell: Shell, name: string, open: () => Promise<Project>): HTMLElement {
  const edit = async () => {
    const project = await open();
    const path = await chooseMap(project);
    if (path) await shell.edit({ project, path });
  };
  return rowButton("Edit", `Edit ${name}`, attempt(edit));
}

const tool = (icon: IconName, label: string, action: () => Promise<unknown>) =>
  iconButton(icon, label, attempt(action));

/** How many maps or levels it has, and when it was changed. */
function details({ id, digests, changed }: Entry): HTMLElement {
  const paths = [...digests.keys()];
  const maps = paths.filter(isMap);
  const what = h("span", {}, maps.length > 1 && `${count(maps.length, "map")} · `);
  const showLevels = async () => {
    const levels = (await gameOf(await library.open(id)))?.levels.filter(({ path }) => path);
    if (levels) fill(what, `Game · ${count(levels.length, "level")} · `);
  };
  if (paths.some(isGameFile)) showLevels().catch(() => {}); // it stays a card of maps
  return h(
    "small",
    { class: "muted" },
    what,
    new Date(changed).toLocaleDateString(undefined, { dateStyle: "medium" }),
  );
}

export function storedCard(
  shell: Shell,
  entry: Entry,
  picture: HTMLElement,
  isOnlyCopy: boolean,
): HTMLElement {
  const { id, name } = entry;
  const open = () => library.open(id);
  const play = attempt(() => open().then(shell.open));
  const publish = attempt(() => open().then(shell.publish));
  const download = () => open().then(downloadProject);
  const save = rowButton("Save a copy", `Save a copy of ${name}`, attempt(download));
  return h(
    "li",
    { class: "card" },
    button([picture, h("strong", {}, name), details(entry)], play),
    isOnlyCopy && h("p", { class: "only-copy" }, h("span", { class: "warning" }, "No copy elsewhere"), save),
    h(
      "div",
      { class: "row" },
      editButton(shell, name, open),
      rowButton("Publish", `Publish ${name}`, publish),
    ),
    h(
      "div",
      { class: "row" },
      tool("rename", `Rename ${name}`, () => rename(entry)),
      tool("duplicate", `Duplicate ${name}`, () => duplicate(entry)),
      tool("download", `Download ${name}`, download),
      tool("delete", `Delete ${name}`, () => remove(entry)),
    ),
  );
}

export function unsavedCard(shell: Shell, project: Project): HTMLElement {
  const { name } = project;
  const play = attempt(() => shell.open(project));
  const save = async () => (await library.save(project)) || showToast("It still cannot be saved.");
  const discard = async () => {
    const warning = "It is not stored, so this cannot be undone.";
    const answer = await ask(`Discard “${name}”?`, warning, ["Keep it", "Discard"]);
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
    button(label, play),
    h(
      "div",
      { class: "row" },
      editButton(shell, name, async () => project),
      tool("redo", `Try again to save ${name}`, save),
      tool("download", `Download ${name}`, () => downloadProject(project)),
      tool("delete", `Discard ${name}`, discard),
    ),
  );
}

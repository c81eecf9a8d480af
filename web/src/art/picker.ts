// Lets the user choose among a project's pictures and animations, or its sounds.

import { UserError } from "../base/errors.ts";
import { baseName, folderOf, isImage, isSound, naturalOrder } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { animationsAmong, type PictureFiles } from "../project/animations.ts";
import { checkFileSize } from "../project/limits.ts";
import { fileOf, type Project } from "../project/project.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, fill, h } from "../ui/dom.ts";
import { askFile } from "../ui/prompts.ts";
import { framesOfFiles } from "./file-frames.ts";
import { addPicture } from "./pictures.ts";
import { Previews } from "./previews.ts";

export interface PickerOptions {
  title: string;
  isForSound: boolean;
  /** Only files below this folder are offered. */
  folder: string;
  /** The files that are in use now. */
  current: string[];
  /** A word that a fitting file may have in its path, such as "door". */
  hint: string;
  /** What needs no file, such as the built-in art: a label, and the word for it. */
  words: [label: string, word: string][];
}

/** A word, or files of the project. */
export type Pick = string | PictureFiles;

const PAGE_SIZE = 60;
const SIDE = 64;

async function addSound(project: Project, file: File, folder: string): Promise<string> {
  if (!isSound(file.name)) throw new UserError(`${file.name} is not a WAV, MP3 or Ogg file.`);
  checkFileSize(file.name, file.size);
  const bytes = await fileOf(file).read();
  const wanted = `${folder}sounds/${file.name.replace(/[^\w.-]+/g, "-")}`;
  const path = project.files.has(wanted) ? await project.pathBeside(wanted, "new", bytes) : wanted;
  project.write(path, fileOf(bytes));
  return path;
}

/** What is in use comes first, then its neighbours and what the hint fits, and animations before single files. */
function choicesIn(project: Project, { isForSound, folder, current, hint }: PickerOptions): PictureFiles[] {
  const paths = project.paths.filter(
    (path) => path.startsWith(folder) && (isForSound ? isSound : isImage)(path),
  );
  const singles = paths.sort(naturalOrder).map((name) => ({ name, files: [name] }));
  const isNear = ({ files }: PictureFiles) => folderOf(files[0]) === folderOf(current[0] ?? "/");
  const rank = (choice: PictureFiles) =>
    4 * Number(isCurrent(choice, current)) +
    2 * Number(isNear(choice)) +
    Number(choice.name.toLowerCase().includes(hint));
  return [...(isForSound ? [] : animationsAmong(paths)), ...singles].sort((a, b) => rank(b) - rank(a));
}

const isCurrent = ({ files }: PictureFiles, current: string[]) =>
  files.length === current.length && files[0] === current[0];

function labelOf({ name, files }: PictureFiles): string {
  if (/\/(\*\.\w+)?$/.test(name)) return `${baseName(folderOf(name).slice(0, -1))}/${baseName(name)}`;
  return name.includes(";") && files.length > 1 ? `${baseName(files[0])}…` : baseName(name);
}

/** Resolves with undefined if nothing is chosen. */
export function pickArt(project: Project, options: PickerOptions): Promise<Pick | undefined> {
  const { title, isForSound, folder, current, words } = options;
  const choices = choicesIn(project, options);
  const previews = new Previews();
  let picked: Pick | undefined;
  const pick = (choice: Pick) => {
    picked = choice;
    dialog.close();
  };

  const item = (choice: PictureFiles) => {
    const { name, files } = choice;
    const choose = h(
      "button",
      {
        type: "button",
        title: name,
        "aria-current": String(isCurrent(choice, current)),
        onclick: () => pick(choice),
      },
      !isForSound && previews.picture(() => framesOfFiles(project, files, SIDE), SIDE),
      h("strong", {}, labelOf(choice)),
      " ",
      h("small", { class: "muted" }, files.length > 1 && `${files.length} frames · `, folderOf(files[0])),
    );
    return h("li", {}, choose, isForSound && previews.playButton(project, name));
  };
  const list = h("ul", { class: `art-files ${isForSound ? "sounds" : "cards"}` });
  const status = h("p", { class: "muted", role: "status" });
  let found = choices;
  const showMore = () => {
    const shown = list.childElementCount;
    list.append(...found.slice(shown, shown + PAGE_SIZE).map(item));
    more.hidden = list.childElementCount === found.length;
    more.textContent = `Show more (${found.length - list.childElementCount} left)`;
    if (shown > 0) list.children[shown].querySelector("button")?.focus();
  };
  const more = button("", showMore);
  const filter = () => {
    const terms = search.value.toLowerCase().split(/\s+/);
    found = choices.filter(({ name }) => terms.every((term) => name.toLowerCase().includes(term)));
    status.textContent = choices.length
      ? count(found.length, "choice")
      : `${project.name} has no ${isForSound ? "sounds" : "pictures"}.`;
    previews.clear();
    fill(list);
    showMore();
  };
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search",
    oninput: filter,
  });
  const add = async () => {
    const file = await askFile(isForSound ? "audio/*" : "image/*,.xpm,.xpm42,.tga");
    if (!file) return;
    const name = isForSound
      ? await addSound(project, file, folder)
      : await addPicture(project, file.name, fileOf(file), folder);
    pick({ name, files: [name] });
  };
  const shortcuts = [
    ...words.map(([label, word]) => button(label, () => pick(word))),
    button("Add a file", add),
  ];
  filter();
  const body = [h("div", { class: "row" }, shortcuts, search), status, list, more];
  const dialog = openDialog(title, body, { class: "wide art-picker" });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      previews.close();
      resolve(picked);
    });
  });
}

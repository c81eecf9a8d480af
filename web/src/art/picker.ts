// Lets the user choose among a project's pictures and animations and the built-in art, or among its sounds.

import "./art.css";
import type { FrameLayout } from "#api";
import { baseName, folderOf, isImage, isSound, naturalOrder } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { animationsAmong, type PictureFiles } from "../project/animations.ts";
import { fileOf, type Project } from "../project/project.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { askFiles } from "../ui/prompts.ts";
import { addPicture, addSound, PICTURE_TYPES, SOUND_TYPES } from "./add-file.ts";
import { type ArtUse, builtInArtFor } from "./built-in-art.ts";
import { framesOfFiles } from "./file-frames.ts";
import { copyOf } from "./pictures.ts";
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
  /** A further control, which may choose a word. */
  control?(choose: (word: string) => void): Child;
  /** Which built-in pictures are offered. */
  builtIn?: ArtUse[];
  /** No animation of several files will do. */
  isOneFile?: boolean;
}

/** A word, files of the project, or a built-in picture with the way that it is cut. */
export type Pick = string | (PictureFiles & { layout?: FrameLayout });

const PAGE_SIZE = 60;
const SIDE = 64;

/** What is in use comes first, then its neighbours and what the hint fits, and animations before single files. */
function choicesIn(project: Project, options: PickerOptions): PictureFiles[] {
  const { isForSound, isOneFile, folder, current, hint } = options;
  const paths = project.paths.filter(
    (path) => path.startsWith(folder) && (isForSound ? isSound : isImage)(path),
  );
  const singles = paths.sort(naturalOrder).map((name) => ({ name, files: [name] }));
  const isNear = ({ files }: PictureFiles) => folderOf(files[0]) === folderOf(current[0] ?? "/");
  const rank = (choice: PictureFiles) =>
    4 * Number(isCurrent(choice, current)) +
    2 * Number(isNear(choice)) +
    Number(choice.name.toLowerCase().includes(hint));
  return [...(isForSound || isOneFile ? [] : animationsAmong(paths)), ...singles].sort(
    (a, b) => rank(b) - rank(a),
  );
}

const isCurrent = ({ files }: PictureFiles, current: string[]) =>
  files.length === current.length && files[0] === current[0];

function labelOf({ name, files }: PictureFiles): string {
  if (/\/(\*\.\w+)?$/.test(name)) return `${baseName(folderOf(name).slice(0, -1))}/${baseName(name)}`;
  return name.includes(";") && files.length > 1 ? `${baseName(files[0])}…` : baseName(name);
}

/** Resolves with undefined if nothing is chosen. */
export function pickArt(project: Project, options: PickerOptions): Promise<Pick | undefined> {
  const { title, isForSound, folder, current, words, builtIn, isOneFile } = options;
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
  const builtInList = h("ul", { class: "art-files cards built-in" });
  const isWanted = (name: string) =>
    search.value
      .toLowerCase()
      .split(/\s+/)
      .every((term) => name.toLowerCase().includes(term));
  const listBuiltIn = async (uses: ArtUse[]) => {
    for await (const [name, { canvas, layout }] of builtInArtFor(uses)) {
      if (!dialog.open) return;
      const onclick = () => pick({ name, files: [name], layout });
      const choose = h(
        "button",
        { type: "button", title: name, "aria-current": String(name === current[0]), onclick },
        h("span", { class: "preview" }, copyOf(canvas)),
        baseName(name).replace(/\.[^.]*$/, ""),
        h("span", { class: "visually-hidden" }, ` in ${folderOf(name)}`),
      );
      builtInList.append(h("li", { hidden: !isWanted(name), "data-path": name }, choose));
    }
  };
  const filter = () => {
    for (const item of builtInList.querySelectorAll("li")) item.hidden = !isWanted(item.dataset.path ?? "");
    found = choices.filter(({ name }) => isWanted(name));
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
  // Several pictures are the frames of one animation.
  const add = async () => {
    const added = await askFiles(isForSound ? SOUND_TYPES : PICTURE_TYPES, !isForSound && !isOneFile);
    const files: string[] = [];
    for (const file of added.sort((a, b) => naturalOrder(a.name, b.name)))
      files.push(await (isForSound ? addSound : addPicture)(project, file.name, fileOf(file), folder));
    if (files.length > 0) pick({ name: files.join(";"), files });
  };
  const shortcuts = [
    ...words.map(([label, word]) => button(label, () => pick(word))),
    options.control?.(pick),
    button("Add a file", add),
  ];
  filter();
  const body = [
    h("div", { class: "row" }, shortcuts, search),
    status,
    list,
    more,
    builtIn && [h("h3", { class: "eyebrow" }, "Built-in art"), builtInList],
  ];
  const dialog = openDialog(title, body, { class: "wide art-picker" });
  if (builtIn) listBuiltIn(builtIn);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      previews.close();
      resolve(picked);
    });
  });
}

// The project's own pictures and sounds, with what uses each.

import "./project.css";
import { addPicture, addSound, PICTURE_TYPES, SOUND_TYPES } from "../../art/add-file.ts";
import { framesOfFiles } from "../../art/file-frames.ts";
import { PREVIEW_SIDE } from "../../art/previews.ts";
import { baseName, isImage, isMap, isSound, naturalOrder } from "../../base/paths.ts";
import { some } from "../../base/words.ts";
import { fileOf } from "../../project/project.ts";
import { ask } from "../../ui/dialog.ts";
import { button, fill, h, rowButton } from "../../ui/dom.ts";
import { askFile, askFiles } from "../../ui/prompts.ts";
import { brushLabel } from "../brushes/labels.ts";
import type { Draft } from "../draft.ts";
import { Panel } from "../forms/panel.ts";
import { legendName } from "../lines.ts";
import { findUses, removeFile, replaceFile, type Use } from "./file-edits.ts";
import { levelTitle } from "./outlines.ts";

const PAGE_SIZE = 40;

const KEY_LABELS: [RegExp, string][] = [
  [/^(NO|SO|WE|EA)$/, "the walls"],
  [/^FT?$/, "the ground"],
  [/^CT?$/, "the ceiling"],
  [/^DO$/, "the doors"],
  [/^S$/, "the sprite"],
];

function describe(draft: Draft, uses: Use[]): string {
  const names = uses.map(({ path, line }) => {
    const key =
      KEY_LABELS.find(([pattern]) => pattern.test(line.name))?.[1] ?? `the ${line.name.toLowerCase()}`;
    const what = line.name.startsWith(legendName("")) ? `the brush “${brushLabel(line)}”` : key;
    if (!isMap(path)) return `${what} of the game`;
    return draft.map.project.maps.length > 1 ? `${what} in ${levelTitle(draft, path)}` : what;
  });
  return some([...new Set(names)]);
}

export function showFiles(draft: Draft): void {
  const { project } = draft.map;
  const list = h("ul", { class: "file-list" });
  const empty = h("p", { class: "muted" }, "This project has no pictures or sounds of its own yet.");
  let uses = new Map<string, Use[]>();
  let limit = PAGE_SIZE;
  let revision: number | undefined;

  const remove = async (path: string, users: string) => {
    const warning = `It is used for ${users}. Built-in art or sound takes its place.`;
    if (users && (await ask(`Remove ${baseName(path)}?`, warning, ["Remove", "Cancel"])) !== "Remove") return;
    await panel.run(() => removeFile(draft, path));
    search.focus();
  };
  const replace = async (path: string) => {
    const upload = await askFile(isSound(path) ? SOUND_TYPES : PICTURE_TYPES);
    if (upload) await panel.run(() => replaceFile(draft, path, upload));
  };
  const row = (path: string) => {
    const users = describe(draft, uses.get(path) ?? []);
    const action = (verb: string, onclick: () => unknown) =>
      rowButton(verb, `${verb} ${baseName(path)}`, onclick);
    return h(
      "li",
      {},
      isSound(path)
        ? panel.previews.playButton(project, path)
        : panel.previews.picture(() => framesOfFiles(project, [path], PREVIEW_SIDE)),
      h(
        "div",
        {},
        h("strong", { title: path }, baseName(path)),
        h("p", { class: "muted" }, users ? `Used for ${users}` : "No line names it"),
        h(
          "div",
          { class: "row" },
          action("Replace", () => replace(path)),
          action("Remove", () => remove(path, users)),
        ),
      ),
    );
  };
  const showRows = () => {
    const all = project.paths.filter((path) => isImage(path) || isSound(path)).sort(naturalOrder);
    const found = all.filter((path) => path.toLowerCase().includes(search.value.toLowerCase()));
    panel.previews.clear();
    fill(list, found.slice(0, limit).map(row));
    more.hidden = found.length <= limit;
    empty.hidden = all.length > 0;
    search.hidden = all.length === 0;
  };
  const showMore = () => {
    limit += PAGE_SIZE;
    showRows();
  };
  const update = async () => {
    if (revision === project.revision) return;
    revision = project.revision;
    uses = await findUses(project);
    showRows();
  };
  const add = async () => {
    for (const file of await askFiles(`${PICTURE_TYPES},${SOUND_TYPES}`))
      await (isSound(file.name) ? addSound : addPicture)(project, file.name, fileOf(file));
  };

  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search",
    oninput: showRows,
  });
  const more = button("Show more", showMore);
  more.hidden = empty.hidden = true;
  const panel: Panel = new Panel(draft, "Pictures and sounds", [button("Add files", add)]);
  panel.show([{ element: h("div", { class: "stack" }, search, empty, list, more), update }]);
}

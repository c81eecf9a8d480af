// The list of a game's levels, and the bar that opens it.

import "./project.css";
import { type LevelInfo, LIMIT_NAME_LENGTH } from "#api";
import { folderOf } from "../../base/paths.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { type IconName, icon, iconButton } from "../../ui/icons.ts";
import { askName } from "../../ui/prompts.ts";
import type { Draft } from "../draft.ts";
import { showGameForm } from "../forms/game-form.ts";
import { showLevelForm } from "../forms/level-form.ts";
import { Panel } from "../forms/panel.ts";
import { gameFileOf } from "../lines.ts";
import { showFiles } from "./file-list.ts";
import {
  addLevel,
  copyLevel,
  deleteLevel,
  levelsOf,
  listLevel,
  moveLevel,
  renameLevel,
} from "./level-edits.ts";
import { levelPaths, levelTitle, readOutlines } from "./outlines.ts";
import { reorderHandle } from "./reorder.ts";

export interface LevelHost {
  /** Goes on with another map of the project. */
  open(path: string): Promise<void>;
  playGame(): unknown;
}

class LevelList {
  private readonly panel: Panel;
  private readonly list = h("ol", { class: "level-list", "aria-label": "Levels" });
  private readonly others = h("div", { class: "stack" });
  private readonly status = h("p", { class: "visually-hidden", role: "status" });
  /** What the rows show. They are left alone while it stays, or a click under way would be lost. */
  private shown = "";

  constructor(
    private readonly draft: Draft,
    private readonly host: LevelHost,
  ) {
    const actions = [
      button("Play the whole game", () => host.playGame(), "primary"),
      button("Game settings", () => showGameForm(draft)),
    ];
    this.panel = new Panel(draft, "Levels", actions);
    const more = [
      button("Add a level", () => this.panel.run(() => addLevel(draft))),
      button("Pictures and sounds", () => showFiles(draft)),
    ];
    const element = h(
      "div",
      { class: "stack" },
      this.list,
      h("div", { class: "row" }, more),
      this.others,
      this.status,
    );
    this.panel.show([{ element, update: () => this.update() }]);
  }

  private async update(): Promise<void> {
    const { draft } = this;
    const levels = await levelsOf(draft);
    await readOutlines(draft);
    const folder = folderOf(gameFileOf(draft));
    const listed = new Set(levels.map(({ path }) => path));
    const others = draft.map.project.maps.filter((path) => path.startsWith(folder) && !listed.has(path));
    const titles = levels.map(({ path, written }) => (path ? levelTitle(draft, path) : written));
    const key = JSON.stringify([levels, titles, others, draft.map.path]);
    if (key === this.shown) return;
    this.shown = key;
    const focused = document.activeElement?.getAttribute("data-control");
    const hadFocus = this.list.contains(document.activeElement);
    fill(
      this.list,
      levels.map((level, index) => this.row(level, titles[index], index, levels.length)),
    );
    fill(this.others, others.length > 0 && this.otherMaps(others));
    const controls = [...this.list.querySelectorAll("button")];
    const same = controls.find(({ dataset }) => dataset.control === focused);
    if (hadFocus) (same ?? this.list.querySelector<HTMLElement>("[aria-current=true]"))?.focus();
  }

  private row(level: LevelInfo, title: string, index: number, count: number): HTMLElement {
    const { path, written, secret } = level;
    const { draft, panel } = this;
    const tool = (name: IconName, verb: string, change: () => Promise<unknown>) => {
      const control = iconButton(name, `${verb} ${title}`, change);
      control.dataset.control = `${verb} ${written}`;
      return control;
    };
    const move = (to: number) => {
      this.status.textContent = `${title} is level ${to + 1} of ${count}.`;
      return panel.run(() => moveLevel(draft, level, to));
    };
    const handle = reorderHandle(`Move ${title}`, move);
    handle.dataset.control = `Move ${written}`;
    handle.disabled = count < 2;
    const remove = tool("delete", "Delete", () => panel.run(() => deleteLevel(draft, level)));
    remove.disabled = count < 2 && path !== null;
    const note = !path
      ? h("small", { class: "warning" }, "missing")
      : secret && h("small", { class: "badge" }, "secret");
    const open = button(
      [h("b", {}, index + 1), h("span", {}, title), note],
      () => path && this.open(path),
      "level",
    );
    open.disabled = !path;
    open.setAttribute("aria-current", String(path === draft.map.path));
    const rename = async (old: string) => {
      const name = await askName("Rename the level", title, LIMIT_NAME_LENGTH);
      if (name) await panel.run(() => renameLevel(draft, old, name));
    };
    return h(
      "li",
      {},
      handle,
      open,
      path && [
        tool("rename", "Rename", () => rename(path)),
        tool("duplicate", "Copy", () => panel.run(() => copyLevel(draft, path))),
      ],
      remove,
    );
  }

  private otherMaps(paths: string[]): HTMLElement {
    const select = h(
      "select",
      { "aria-label": "Other map" },
      paths.map((path) => h("option", {}, path)),
    );
    const edit = button("Edit it", () => this.open(select.value));
    const add = button("Make it a level", () => this.panel.run(() => listLevel(this.draft, select.value)));
    return h(
      "div",
      { class: "stack" },
      h("h3", { class: "eyebrow" }, "Maps that are not in the game"),
      select,
      h("div", { class: "row" }, edit, add),
    );
  }

  private open(path: string): Promise<void> {
    this.panel.close();
    return this.host.open(path);
  }
}

export function levelBar(draft: Draft, host: LevelHost): HTMLElement {
  const [place, title] = [h("b"), h("span")];
  const label = [h("span", { class: "visually-hidden" }, "Levels: "), place, title, icon("down")];
  const list = button(label, () => new LevelList(draft, host), "small level");
  list.title = "Levels";
  const update = () => {
    const paths = levelPaths(draft);
    const index = paths.indexOf(draft.map.path);
    place.textContent = index < 0 ? "" : `${index + 1}/${paths.length} `;
    const name = levelTitle(draft, draft.map.path);
    title.textContent = draft.map.project.maps.length > 1 ? name : "Levels";
  };
  update();
  draft.events.addEventListener("loaded", () => {
    update();
    readOutlines(draft);
  });
  const settings = iconButton("settings", "Level settings", () => showLevelForm(draft));
  return h("div", { class: "editor-levels" }, list, settings);
}

// The bar above the editor: the project's name, whether it is saved, the history, and what can be done with it.

import "./header.css";
import { LIMIT_NAME_LENGTH } from "#api";
import { downloadProject, library } from "../library/instance.ts";
import type { Shell } from "../shell/shell.ts";
import { button, fill, h } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { showAlert } from "../ui/notices.ts";
import { askName } from "../ui/prompts.ts";
import type { Draft } from "./draft.ts";
import { showExport } from "./export.ts";
import { renameGame } from "./forms/game-form.ts";
import { canRedo, canUndo, redoStep, undoStep } from "./history.ts";

export class Header {
  readonly element: HTMLElement;
  private readonly title = h("h1", { tabIndex: -1 });
  private readonly saved = h("div", { class: "editor-saved muted" });
  private readonly undo = iconButton("undo", "Undo", () => undoStep(this.draft.view));
  private readonly redo = iconButton("redo", "Redo", () => redoStep(this.draft.view));
  private latestSave?: Promise<boolean>;

  constructor(
    private readonly shell: Shell,
    private readonly draft: Draft,
    badge: HTMLElement,
    play: () => unknown,
  ) {
    const rename = iconButton("rename", "Rename", () => this.rename());
    const exportLabel = ["Export", h("span", { class: "editor-wide-only" }, " for my cub3D")];
    this.element = h(
      "header",
      { class: "editor-header" },
      iconButton("back", "Back to the front page", () => shell.home()),
      h("div", { class: "editor-name" }, this.title, rename, this.saved),
      h("div", { class: "editor-history repeats" }, this.undo, this.redo),
      h(
        "div",
        { class: "editor-actions" },
        badge,
        button(exportLabel, () => showExport(draft), "small"),
        button("Share", () => this.share(), "small"),
        button("Publish", () => shell.publish(draft.map.project), "small"),
        button("Play", play, "small primary"),
      ),
    );
  }

  update(): void {
    const { map, view } = this.draft;
    const { project } = map;
    this.title.textContent = project.name;
    if (project.libraryId && !this.latestSave) fill(this.saved, "Saved");
    this.undo.disabled = !canUndo(view.state);
    this.redo.disabled = !canRedo(view.state);
  }

  async showSaving(done: Promise<boolean>): Promise<void> {
    this.latestSave = done;
    if (!this.saved.querySelector("button")) fill(this.saved, "Saving…");
    const stored = await done;
    if (this.latestSave !== done) return;
    const download = () => downloadProject(this.draft.map.project);
    fill(this.saved, stored ? "Saved" : button("Not saved: download", download, "small warning"));
    this.update();
  }

  private async rename(): Promise<void> {
    const { project } = this.draft.map;
    const isGame = Boolean(this.draft.parsed.game?.levels.length);
    const name = await askName("Rename", project.name, isGame ? LIMIT_NAME_LENGTH : undefined);
    if (name && isGame) await renameGame(this.draft, name);
    else if (name) await this.showSaving(library.rename(project, name));
  }

  private share(): unknown {
    if (this.draft.parsed.playable) return this.shell.share(this.draft.map);
    showAlert("Nobody could play this map yet. Fix its errors, then share it.");
  }
}

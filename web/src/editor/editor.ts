// The editor's page: the text, the grid and the live 3D view of one draft, and the bar of actions above them.

import "./editor.css";
import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { Place } from "../engine/index.ts";
import { features } from "../features.ts";
import { downloadProject } from "../library/keep.ts";
import { renameEntry } from "../library/store.ts";
import { mount, patiently } from "../project/mount.ts";
import { baseName, type MapRef, type Project } from "../project/project.ts";
import { engine } from "../runtime.ts";
import { openDropped } from "../shell/intake.ts";
import type { Page, Shell } from "../shell/shell.ts";
import { forgetAddress } from "../shell/views.ts";
import { button, fill, h } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { showAlert, showFailure, showToast, withProgress } from "../ui/notices.ts";
import { askName } from "../ui/prompts.ts";
import { Looks, START } from "./brushes.ts";
import { Draft, type DraftListener } from "./draft.ts";
import { editable } from "./editable.ts";
import { showExport } from "./export.ts";
import { Grid, type GridHost } from "./grid.ts";
import { Palette, TOOLS } from "./palette.ts";
import { addPicture } from "./pictures.ts";
import { usePicture } from "./surfaces.ts";
import { type Cell, drawStroke, tileAt } from "./survey.ts";
import { Verdict } from "./verdict.ts";

/** Degrees clockwise from north along a drag, or nothing for a click. */
function headingOf(cells: Cell[]): number | undefined {
  const [from, to] = [cells[0], cells[cells.length - 1]];
  if (from.x === to.x && from.y === to.y) return undefined;
  return ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
}

class Editor implements Page, DraftListener, GridHost {
  readonly element: HTMLElement;
  readonly draft: Draft;
  private readonly grid = new Grid(this);
  private readonly palette: Palette;
  private readonly verdict: Verdict;
  private readonly looks: Looks;
  private readonly title = h("h1", { tabIndex: -1 });
  private readonly saved = h("div", { class: "editor-saved muted" });
  private readonly live = h("div", { class: "editor-stage" });
  private readonly caption = h("p", { class: "editor-caption" });
  private readonly undo = iconButton("undo", "Undo", () => undo(this.draft.view));
  private readonly redo = iconButton("redo", "Redo", () => redo(this.draft.view));
  private readonly tabs = (["Grid", "Text"] as const).map((name) =>
    button(name, () => this.showTab(name), "small"),
  );
  /** Where the 3D view stands, in the cells of the latest survey. */
  private place?: Place & { fov: number };
  /** How far those cells have moved since the 3D view last took the text. */
  private lag: Cell = { x: 0, y: 0 };
  private latestSave?: Promise<boolean>;
  private stopWatching?: () => void;

  constructor(
    private readonly shell: Shell,
    readonly map: MapRef,
    source: Draft["source"],
  ) {
    const goTo = (line: number, column?: number) => this.goTo(line, column);
    this.draft = new Draft(map, source, this);
    this.looks = new Looks(this.draft, () => this.showLooks());
    this.palette = new Palette(this.draft, goTo);
    this.verdict = new Verdict(this.draft, goTo, (symbol) => this.palette.define(symbol));
    const playHere = button("Play from here", () => this.play(this.place), "small");
    this.element = h(
      "main",
      { class: "editor", onkeydown: (event) => this.shortcut(event) },
      this.header(),
      h("section", { class: "editor-live", "aria-label": "3D view" }, this.live, this.caption, playHere),
      h("div", { class: "editor-tabs", role: "group", "aria-label": "View" }, this.tabs),
      this.palette.tools,
      this.palette.element,
      this.grid.element,
      h("section", { class: "editor-text", "aria-label": "Text" }, this.draft.view.dom),
      this.verdict.bar,
    );
    this.showTab("Grid");
    this.surveyed({ x: 0, y: 0 });
    this.verdict.update();
  }

  async enter(): Promise<void> {
    this.shell.show(this);
    forgetAddress();
    this.live.append(this.shell.stage);
    this.stopWatching = engine.on("frame", () => this.follow());
    this.showName();
    if (this.map.project.libraryId && !this.latestSave) fill(this.saved, "Saved");
    await this.draft.settle();
  }

  leave(): void {
    this.stopWatching?.();
    this.stopWatching = undefined;
    if (location.hash.startsWith("#edit=")) forgetAddress();
  }

  async drop(dropped: Project): Promise<void> {
    if (dropped.maps().length > 0) return openDropped(dropped);
    const { draft, map } = this;
    const missing = draft.survey.missing.map((path) => baseName(path.replaceAll("\\", "/")).toLowerCase());
    const added: string[] = [];
    for (const [name, file] of dropped.files) {
      const isWanted = missing.includes(baseName(name).toLowerCase()) || /\.wav$/i.test(name);
      if (isWanted && !map.project.files.has(name)) map.project.write(name, await file.read());
      else await addPicture(map.project, name, file).then((path) => added.push(path), showFailure);
    }
    draft.save();
    await draft.settle();
    if (added.length > 1)
      showToast(`Added ${added.length} textures. They are under “New brush” and each surface.`);
    const symbol = added.length === 1 && (await usePicture(draft, added[0]));
    if (symbol) this.palette.setBrush(symbol);
  }

  goTo(line: number, column?: number): void {
    this.showTab("Text");
    this.draft.goTo(line, column);
  }

  surveyed(shift: Cell): void {
    const { state } = this.draft.view;
    this.lag = { x: this.lag.x + shift.x, y: this.lag.y + shift.y };
    this.place &&= { ...this.place, x: this.place.x + shift.x, y: this.place.y + shift.y };
    this.showLooks();
    this.grid.shift(shift);
    this.undo.disabled = undoDepth(state) === 0;
    this.redo.disabled = redoDepth(state) === 0;
  }

  settled(): void {
    this.verdict.update();
    if (!this.stopWatching) return;
    const { ok, problem } = engine.open(this.draft.source, { screen: "editor", start: this.place });
    if (ok) this.lag = { x: 0, y: 0 };
    this.follow();
    this.caption.textContent = ok
      ? "Drag to turn · W A S D to walk"
      : (problem ?? "This view waits for the errors to be mended.");
    this.live.classList.toggle("stale", !ok);
  }

  async saving(done: Promise<boolean>): Promise<void> {
    this.latestSave = done;
    if (!this.saved.querySelector("button")) fill(this.saved, "Saving…");
    const stored = await done;
    if (this.latestSave !== done) return;
    fill(
      this.saved,
      stored
        ? "Saved"
        : button("Not saved: download", () => downloadProject(this.map.project), "small warning"),
    );
    this.showName();
  }

  tool() {
    return this.palette.tool;
  }

  color(): string {
    if (this.tool() === "look") return "#62dcea55";
    return this.palette.brush.symbol ? "#ffb840aa" : "#ff6b66aa";
  }

  camera() {
    return this.place;
  }

  describe(cell: Cell): string {
    const symbol = this.symbolAt(cell);
    return symbol ? (this.palette.brushFor(symbol)?.label ?? "Floor") : "Outside";
  }

  use(cells: Cell[]): void {
    const { tool, brush } = this.palette;
    const heading = headingOf(cells);
    if (tool === "pick") this.palette.setBrush(this.symbolAt(cells[cells.length - 1]));
    else if (tool === "look") this.stand(cells[0], heading);
    else if (tool === "pan") return;
    else if (brush.symbol === START && !brush.line) {
      const facing =
        heading === undefined
          ? (this.draft.survey.spawn?.facing ?? START)
          : "NESWN"[Math.round(heading / 90)];
      this.draw({ tool, cells: [cells[0]], symbol: facing, kind: "floor" });
    } else {
      // A room full of doors or enemies is never what was meant.
      const isThing = !["wall", "floor", "outside", "grate", "window"].includes(brush.kind);
      const { symbol, kind } = tool === "room" && isThing ? ({ symbol: "1", kind: "wall" } as const) : brush;
      this.draw({ tool, cells, symbol, kind });
    }
  }

  private draw(stroke: Parameters<typeof drawStroke>[1]): void {
    patiently(this.map, "Drawing", () => {
      const drawn = drawStroke(this.draft.source, stroke);
      if (drawn) this.draft.edit(drawn.text, drawn.shift);
      else showAlert("That cannot be drawn: a grid is at most 4096 cells a side.");
    });
  }

  private stand({ x, y }: Cell, angle = this.place?.angle ?? 0): void {
    const place = { x: x + 0.5 - this.lag.x, y: y + 0.5 - this.lag.y, angle };
    if (engine.place(place)) this.follow();
    else showToast("There is no room to stand there.");
  }

  private symbolAt(cell: Cell): string {
    const { survey } = this.draft;
    const isStart = survey.spawn?.x === cell.x + 0.5 && survey.spawn.y === cell.y + 0.5;
    const { symbol, kind } = tileAt(survey, cell);
    return isStart ? START : kind === "outside" ? "" : symbol.trim() || "0";
  }

  private follow(): void {
    const { screen, x, y, angle, fov } = engine.state();
    const place = { x: x + this.lag.x, y: y + this.lag.y, angle, fov };
    if (screen !== "editor" || JSON.stringify(place) === JSON.stringify(this.place)) return;
    this.place = place;
    this.grid.plan.repaint();
  }

  private showLooks(): void {
    const { survey } = this.draft;
    this.palette.show(this.looks.brushes());
    this.grid.plan.show(
      survey,
      survey.tiles.map((tile) => this.looks.ofTile(tile)),
    );
  }

  /** The address names the draft too, so that a reload comes back to it. */
  private showName(): void {
    const { project, path } = this.map;
    this.title.textContent = project.maps().length > 1 ? `${baseName(path)} · ${project.name}` : project.name;
    if (this.stopWatching && project.libraryId)
      history.replaceState(
        history.state,
        "",
        `${location.pathname}#${new URLSearchParams({ edit: project.libraryId, map: path })}`,
      );
  }

  private showTab(name: "Grid" | "Text"): void {
    this.element.dataset.tab = name;
    for (const tab of this.tabs) tab.ariaPressed = String(tab.textContent === name);
  }

  private async rename(): Promise<void> {
    const { project } = this.map;
    const name = await askName("Rename", project.name);
    if (!name) return;
    await this.latestSave;
    if (project.libraryId) await renameEntry(project.libraryId, name);
    project.name = name;
    this.draft.save();
  }

  private play(at?: Place): Promise<boolean> {
    return this.shell.play(this.map, { at, exit: { label: "Back to the editor", run: () => this.enter() } });
  }

  private share(): unknown {
    if (this.draft.survey.playable) return features.share(this.map);
    showAlert("Nobody could play this map yet. Mend its errors, then share it.");
  }

  private header(): HTMLElement {
    return h(
      "header",
      { class: "editor-header" },
      iconButton("back", "Back to the front page", () => this.shell.home()),
      h(
        "div",
        { class: "editor-name" },
        this.title,
        iconButton("rename", "Rename", () => this.rename()),
        this.saved,
      ),
      h("div", { class: "editor-history repeats" }, this.undo, this.redo),
      h(
        "div",
        { class: "editor-actions" },
        this.verdict.badge,
        h(
          "button",
          { type: "button", class: "small", onclick: () => showExport(this.draft) },
          "Export",
          h("span", { class: "editor-wordy" }, " for my cub3D"),
        ),
        button("Share", () => this.share(), "small"),
        button("Play", () => this.play(), "small primary"),
      ),
    );
  }

  /** The text has these keys by itself, and the 3D view has the game's. */
  private shortcut(event: KeyboardEvent): void {
    const target = event.target as Element;
    const key = event.key.toLowerCase();
    const { view } = this.draft;
    if (event.ctrlKey || event.metaKey) {
      if (event.defaultPrevented || !["z", "y", "s"].includes(key)) return;
      event.preventDefault();
      if (key === "s") this.draft.save();
      else (key === "y" || event.shiftKey ? redo : undo)(view);
    } else if (!event.altKey && !view.dom.contains(target) && !this.live.contains(target)) {
      const chosen = TOOLS.find((tool) => tool.key === key);
      if (!chosen) return;
      this.grid.cancel();
      this.palette.setTool(chosen.tool);
    }
  }
}

/** The last one lives on, so that its history outlasts a test run. */
let editor: Editor | undefined;

export async function openEditor(shell: Shell, wanted?: MapRef, line?: number): Promise<void> {
  const map = await editable(wanted);
  if (!map) return;
  await withProgress("Opening the editor", async (job) => {
    const text = await map.project.readText(map.path);
    const source = await mount(map, { text, job });
    await job.show();
    if (editor?.map.project === map.project && editor.map.path === map.path) {
      editor.draft.edit(text);
    } else {
      editor?.draft.view.destroy();
      editor = new Editor(shell, map, { ...source, text });
    }
    await editor.enter();
    if (line) editor.goTo(line);
  });
}

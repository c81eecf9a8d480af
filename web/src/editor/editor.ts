// The editor's page: the text, the grid and the live 3D view of one draft, and the bar of actions above them.

import "./editor.css";
import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import {
  type BrushStroke,
  type Cell,
  type HeightStroke,
  LIMIT_MAP_BYTES,
  LIMIT_MAP_SIDE,
  type Viewpoint,
} from "#api";
import { addPicture } from "../art/pictures.ts";
import { textOf } from "../base/bytes.ts";
import { baseName, isImage, isSound } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { downloadProject, library } from "../library/instance.ts";
import { type Files, type MapRef, sameMap } from "../project/project.ts";
import type { OpenProject, Page, PlayOptions, Shell } from "../shell/shell.ts";
import { forgetAddress, viewport } from "../shell/views.ts";
import { topDialog } from "../ui/dialog.ts";
import { button, fill, h, setPressed } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { showAlert, showFailure, showToast } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { askName } from "../ui/prompts.ts";
import { START, TileStyles } from "./brushes.ts";
import { Draft, type DraftListener } from "./draft.ts";
import { editable } from "./editable.ts";
import { showExport } from "./export.ts";
import { Grid, type GridHost, type Tool } from "./grid.ts";
import { HeightBar, isHeightTool, stairsAdvice } from "./height-tools.ts";
import { describeHeights } from "./heights.ts";
import { Palette, TOOLS } from "./palette.ts";
import { tileAt } from "./parsed-map.ts";
import { Problems } from "./problems.ts";
import { usePicture } from "./surfaces.ts";

const TOO_LARGE = `That cannot be drawn: a map is at most ${LIMIT_MAP_SIDE} cells a side, and ${LIMIT_MAP_BYTES >> 20} MiB.`;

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
  private readonly heightBar = new HeightBar();
  private readonly palette: Palette;
  private readonly problems: Problems;
  private readonly styles: TileStyles;
  private readonly title = h("h1", { tabIndex: -1 });
  private readonly saved = h("div", { class: "editor-saved muted" });
  private readonly live = h("div", { class: "editor-viewport" });
  private readonly caption = h("p", { class: "editor-caption" });
  private readonly undo = iconButton("undo", "Undo", () => undo(this.draft.view));
  private readonly redo = iconButton("redo", "Redo", () => redo(this.draft.view));
  private readonly tabs = (["Grid", "Text"] as const).map((name) =>
    button(name, () => this.showTab(name), "small"),
  );
  /** Where the 3D view stands, in the cells of the latest parse. */
  private viewpoint?: Viewpoint & { fov: number };
  /** How far those cells have moved since the 3D view last took the text. */
  private viewOffset: Cell = { x: 0, y: 0 };
  private latestSave?: Promise<boolean>;
  /** Set while it fills the window; aborted when it leaves. */
  private shown?: AbortController;
  private readonly testRun: PlayOptions = {
    exit: { label: "Back to the editor", run: () => this.shell.edit(this.map) },
    isTestRun: true,
  };

  constructor(
    private readonly shell: Shell,
    readonly map: MapRef,
    text: string,
  ) {
    const goTo = (line: number, column?: number) => this.goTo(line, column);
    this.draft = new Draft(map, text, this);
    this.styles = new TileStyles(this.draft, () => this.showStyles());
    this.palette = new Palette(this.draft, goTo, (tool) => this.showTool(tool));
    this.grid.element.append(this.heightBar.element);
    this.problems = new Problems(this.draft, goTo, (symbol) => this.palette.define(symbol));
    const playHere = button("Play from here", () => this.play(this.viewpoint), "small");
    this.element = h(
      "main",
      { class: "editor" },
      this.header(),
      h("section", { class: "editor-live", "aria-label": "3D view" }, this.live, this.caption, playHere),
      h("div", { class: "editor-tabs", role: "group", "aria-label": "View" }, this.tabs),
      this.palette.tools,
      this.palette.element,
      this.grid.element,
      h("section", { class: "editor-text", "aria-label": "Text" }, this.draft.view.dom),
      this.problems.bar,
    );
    this.showTab("Grid");
    this.reparsed({ x: 0, y: 0 });
    this.problems.update();
  }

  get showing(): OpenProject {
    return { ...this.map, options: this.testRun };
  }

  async enter(): Promise<void> {
    this.shell.show(this);
    forgetAddress();
    this.live.append(viewport);
    this.shown?.abort();
    this.shown = new AbortController();
    const { signal } = this.shown;
    signal.addEventListener(
      "abort",
      engine.on("frame", () => this.follow()),
    );
    // On the window, since the focus falls to the body whenever its button is disabled or replaced.
    addEventListener("keydown", (event) => topDialog() || this.shortcut(event), { signal });
    this.showName();
    if (this.map.project.libraryId && !this.latestSave) fill(this.saved, "Saved");
    await this.draft.refresh();
  }

  leave(): void {
    this.shown?.abort();
    this.shown = undefined;
    if (location.hash.startsWith("#edit=")) forgetAddress();
  }

  async addFiles(files: Files): Promise<void> {
    const { draft, map } = this;
    const added: string[] = [];
    for (const [name, file] of files) {
      if (isSound(name) && !map.project.files.has(name)) map.project.write(name, file);
      else {
        // A folder of pictures may hold other files too, which are no fault.
        const report = (error: unknown) => (files.size === 1 || isImage(name)) && showFailure(error);
        await addPicture(map.project, name, file).then((path) => added.push(path), report);
      }
    }
    if (added.length > 1)
      showToast(`Added ${added.length} textures. They are under “New brush” and each surface.`);
    const symbol = added.length === 1 && (await usePicture(draft, added[0]));
    if (symbol) this.palette.setBrush(symbol);
  }

  goTo(line: number, column?: number): void {
    this.showTab("Text");
    this.draft.goTo(line, column);
  }

  reparsed(shift: Cell): void {
    const { state } = this.draft.view;
    this.viewOffset = { x: this.viewOffset.x + shift.x, y: this.viewOffset.y + shift.y };
    this.viewpoint &&= { ...this.viewpoint, x: this.viewpoint.x + shift.x, y: this.viewpoint.y + shift.y };
    this.showStyles();
    this.grid.shift(shift);
    this.undo.disabled = undoDepth(state) === 0;
    this.redo.disabled = redoDepth(state) === 0;
  }

  loaded(): void {
    this.problems.update();
    if (!this.shown) return;
    const { ok, problem } = engine.open(this.map, engine.mounts.source(this.map), {
      screen: "editor",
      start: this.viewpoint,
    });
    if (ok) this.viewOffset = { x: 0, y: 0 };
    this.follow();
    this.caption.textContent = ok
      ? "Drag to turn · W A S D to walk"
      : (problem ?? "This view waits for the errors to be fixed.");
    this.live.classList.toggle("stale", !ok);
  }

  cannotFollow(): void {
    this.draft.destroy();
    editor = undefined;
    if (!this.shown) return;
    this.shell.home();
    this.shell.edit(this.map);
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
    if (this.tool() === "look" || isHeightTool(this.tool())) return "#62dcea55";
    return this.palette.brush.symbol ? "#ffb840aa" : "#ff6b66aa";
  }

  camera() {
    return this.viewpoint;
  }

  describe(cell: Cell): string {
    const symbol = this.symbolAt(cell);
    if (!symbol) return "Outside";
    return [
      this.palette.brushFor(symbol)?.label ?? "Floor",
      ...describeHeights(this.draft.parsed, cell),
    ].join(" · ");
  }

  use(cells: Cell[]): void {
    const { tool, brush } = this.palette;
    const heading = headingOf(cells);
    if (tool === "pick") this.palette.setBrush(this.symbolAt(cells[cells.length - 1]));
    else if (tool === "look") this.stand(cells[0], heading);
    else if (tool === "pan") return;
    else if (isHeightTool(tool)) this.drawHeights(this.heightBar.stroke(tool, cells));
    else if (brush.symbol === START && !brush.line) {
      const facing =
        heading === undefined
          ? (this.draft.parsed.start?.facing ?? START)
          : "NESWN"[Math.round(heading / 90)];
      this.draw({ tool, cells: [cells[0]], symbol: facing, kind: "floor" });
    } else {
      // A room full of doors or enemies is never what was meant.
      const isThing = !["wall", "floor", "outside", "grate", "window"].includes(brush.kind);
      const { symbol, kind } = tool === "room" && isThing ? ({ symbol: "1", kind: "wall" } as const) : brush;
      this.draw({ tool, cells, symbol, kind });
    }
  }

  private draw(stroke: BrushStroke): void {
    this.draft.withProgress("Drawing", () => {
      const { text, shift } = engine.api.drawStroke(engine.mounts.source(this.map), stroke);
      if (text.length > 0) this.draft.edit(textOf(text), shift);
      else showAlert(TOO_LARGE);
    });
  }

  private drawHeights(stroke: HeightStroke): void {
    this.draft.withProgress("Drawing", () => {
      const text = engine.api.drawHeights(engine.mounts.source(this.map), stroke);
      if (text.length === 0) return showAlert(TOO_LARGE);
      this.draft.edit(textOf(text));
      const advice = stroke.tool === "stairs" && stairsAdvice(this.draft.parsed, stroke);
      if (advice) showToast(advice);
    });
  }

  private showTool(tool: Tool): void {
    this.grid.element.dataset.tool = tool;
    this.heightBar.show(tool, TOOLS.find((one) => one.tool === tool)?.help ?? "");
    this.grid.element.classList.toggle("has-height-bar", isHeightTool(tool));
    this.grid.canvas.repaint();
  }

  private stand({ x, y }: Cell, angle = this.viewpoint?.angle ?? 0): void {
    const place = { x: x + 0.5 - this.viewOffset.x, y: y + 0.5 - this.viewOffset.y, angle };
    if (engine.api.movePlayer(place)) this.follow();
    else showToast("There is no room to stand there.");
  }

  private symbolAt(cell: Cell): string {
    const { parsed } = this.draft;
    const isStart = parsed.start?.cell.x === cell.x && parsed.start.cell.y === cell.y;
    const { symbol, kind } = tileAt(parsed, cell);
    return isStart ? START : kind === "outside" ? "" : symbol.trim() || "0";
  }

  private follow(): void {
    const { screen, x, y, angle, fov } = engine.api.state();
    const place = { x: x + this.viewOffset.x, y: y + this.viewOffset.y, angle, fov };
    if (screen !== "editor" || JSON.stringify(place) === JSON.stringify(this.viewpoint)) return;
    this.viewpoint = place;
    this.grid.canvas.repaint();
  }

  private showStyles(): void {
    const { parsed } = this.draft;
    this.palette.show(this.styles.brushes());
    this.grid.canvas.show(
      parsed,
      parsed.tiles.map((tile) => this.styles.ofTile(tile)),
    );
  }

  /** The address names the draft too, so that a reload comes back to it. */
  private showName(): void {
    const { project, path } = this.map;
    this.title.textContent = project.maps.length > 1 ? `${baseName(path)} · ${project.name}` : project.name;
    if (this.shown && project.libraryId)
      history.replaceState(
        history.state,
        "",
        `${location.pathname}#${new URLSearchParams({ edit: project.libraryId, map: path })}`,
      );
  }

  private showTab(name: "Grid" | "Text"): void {
    this.element.dataset.tab = name;
    for (const tab of this.tabs) setPressed(tab, tab.textContent === name);
  }

  private async rename(): Promise<void> {
    const { project } = this.map;
    const name = await askName("Rename", project.name);
    if (name) await this.saving(library.rename(project, name));
  }

  private play(at?: Viewpoint): Promise<boolean> {
    return this.shell.play(this.map, { ...this.testRun, at });
  }

  private share(): unknown {
    if (this.draft.parsed.playable) return this.shell.share(this.map);
    showAlert("Nobody could play this map yet. Fix its errors, then share it.");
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
        this.problems.badge,
        h(
          "button",
          { type: "button", class: "small", onclick: () => showExport(this.draft) },
          "Export",
          h("span", { class: "editor-wide-only" }, " for my cub3D"),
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
    await engine.mounts.load(map, { job });
    await job.show();
    if (!editor || !sameMap(editor.map, map)) {
      const text = textOf(await map.project.read(map.path));
      editor?.draft.destroy();
      editor = new Editor(shell, map, text);
    }
    await editor.enter();
    if (line) editor.goTo(line);
  });
}

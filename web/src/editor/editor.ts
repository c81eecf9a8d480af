// The editor's page: the text, the grid and the live 3D view of one draft, and the bar of actions above them.

import "./editor.css";
import type { Cell, Viewpoint } from "#api";
import { addPicture, addSound } from "../art/add-file.ts";
import { textOf } from "../base/bytes.ts";
import { isImage, isSound } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import type { Files, MapRef } from "../project/project.ts";
import { session } from "../shell/session.ts";
import type { OpenProject, Page, PlayOptions, Shell } from "../shell/shell.ts";
import { forgetAddress } from "../shell/views.ts";
import { topDialog } from "../ui/dialog.ts";
import { button, h, setPressed } from "../ui/dom.ts";
import { showFailure, showToast } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { Palette, TOOLS } from "./brushes/palette.ts";
import { TileStyles } from "./brushes/styles.ts";
import { usePicture } from "./brushes/surfaces.ts";
import { NO_SHIFT } from "./cells.ts";
import { Draft, type DraftListener } from "./draft.ts";
import { editable } from "./editable.ts";
import type { Grid } from "./grid.ts";
import { GridTools } from "./grid-tools.ts";
import { Header } from "./header.ts";
import { redoStep, undoStep } from "./history.ts";
import { LiveView } from "./live-view.ts";
import { Problems } from "./problems.ts";
import { levelBar } from "./project/level-list.ts";

class Editor implements Page, DraftListener {
  readonly element: HTMLElement;
  readonly draft: Draft;
  private readonly live = new LiveView(
    (at) => this.play(at),
    () => this.grid.canvas.repaint(),
  );
  private readonly header: Header;
  private readonly tools: GridTools;
  private readonly grid: Grid;
  private readonly palette: Palette;
  private readonly problems: Problems;
  private readonly styles: TileStyles;
  private readonly tabs = (["Grid", "Text"] as const).map((name) =>
    button(name, () => this.showTab(name), "small"),
  );
  private isNewToGrid = false;
  /** Set while it fills the window; aborted when it leaves. */
  private shown?: AbortController;
  private readonly testRun: PlayOptions = {
    exit: { label: "Back to the editor", run: () => this.shell.edit(this.draft.map) },
    isTestRun: true,
  };

  constructor(
    private readonly shell: Shell,
    map: MapRef,
    text: string,
  ) {
    const goTo = (line: number, column?: number) => this.goTo(line, column);
    const showCell = (cell: Cell) => {
      this.showTab("Grid");
      this.grid.goTo(cell);
    };
    this.draft = new Draft(map, text, this);
    this.styles = new TileStyles(this.draft, () => this.showStyles());
    this.palette = new Palette(this.draft, goTo);
    this.tools = new GridTools(this.draft, this.palette, this.live);
    this.grid = this.tools.grid;
    this.problems = new Problems(this.draft, goTo, showCell, (symbol) => this.palette.define(symbol));
    this.header = new Header(shell, this.draft, this.problems.badge, () => this.play());
    this.element = h(
      "main",
      { class: "editor" },
      this.header.element,
      levelBar(this.draft, {
        open: (path) => shell.edit({ project: map.project, path }),
        playGame: () => this.playGame(),
      }),
      this.live.element,
      h("div", { class: "editor-tabs", role: "group", "aria-label": "View" }, this.tabs),
      this.palette.tools,
      this.palette.element,
      this.grid.element,
      h("section", { class: "editor-text", "aria-label": "Text" }, this.draft.view.dom),
      this.problems.bar,
    );
    this.showTab("Grid");
    this.reparsed(NO_SHIFT);
    this.problems.update();
  }

  get showing(): OpenProject {
    return { ...this.draft.map, options: this.testRun };
  }

  async enter(): Promise<void> {
    this.shell.show(this);
    forgetAddress();
    this.shown?.abort();
    this.shown = new AbortController();
    const { signal } = this.shown;
    this.live.enter(signal);
    // On the window, since the focus falls to the body whenever its button is disabled or replaced.
    addEventListener("keydown", (event) => topDialog() || this.shortcut(event), { signal });
    this.header.update();
    this.showAddress();
    await this.draft.refresh();
  }

  leave(): void {
    this.shown?.abort();
    this.shown = undefined;
    if (location.hash.startsWith("#edit=") && !session?.options.isTestRun) forgetAddress();
  }

  async addFiles(files: Files): Promise<void> {
    const { draft } = this;
    const added: string[] = [];
    for (const [name, file] of files) {
      // A folder of pictures may hold other files too, which are no fault.
      const report = (error: unknown) =>
        (files.size === 1 || isImage(name) || isSound(name)) && showFailure(error);
      const add = isSound(name) ? addSound : addPicture;
      await add(draft.map.project, name, file).then((path) => added.push(path), report);
    }
    const [pictures, sounds] = [added.filter(isImage), added.filter(isSound)];
    if (sounds.length > 0)
      showToast(`Added ${count(sounds.length, "sound")}, for Music and every sound field.`);
    if (pictures.length > 1) showToast(`Added ${pictures.length} textures. Every picture field offers them.`);
    const symbol = pictures.length === 1 && (await usePicture(draft, pictures[0]));
    if (symbol) this.palette.setBrush(symbol);
  }

  goTo(line: number, column?: number): void {
    this.showTab("Text");
    this.draft.goTo(line, column);
  }

  reparsed(shift: Cell): void {
    this.live.shift(shift);
    this.showStyles();
    this.tools.follow(shift);
    if (this.isNewToGrid) this.grid.canvas.fit();
    this.isNewToGrid = false;
    this.header.update();
  }

  switched(): void {
    this.live.forgetPlace();
    this.tools.reset();
    this.isNewToGrid = true;
    this.showAddress();
  }

  loading(): void {
    this.problems.wait();
    this.live.wait();
  }

  loaded(): void {
    this.problems.update();
    if (this.shown) this.live.open(this.draft.map);
  }

  cannotFollow(): void {
    this.draft.destroy();
    editor = undefined;
    if (!this.shown) return;
    this.shell.home();
    this.shell.edit(this.draft.map);
  }

  async saving(done: Promise<boolean>): Promise<void> {
    await this.header.showSaving(done);
    this.showAddress();
  }

  private showStyles(): void {
    const { parsed } = this.draft;
    this.palette.show(this.styles.brushes());
    this.grid.canvas.show(
      parsed,
      parsed.tiles.map((tile) => this.styles.ofTile(tile)),
    );
  }

  /** The address names the draft, in a test run too, so that a reload comes back to it. */
  private showAddress(): void {
    const { project, path } = this.draft.map;
    if (!(this.shown || session?.options.exit === this.testRun.exit) || !project.libraryId) return;
    const draft = new URLSearchParams({ edit: project.libraryId, map: path });
    history.replaceState(history.state, "", `${location.pathname}#${draft}`);
  }

  private showTab(name: "Grid" | "Text"): void {
    this.element.dataset.tab = name;
    for (const tab of this.tabs) setPressed(tab, tab.textContent === name);
  }

  private play(at?: Viewpoint): Promise<boolean> {
    return this.shell.play(this.draft.map, { ...this.testRun, at });
  }

  /** From its opening story, and with no progress kept. */
  private playGame(): Promise<boolean> {
    const { map, parsed } = this.draft;
    const first = { project: map.project, path: parsed.game?.first ?? map.path };
    return this.shell.play(first, { ...this.testRun, intro: true, opensGame: true });
  }

  /** The text has these keys by itself, and the 3D view has the game's. */
  private shortcut(event: KeyboardEvent): void {
    const target = event.target as Element;
    const key = event.key.toLowerCase();
    const { view } = this.draft;
    const isTaken =
      event.defaultPrevented || target.closest("input, textarea, select, .editor-text, .editor-viewport");
    if (!isTaken && !event.altKey && this.tools.shortcut(event)) event.preventDefault();
    else if (event.ctrlKey || event.metaKey) {
      if (event.defaultPrevented || !["z", "y", "s"].includes(key)) return;
      event.preventDefault();
      if (key === "s") this.draft.save();
      else (key === "y" || event.shiftKey ? redoStep : undoStep)(view);
    } else if (!event.altKey && !view.dom.contains(target) && !this.live.frame.contains(target)) {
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
  // A built-in map may be playing on its drafts, with its package still on the way.
  if (wanted) await withProgress("Opening the editor", (job) => engine.mounts.loadText(wanted, { job }));
  const map = await editable(wanted);
  if (!map) return;
  await withProgress("Opening the editor", async (job) => {
    await engine.mounts.load(map, { job });
    await job.show();
    if (editor?.draft.map.project === map.project) await editor.draft.change([], map.path);
    else {
      const text = textOf(await map.project.read(map.path));
      editor?.draft.destroy();
      editor = new Editor(shell, map, text);
    }
    await editor.enter();
    if (line) editor.goTo(line);
  });
}

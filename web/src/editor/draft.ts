// The map being edited. Its text is the project's file; CodeMirror shows it and keeps the one history, of the
// whole project. The grid and the 3D view follow from it, and each change is saved.

import "./text.css";
import { defaultKeymap, isolateHistory } from "@codemirror/commands";
import { lintKeymap, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { EditorState, type StateEffect, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import type { Cell, ReportedDiagnostic } from "#api";
import { builtInPictures, ownPictures } from "../art/pictures.ts";
import { type Bytes, bytesOf, isUtf8, textOf } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { isSound } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { library } from "../library/instance.ts";
import { fileOf, type MapRef, type ProjectFile } from "../project/project.ts";
import { withProgressIfLarge } from "../ui/progress-bar.ts";
import { NO_SHIFT } from "./cells.ts";
import { type FileChanges, isUndoOrRedo, projectHistory, projectStep, shifted } from "./history.ts";
import { cubLanguage } from "./language.ts";
import { fileText, keepLineEnds, setLineEnds, splitLineEnds } from "./line-ends.ts";
import { type ParsedMap, parse } from "./parsed-map.ts";

export interface DraftListener {
  /** `parsed` is new. The cells of the last one have moved by `shift`. */
  reparsed(shift: Cell): void;
  /** `map` is another of the project's. */
  switched(): void;
  /** The text needs files that are yet to arrive. */
  loading(): void;
  /** The files that the text needs are in place too. */
  loaded(): void;
  /** The map's file was replaced by one that this text could not hold. */
  cannotFollow(): void;
  saving(done: Promise<boolean>): void;
}

const TYPING_PAUSE_MS = 120;
const AFTER_FRAME_MS = 20;
const MODEST_CELLS = 256 * 256;
const HEIGHT_BYTES_A_CELL = 10;

/** The one change that turns a text into another, without what both start and end with. */
function difference(old: string, text: string) {
  const most = Math.min(old.length, text.length);
  let from = 0;
  let tail = 0;
  while (from < most && old[from] === text[from]) from++;
  while (tail < most - from && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** The engine counts characters, and CodeMirror UTF-16 units. */
function positionOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return from + [...text].slice(0, Math.max(column - 1, 0)).join("").length;
}

function markOf(doc: Text, { severity, line, column, length, message }: ReportedDiagnostic): Mark[] {
  if (severity === "note") return [];
  return [
    { severity, message, from: positionOf(doc, line, column), to: positionOf(doc, line, column + length) },
  ];
}

export class Draft {
  readonly view: EditorView;
  parsed: ParsedMap;
  /** Sends "loaded" when its listener has been told so. */
  readonly events = new EventTarget();
  /** Stops following the project. */
  private readonly unfollow: () => void;
  /** The project's file that the view shows. */
  private file?: ProjectFile;
  /** The project's revision that `parsed` was made from. */
  private parsedRevision: number;
  /** The other files that the history may put back, as it last knew them. */
  private readonly tracked = new Map<string, ProjectFile | undefined>();
  private isRecordingOnly = false;
  private timer = 0;

  /** The map, whose file holds `text`, must be loaded into the engine. */
  constructor(
    public map: MapRef,
    public text: string,
    private readonly listener: DraftListener,
  ) {
    const { doc, ends } = splitLineEnds(text);
    const sounds = () => map.project.paths.filter(isSound);
    const extensions = [
      keepLineEnds(ends),
      projectHistory,
      keymap.of([...defaultKeymap, ...lintKeymap]),
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      cubLanguage(() => [...ownPictures(map.project), ...builtInPictures], sounds),
      EditorState.tabSize.of(4),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "Map text", tabindex: "0" }),
      EditorView.updateListener.of((update) => this.updated(update)),
    ];
    this.view = new EditorView({ doc, extensions });
    this.file = map.project.files.get(map.path);
    this.parsed = parse(map);
    this.parsedRevision = map.project.revision;
    this.unfollow = map.project.onChange(() => this.projectChanged());
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.unfollow();
    this.view.destroy();
  }

  /** Replaces the text, as one step of the history. */
  edit(text: string, shift = NO_SHIFT): void {
    if (text !== this.text) this.dispatch(text, shifted.of(shift));
  }

  /**
   * Sets or removes any of the project's files and goes on with the map at `path`, as one step of the history.
   * Resolves once `parsed` has followed.
   */
  async change(files: FileChanges, path = this.map.path): Promise<void> {
    const { project } = this.map;
    const file = new Map(files).get(path);
    const stays = path === this.map.path;
    if (stays && files.length === 0) return;
    const bytes = await (file?.read() ?? project.read(path));
    if (!isUtf8(bytes))
      throw new UserError(`${path} is not UTF-8, so the editor can only work on a copy of it.`);
    const isPlainEdit = stays && file && files.length === 1;
    // Undo must not lean on stored files that are about to go.
    const before: FileChanges = [];
    for (const [each] of isPlainEdit ? [] : files)
      before.push([each, project.files.has(each) ? fileOf(await project.read(each)) : undefined]);
    await withProgressIfLarge(this.map, "Updating the view", () => {
      const step = { from: { path: this.map.path, files: before }, to: { path, files } };
      if (isPlainEdit) this.edit(textOf(bytes));
      else this.dispatch(textOf(bytes), projectStep.of(step));
      clearTimeout(this.timer);
      return this.refresh();
    });
  }

  /** Edits the text with one of the engine's calls on a file, which give nothing where they cannot help. */
  rewrite(change: (file: Bytes) => Bytes): void {
    this.withProgress("Changing the map", () => {
      const file = change(bytesOf(this.text));
      if (file.length > 0) this.edit(textOf(file));
    });
  }

  goTo(line: number, column = 1): void {
    const anchor = positionOf(this.view.state.doc, line, column);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  save(): void {
    this.listener.saving(library.save(this.map.project));
  }

  /** Brings `parsed` and the diagnostics up to date. Only an edit that names a new file takes a second parse. */
  async refresh(): Promise<void> {
    const { map } = this;
    const isLoaded = (path: string) => engine.mounts.isLoaded(map.project, { path, builtIn: false });
    const isStale = () => this.parsedRevision !== map.project.revision;
    const isAtHand = (path: string) => map.project.files.get(path)?.bytes || isLoaded(path);
    if (isStale() && [map.path, ...map.project.projectFiles].every(isAtHand)) this.reparse(NO_SHIFT);
    if (isStale() || engine.mounts.lacking(map.project, this.parsed.files).length > 0) {
      this.listener.loading();
      await engine.mounts.load(map);
      if (map !== this.map) return;
      this.reparse(NO_SHIFT);
      // A picture with an unusual ending is stored only once it is seen to be used.
      if (map.project.libraryId) this.save();
    }
    const { state } = this.view;
    const marks = this.parsed.diagnostics.flatMap((one) => markOf(state.doc, one));
    this.view.dispatch(setDiagnostics(state, marks));
    this.listener.loaded();
    this.events.dispatchEvent(new Event("loaded"));
  }

  /** Painted heights take many bytes and little time, so a map of modest size shows no bar for them. */
  withProgress(label: string, work: () => unknown): void {
    const { heights, cells } = this.parsed;
    const isQuick = heights.length > 0 && cells.length <= MODEST_CELLS;
    withProgressIfLarge(this.map, label, work, isQuick ? HEIGHT_BYTES_A_CELL * cells.length : 0);
  }

  private dispatch(text: string, effect: StateEffect<unknown>): void {
    const { doc, ends } = splitLineEnds(text);
    this.view.dispatch({
      changes: difference(this.view.state.doc.toString(), doc),
      effects: [setLineEnds.of(ends), effect],
      annotations: isolateHistory.of("full"),
    });
  }

  private reparse(shift: Cell): void {
    this.parsed = parse(this.map);
    this.parsedRevision = this.map.project.revision;
    this.listener.reparsed(shift);
  }

  private refreshIn(delay: number): void {
    clearTimeout(this.timer);
    const refresh = () => this.withProgress("Updating the view", () => this.refresh());
    this.timer = window.setTimeout(refresh, delay);
  }

  /** A file that was changed from outside, as by a drop or a repair, becomes one step of the history. */
  private async projectChanged(): Promise<void> {
    this.save();
    this.refreshIn(TYPING_PAUSE_MS);
    const { project, path } = this.map;
    const before = [...this.tracked].filter(
      ([other, old]) => other !== path && project.files.get(other) !== old,
    );
    const after = before.map(([other]) => [other, project.files.get(other)] as const);
    const step = projectStep.of({ from: { path, files: before }, to: { path, files: after } });
    if (before.length > 0) this.recordOnly(() => this.dispatch(this.text, step));
    const file = project.files.get(path);
    if (!file || file === this.file) return;
    const bytes = await file.read();
    if (file !== project.files.get(this.map.path)) return;
    if (!isUtf8(bytes)) return this.listener.cannotFollow();
    this.file = file;
    this.recordOnly(() => this.edit(textOf(bytes)));
  }

  /** Puts a change in the history that the project already has. */
  private recordOnly(record: () => void): void {
    this.isRecordingOnly = true;
    record();
    this.isRecordingOnly = false;
  }

  private updated({ state, transactions, docChanged }: ViewUpdate): void {
    const effects = transactions.flatMap((transaction) => transaction.effects);
    const step = effects.find((effect) => effect.is(projectStep))?.value;
    if (docChanged || step) this.text = fileText(state);
    for (const [path, file] of step?.to.files ?? []) this.tracked.set(path, file);
    if (this.isRecordingOnly) return;
    if (step) this.follow(step.to.path, step.to.files);
    else if (docChanged) {
      this.file = fileOf(this.text);
      this.map.project.write(this.map.path, this.file);
      const shifts = effects.filter((effect) => effect.is(shifted));
      // A stroke shows on the grid in the very next frame; the slower 3D view comes after that frame.
      const reparse = () => shifts.map(({ value }) => this.reparse(value));
      // Whoever makes an edit shows its progress, but undo and redo come straight from a key.
      if (transactions.some(isUndoOrRedo)) this.withProgress("Updating the view", reparse);
      else reparse();
      if (shifts.length > 0) this.refreshIn(AFTER_FRAME_MS);
    }
  }

  private follow(path: string, files: FileChanges): void {
    const { project, path: left } = this.map;
    const changed = new Map(files);
    if (!changed.has(left)) this.tracked.set(left, this.file);
    if (path !== left) this.map = { project, path };
    this.file = changed.get(path) ?? project.files.get(path);
    for (const [each, file] of files) project.edited[file ? "add" : "delete"](each);
    project.update(files);
    this.parsedRevision = -1;
    if (path !== left) this.listener.switched();
    this.refreshIn(0);
  }
}

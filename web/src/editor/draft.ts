// The map being edited. Its text is the project's file; CodeMirror shows it and keeps the one history. The grid
// and the 3D view follow from it, and each change is saved.

import "./text.css";
import { defaultKeymap, history, historyKeymap, invertedEffects, isolateHistory } from "@codemirror/commands";
import { lintKeymap, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, type Text } from "@codemirror/state";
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
import { isSound } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { library } from "../library/instance.ts";
import { fileOf, type MapRef, type ProjectFile } from "../project/project.ts";
import { withProgressIfLarge } from "../ui/progress-bar.ts";
import { cubLanguage } from "./language.ts";
import { fileText, keepLineEnds, setLineEnds, splitLineEnds } from "./line-ends.ts";
import { type ParsedMap, parse } from "./parsed-map.ts";

export interface DraftListener {
  /** `parsed` is new. The cells of the last one have moved by `shift`. */
  reparsed(shift: Cell): void;
  /** The files that the text needs are in place too. */
  loaded(): void;
  /** The map's file was replaced by one that this text could not hold. */
  cannotFollow(): void;
  saving(done: Promise<boolean>): void;
}

const TYPING_PAUSE_MS = 120;
const AFTER_FRAME_MS = 20;
const MODEST_CELLS = 256 * 256;
const NO_SHIFT: Cell = { x: 0, y: 0 };

/** The grid grew or shrank at its top or left. Undo moves the views back by this. */
const shifted = StateEffect.define<Cell>();
const undoShifts = invertedEffects.of(({ effects }) =>
  effects.filter((effect) => effect.is(shifted)).map(({ value }) => shifted.of({ x: -value.x, y: -value.y })),
);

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
  /** Stops following the project. */
  private readonly unfollow: () => void;
  /** The project's file that the view shows. */
  private file?: ProjectFile;
  /** The project's revision that `parsed` was made from. */
  private parsedRevision: number;
  private isTakingFile = false;
  private timer = 0;

  /** The map, whose file holds `text`, must be loaded into the engine. */
  constructor(
    readonly map: MapRef,
    public text: string,
    private readonly listener: DraftListener,
  ) {
    const { doc, ends } = splitLineEnds(text);
    const sounds = () => map.project.paths.filter(isSound);
    const extensions = [
      keepLineEnds(ends),
      history({ minDepth: 500 }),
      undoShifts,
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      cubLanguage(() => [...ownPictures(map.project), ...builtInPictures], sounds),
      EditorState.tabSize.of(4),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "Map text", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && this.textChanged(update)),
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
    if (text === this.text) return;
    const { doc, ends } = splitLineEnds(text);
    this.view.dispatch({
      changes: difference(this.view.state.doc.toString(), doc),
      effects: [setLineEnds.of(ends), shifted.of(shift)],
      annotations: isolateHistory.of("full"),
    });
  }

  /** Edits the text with one of the engine's calls on a file, which give nothing where they cannot help. */
  rewrite(change: (file: Bytes) => Bytes): void {
    const file = change(bytesOf(this.text));
    if (file.length > 0) this.edit(textOf(file));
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
      await engine.mounts.load(map);
      this.reparse(NO_SHIFT);
      // A picture with an unusual ending is stored only once it is seen to be used.
      if (map.project.libraryId) this.save();
    }
    const { state } = this.view;
    const marks = this.parsed.diagnostics.flatMap((one) => markOf(state.doc, one));
    this.view.dispatch(setDiagnostics(state, marks));
    this.listener.loaded();
  }

  /** Painted heights take many bytes and little time, so a map of modest size shows no bar for them. */
  withProgress(label: string, work: () => unknown): void {
    const { heights, cells } = this.parsed;
    withProgressIfLarge(
      this.map,
      label,
      work,
      heights.length > 0 && cells.length <= MODEST_CELLS ? 10 * cells.length : 0,
    );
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
    const file = this.map.project.files.get(this.map.path);
    if (!file || file === this.file) return;
    const bytes = await file.read();
    if (file !== this.map.project.files.get(this.map.path)) return;
    if (!isUtf8(bytes)) return this.listener.cannotFollow();
    this.file = file;
    this.isTakingFile = true;
    this.edit(textOf(bytes));
    this.isTakingFile = false;
  }

  private textChanged({ state, transactions }: ViewUpdate): void {
    const { project, path } = this.map;
    this.text = fileText(state);
    if (this.isTakingFile) return;
    this.file = fileOf(this.text);
    project.write(path, this.file);
    const shifts = transactions.flatMap(({ effects }) => effects.filter((effect) => effect.is(shifted)));
    // A stroke shows on the grid in the very next frame; the slower 3D view comes after that frame.
    for (const { value } of shifts) this.reparse(value);
    if (shifts.length > 0) this.refreshIn(AFTER_FRAME_MS);
  }
}

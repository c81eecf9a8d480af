// The map being edited. CodeMirror holds the one text and the one history; the grid and the 3D view follow
// from it, and each change is saved.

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
import type { Diagnostic, MapSource } from "../engine/index.ts";
import { keepEdit } from "../library/keep.ts";
import { mount, patiently } from "../project/mount.ts";
import { type MapRef, textOf } from "../project/project.ts";
import { cubLanguage } from "./language.ts";
import { fileText, keepLineEnds, setLineEnds, splitLineEnds } from "./line-ends.ts";
import { builtInPictures, ownPictures } from "./pictures.ts";
import { type Cell, type Survey, surveyOf } from "./survey.ts";

export interface DraftListener {
  /** The survey is new. The cells of the last one have moved by `shift`. */
  surveyed(shift: Cell): void;
  /** The files that the text needs are in place too. */
  settled(): void;
  saving(done: Promise<boolean>): void;
}

const TYPING_PAUSE_MS = 120;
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

function markOf(doc: Text, { severity, line, column, length, message }: Diagnostic): Mark[] {
  if (severity === "note") return [];
  return [
    { severity, message, from: positionOf(doc, line, column), to: positionOf(doc, line, column + length) },
  ];
}

export class Draft {
  readonly view: EditorView;
  survey: Survey;
  private pause = 0;
  private settling = 0;
  /** What `survey` was made from. */
  private surveyed?: MapSource;
  /** The `files()` that are in place. */
  private mounted?: string;

  /** `source` is the mounted map, with its text. */
  constructor(
    readonly map: MapRef,
    public source: MapSource & { text: string },
    private readonly listener: DraftListener,
  ) {
    const { doc, ends } = splitLineEnds(source.text);
    const sounds = () => [...map.project.files.keys()].filter((path) => /\.wav$/i.test(path));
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
      EditorView.updateListener.of((update) => update.docChanged && this.changed(update)),
    ];
    this.view = new EditorView({ doc, extensions });
    this.survey = surveyOf(source);
  }

  /** Replaces the text, as one step of the history. */
  edit(text: string, shift = NO_SHIFT): void {
    if (text === this.source.text) return;
    const { doc, ends } = splitLineEnds(text);
    this.view.dispatch({
      changes: difference(this.view.state.doc.toString(), doc),
      effects: [setLineEnds.of(ends), shifted.of(shift)],
      annotations: isolateHistory.of("full"),
    });
  }

  /** Edits the text with one of the engine's calls on a file, which give nothing where they cannot help. */
  rewrite(change: (file: Uint8Array) => Uint8Array): void {
    const file = change(new TextEncoder().encode(this.source.text));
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
    this.listener.saving(keepEdit(this.map.project));
  }

  /** Brings in the files that the text needs, and surveys it again. */
  async settle(): Promise<void> {
    const ticket = ++this.settling;
    this.mounted = undefined;
    const { project } = await mount(this.map, { text: this.source.text });
    if (ticket !== this.settling) return;
    this.source = { ...this.source, project };
    this.look(NO_SHIFT);
    this.mounted = this.files();
    this.conclude();
  }

  /** Most edits name no other files, and then there is nothing to bring in. */
  private async catchUp(): Promise<void> {
    if (this.surveyed !== this.source) this.look(NO_SHIFT);
    if (this.files() === this.mounted) this.conclude();
    else await this.settle();
  }

  private files(): string {
    return JSON.stringify([this.survey.files, this.survey.missing, this.map.project.files.size]);
  }

  private conclude(): void {
    const { state } = this.view;
    this.view.dispatch(
      setDiagnostics(
        state,
        this.survey.diagnostics.flatMap((one) => markOf(state.doc, one)),
      ),
    );
    this.listener.settled();
  }

  private look(shift: Cell): void {
    this.survey = surveyOf(this.source);
    this.surveyed = this.source;
    this.listener.surveyed(shift);
  }

  private changed({ state, transactions }: ViewUpdate): void {
    this.source = { ...this.source, text: fileText(state) };
    this.settling++;
    this.map.project.write(this.map.path, this.source.text);
    this.save();
    const shifts = transactions.flatMap(({ effects }) => effects.filter((effect) => effect.is(shifted)));
    // A stroke shows on the grid in the very next frame; the slower 3D view comes after that frame.
    for (const { value } of shifts) this.look(value);
    clearTimeout(this.pause);
    const delay = shifts.length > 0 ? 20 : TYPING_PAUSE_MS;
    this.pause = window.setTimeout(
      () => patiently(this.map, "Updating the view", () => this.catchUp()),
      delay,
    );
  }
}

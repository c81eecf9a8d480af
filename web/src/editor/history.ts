// The editor's one history. CodeMirror keeps the changes to the text; the rest rides along as effects that it
// knows how to invert: a grid that has moved, other files of the project, and which map is shown.

import { history, invertedEffects, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { type EditorState, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Cell } from "#api";
import type { ProjectFile } from "../project/project.ts";
import { minus, NO_SHIFT } from "./cells.ts";

/** `undefined` removes a file. */
export type FileChanges = (readonly [path: string, file: ProjectFile | undefined])[];

interface Side {
  /** Of the map that is shown. */
  path: string;
  files: FileChanges;
}

/** The grid grew or shrank at its top or left. */
export const shifted = StateEffect.define<Cell>();
export const projectStep = StateEffect.define<{ from: Side; to: Side }>();

function inverse(effect: StateEffect<unknown>): StateEffect<unknown>[] {
  if (effect.is(shifted)) return [shifted.of(minus(NO_SHIFT, effect.value))];
  return effect.is(projectStep) ? [projectStep.of({ from: effect.value.to, to: effect.value.from })] : [];
}

export const isUndoOrRedo = (change: Transaction) => change.isUserEvent("undo") || change.isUserEvent("redo");

const onlySwitches = ({ effects }: Transaction) =>
  effects.some((effect) => effect.is(projectStep) && effect.value.to.files.length === 0);

/** How many of the steps that can be undone only went to another map. To the user, those are no steps. */
const switches = StateField.define({
  create: () => 0,
  update: (count, transaction) =>
    onlySwitches(transaction) ? count + (transaction.isUserEvent("undo") ? -1 : 1) : count,
});

export const canUndo = (state: EditorState) => undoDepth(state) > state.field(switches);
export const canRedo = (state: EditorState) => redoDepth(state) > 0;

function pastSwitches(view: EditorView, command: typeof undo): true {
  let before: number;
  do before = view.state.field(switches);
  while (command(view) && view.state.field(switches) !== before);
  return true;
}

export const undoStep = (view: EditorView) => !canUndo(view.state) || pastSwitches(view, undo);
export const redoStep = (view: EditorView) => pastSwitches(view, redo);

export const projectHistory = [
  history({ minDepth: 500 }),
  invertedEffects.of(({ effects }) => effects.flatMap(inverse)),
  switches,
  keymap.of([
    { key: "Mod-z", run: undoStep, shift: redoStep, preventDefault: true },
    { key: "Mod-y", run: redoStep, preventDefault: true },
  ]),
];

// CodeMirror knows one kind of line end. These keep the file's own, even where it mixes several.

import { invertedEffects } from "@codemirror/commands";
import { type EditorState, type Extension, MapMode, StateEffect, StateField } from "@codemirror/state";

interface LineEnds {
  byteOrderMark: string;
  usual: string;
  /** Those that differ from the usual one, by their position in the document. */
  odd: Map<number, string>;
}

/** A file's text as CodeMirror holds it, and what that leaves out. */
export function splitLineEnds(file: string): { doc: string; ends: LineEnds } {
  const byteOrderMark = file.startsWith("\ufeff") ? "\ufeff" : "";
  const usual = /\r\n?|\n/.exec(file)?.[0] ?? "\n";
  const odd = new Map<number, string>();
  let dropped = 0;
  const body = file.slice(byteOrderMark.length);
  if (!body.includes("\r")) return { doc: body, ends: { byteOrderMark, usual, odd } };
  const doc = body.replace(/\r\n?|\n/g, (end, at) => {
    if (end !== usual) odd.set(at - dropped, end);
    dropped += end.length - 1;
    return "\n";
  });
  return { doc, ends: { byteOrderMark, usual, odd } };
}

export const setLineEnds = StateEffect.define<LineEnds>();

const lineEnds = StateField.define<LineEnds>({
  create: () => splitLineEnds("").ends,
  update(ends, { changes, effects }) {
    const given = effects.filter((effect) => effect.is(setLineEnds)).at(-1);
    if (given) return given.value;
    const odd = new Map<number, string>();
    for (const [at, end] of ends.odd) {
      const moved = changes.mapPos(at, 1, MapMode.TrackAfter);
      if (moved !== null) odd.set(moved, end);
    }
    return { ...ends, odd };
  },
});

export function keepLineEnds(ends: LineEnds): Extension {
  return [
    lineEnds.init(() => ends),
    invertedEffects.of((change) =>
      change.docChanged ? [setLineEnds.of(change.startState.field(lineEnds))] : [],
    ),
  ];
}

export function fileText(state: EditorState): string {
  const { byteOrderMark, usual, odd } = state.field(lineEnds);
  if (odd.size === 0) return byteOrderMark + state.doc.sliceString(0, undefined, usual);
  return byteOrderMark + state.doc.toString().replace(/\n/g, (_, at) => odd.get(at) ?? usual);
}

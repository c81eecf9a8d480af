// Highlighting and completion for a map's text. The engine sorts the characters and says what may come next.

import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Tag } from "@lezer/highlight";
import { type LineState, TOKEN_NAMES, type TokenRun } from "#api";
import { quoted } from "../base/paths.ts";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";

/** Marking floor or heights takes an element for each run, which is too slow in wider rows. */
const DIMMED_WIDTH = 160;
// The prefix keeps them apart from CodeMirror's own token names.
const tokenTable = Object.fromEntries(TOKEN_NAMES.map((name) => [`cub-${name}`, Tag.define(name)]));

const language = StreamLanguage.define<{ line: LineState; runs: TokenRun[]; next: number }>({
  tokenTable,
  startState: () => ({ line: { inGrid: false, afterMap: false, afterHeading: false }, runs: [], next: 0 }),
  token(stream, state) {
    if (stream.sol()) {
      const { runs, state: line } = engine.api.tokenize(stream.string, state.line);
      Object.assign(state, { line, runs, next: 0 });
    }
    const { token, end } = state.runs[state.next++] ?? { token: "plain", end: stream.string.length };
    stream.pos = end;
    const isTooMany = (token === "floor" || token === "height") && stream.string.length > DIMMED_WIDTH;
    return token === "plain" || isTooMany ? null : `cub-${token}`;
  },
});

const colors = HighlightStyle.define(Object.entries(tokenTable).map(([name, tag]) => ({ tag, class: name })));

/** `pictures` and `sounds` list the files that the map could name. */
export function cubLanguage(pictures: () => string[], sounds: () => string[]): Extension {
  const complete = ({ state, pos, explicit }: CompletionContext) => {
    const line = state.doc.lineAt(pos);
    const before = line.text.slice(0, pos - line.from);
    if (!explicit && !before.trim()) return null;
    const next = engine.api.complete(before);
    const paths = [...(next.pictures ? pictures() : []), ...(next.sounds ? sounds() : [])];
    const options: Completion[] = [
      ...next.words.map(({ name, help, takes }) => ({ label: name, detail: takes ?? undefined, info: help })),
      ...paths.map((path) => ({
        label: path,
        apply: quoted(path),
        boost: builtinProject.files.has(path) ? 0 : 1,
      })),
    ];
    return { from: pos - next.typed.length, options };
  };
  return [language, syntaxHighlighting(colors), autocompletion({ override: [complete], icons: false })];
}

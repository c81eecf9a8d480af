// Highlighting and completion for a map's text. The engine sorts the characters and lists the words.

import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Tag } from "@lezer/highlight";
import { engine } from "../runtime.ts";
import { vocabulary, type Word } from "./survey.ts";

/** By the letters of Token in src/edit/tokens.h. */
const TOKENS: Record<string, string> = {
  c: "remark",
  k: "key",
  w: "word",
  n: "amount",
  p: "path",
  s: "symbol",
  f: "floor",
  b: "start",
  x: "unknown",
};
/** Dimming the floor takes an element for each run of it, which is too slow in wider rows. */
const DIMMED_WIDTH = 160;
const tokenTable = Object.fromEntries(Object.values(TOKENS).map((name) => [name, Tag.define(name)]));

/** From a token for each byte of UTF-8 to one for each unit of UTF-16. */
function byUnit(line: string, tokens: string): string {
  if (line.length === tokens.length) return tokens;
  const encoder = new TextEncoder();
  let at = 0;
  return line.replace(/./gsu, (character) => {
    at += encoder.encode(character).length;
    return tokens[at - 1].repeat(character.length);
  });
}

const language = StreamLanguage.define({
  tokenTable,
  startState: () => ({ reader: 0, tokens: "" }),
  token(stream, state) {
    if (stream.sol()) {
      const reply = engine.core.text("web_edit_tokens", stream.string, state.reader);
      state.reader = Number(reply[0]);
      state.tokens = byUnit(stream.string, reply.slice(1));
      if (stream.string.length > DIMMED_WIDTH) state.tokens = state.tokens.replaceAll("f", " ");
    }
    const letter = state.tokens[stream.pos];
    do stream.next();
    while (!stream.eol() && state.tokens[stream.pos] === letter);
    return TOKENS[letter] ?? null;
  },
});

const colors = HighlightStyle.define(
  Object.entries(tokenTable).map(([name, tag]) => ({ tag, class: `cub-${name}` })),
);

const named = (words: Word[], name = "") =>
  words.find((word) => word.name.toLowerCase() === name.toLowerCase());
const offer = (words?: Word[] | null): Completion[] =>
  (words ?? []).map(({ name, help, takes }) => ({ label: name, detail: takes ?? undefined, info: help }));

/** What may follow the words that are already on the line. */
function offersAfter(before: string[], option: string | undefined, files: (takes: string) => Completion[]) {
  const { keys, kinds, options } = vocabulary();
  const valuesOf = (word?: Word) => [...offer(word?.choices), ...files(word?.takes ?? "")];
  if (before.length === 0) return offer(keys);
  if (before[0].toUpperCase() !== "DEF") return before.length === 1 ? valuesOf(named(keys, before[0])) : [];
  if (before.length < 3) return before.length === 2 ? offer(kinds) : [];
  if (option) return valuesOf(named(options, option));
  const kind = named(kinds, before[2]);
  if (before.length === 3 && kind?.choices?.length) return offer(kind.choices);
  const settings = offer(options).map((one) => (one.detail ? { ...one, label: `${one.label}=` } : one));
  return [...settings, ...files(kind?.takes ?? "")];
}

/** `pictures` and `sounds` list the files that the map could name. */
export function cubLanguage(pictures: () => string[], sounds: () => string[]): Extension {
  const files = (takes: string) =>
    [...(takes.includes("PICTURE") ? pictures() : []), ...(takes.includes("WAV") ? sounds() : [])].map(
      (path) => ({
        label: path,
        apply: path.includes(" ") ? `"${path}"` : path,
      }),
    );
  const complete = ({ state, pos, explicit }: CompletionContext) => {
    const line = state.doc.lineAt(pos);
    const before = line.text
      .slice(0, pos - line.from)
      .trimStart()
      .split(/\s+/);
    const [, option, typed] = /^(?:(\w+)=)?(.*)/.exec(before.pop() ?? "") ?? [];
    if (!explicit && !typed && before.length === 0) return null;
    return { from: pos - typed.length, options: offersAfter(before, option, files) };
  };
  return [language, syntaxHighlighting(colors), autocompletion({ override: [complete], icons: false })];
}

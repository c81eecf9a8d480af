// The lines of a header, as named fields (src/edit/fields.h). A line is known by how it starts: `DEF x`, or `SKY`.

import type { HeaderLine } from "#api";
import { bytesOf, textOf } from "../base/bytes.ts";
import { GAME_FILE } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import type { Draft } from "./draft.ts";

/** Null takes a field out, and an option that takes no value is "". */
export type Fields = Record<string, string | null>;

export const legendName = (symbol: string) => `DEF ${symbol}`;

/** The line that holds in the map, be it the map's own, its game's, a guess or the default. */
export const lineOf = ({ parsed }: Draft, name: string): HeaderLine | undefined =>
  parsed.lines.find((line) => line.name === name);

/** One that no text has. */
export function lineSaying(name: string, value: string): HeaderLine {
  return { name, value, reason: "map", line: 0, fields: engine.api.lineFields(name, value), words: [] };
}

export const gameFileOf = ({ parsed }: Draft) => parsed.gameFile ?? GAME_FILE;
export const isOfGame = (line?: HeaderLine) => line?.reason === "game" || line?.reason === "answer";

/** Of two alike, the last counts. */
const lastField = (line: HeaderLine | undefined, name: string) =>
  line?.fields.filter((field) => field.name === name).at(-1);

export const fieldOf = (line: HeaderLine | undefined, name: string) => lastField(line, name)?.value;
export const filesOf = (line: HeaderLine | undefined, name: string) => lastField(line, name)?.files ?? [];

/** The value of a key that holds prose. */
export const asText = (text: string | null) => withFields("NAME", "", { text });

/** The value with these fields changed, and the rest as it was typed. */
export function withFields(name: string, value: string, fields: Fields): string {
  const changes = Object.entries(fields).map(([name, value]) => ({ name, value }));
  return engine.api.withFields(name, value, changes);
}

/** A map's text with these values on the lines of these names. An empty value removes its line. */
export function withLines(text: string, values: Record<string, string>): string {
  let file = bytesOf(text);
  for (const [name, value] of Object.entries(values)) file = engine.api.setLine(file, "map", name, value);
  return textOf(file);
}

/**
 * Changes fields of lines in the map, as one step of the history. A line that the map only inherits becomes its
 * own. `setFields(draft, { "DEF s": { fires: "gate" }, "DEF D": { tag: "gate", lock: null } })`
 */
export function setFields(draft: Draft, changes: Record<string, Fields>): void {
  const values = Object.entries(changes).map(([name, fields]) => [
    name,
    withFields(name, lineOf(draft, name)?.value ?? "", fields),
  ]);
  draft.edit(withLines(draft.text, Object.fromEntries(values)));
}

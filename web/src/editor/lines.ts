// The lines of a header, as named fields (src/edit/fields.h). A line is known by how it starts: `DEF x`, or `SKY`.

import type { HeaderLine, LineField, Origin } from "#api";
import { bytesOf, textOf } from "../base/bytes.ts";
import { engine } from "../engine/instance.ts";
import type { Draft } from "./draft.ts";

/** Null takes a field out, and an option that takes no value is "". */
export type Fields = Record<string, string | null>;

export const legendName = (symbol: string) => `DEF ${symbol}`;

/** The line that holds in the map, be it the map's own, its game's, a guess or the default. */
export const lineOf = ({ parsed }: Draft, name: string): HeaderLine | undefined =>
  parsed.lines.find((line) => line.name === name);

export const fieldOf = (line: { fields: LineField[] } | undefined, name: string): string | undefined =>
  line?.fields.filter((field) => field.name === name).at(-1)?.value ?? undefined;

/** The value with these fields changed, and the rest as it was typed. */
export function withFields(name: string, value: string, fields: Fields): string {
  const changes = Object.entries(fields).map(([name, value]) => ({ name, value }));
  return engine.api.withFields(name, value, changes);
}

/** The text with these values on the lines of these names. An empty value removes its line. */
export function withLines(text: string, values: Record<string, string>, origin: Origin = "map"): string {
  let file = bytesOf(text);
  for (const [name, value] of Object.entries(values)) file = engine.api.setLine(file, origin, name, value);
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

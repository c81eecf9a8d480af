// What the engine's C tells the editor about a map's text, and the edits that it makes to it.

import { type MapSource, mapArguments, type Report, TILE_KINDS } from "../engine/index.ts";
import { engine } from "../runtime.ts";

export interface Cell {
  x: number;
  y: number;
}

export type TileKind = (typeof TILE_KINDS)[number];
export type Rgb = [number, number, number];

/** What one symbol means. Its pictures are files of the engine's. */
export interface Tile {
  symbol: string;
  kind: TileKind;
  picture: string | null;
  floor: string | null;
  ceiling: string | null;
  /** The colour of its light as 0xBBGGRR; 0 for none. */
  lamp: number;
}

export interface Survey extends Report {
  tiles: Tile[];
  legend: { symbol: string; meaning: string; line: number }[];
  sky: string | null;
  ceiling: Rgb | null;
  /** Indexes into `tiles`, row by row. */
  cells: Uint8Array;
}

export function surveyOf(source: MapSource): Survey {
  const bytes = engine.core.bytes("web_edit_survey", ...mapArguments(source));
  const end = bytes.indexOf(10);
  const survey = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  for (const tile of survey.tiles) tile.kind = TILE_KINDS[tile.kind];
  return { ...survey, cells: bytes.subarray(end + 1) };
}

export function tileAt({ width, height, tiles, cells }: Survey, { x, y }: Cell): Tile {
  return tiles[x >= 0 && y >= 0 && x < width && y < height ? cells[y * width + x] : 0];
}

/** In the order of Tool in src/edit/draw.h. */
export const DRAWING_TOOLS = ["pencil", "line", "room", "fill"] as const;

export interface Stroke {
  tool: (typeof DRAWING_TOOLS)[number];
  cells: Cell[];
  symbol: string;
  kind: TileKind;
}

/** The new text and how far its old cells have moved, or nothing if the grid would be too large. */
export function drawStroke(source: MapSource, stroke: Stroke): { text: string; shift: Cell } | undefined {
  const cells = new Uint8Array(Int32Array.from(stroke.cells.flatMap(({ x, y }) => [x, y])).buffer);
  const how = [DRAWING_TOOLS.indexOf(stroke.tool), cells, stroke.symbol, TILE_KINDS.indexOf(stroke.kind)];
  const bytes = engine.core.bytes("web_edit_draw", ...mapArguments(source), ...how);
  if (bytes.length === 0) return undefined;
  const [x, y] = new Int32Array(bytes.slice(-8).buffer);
  return {
    text: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, -8)),
    shift: { x, y },
  };
}

/** The cells of a line, as `drawStroke` would paint them. */
export function lineCells(from: Cell, to: Cell): Cell[] {
  const pairs = new Int32Array(engine.core.bytes("web_edit_line", from.x, from.y, to.x, to.y).buffer);
  return Array.from({ length: pairs.length / 2 }, (_, i) => ({ x: pairs[2 * i], y: pairs[2 * i + 1] }));
}

/** The text with these keys set. An empty value removes its key. */
export function withKeys(source: MapSource, values: Record<string, string>): string {
  let { text } = source;
  for (const [key, value] of Object.entries(values))
    text = engine.core.text("web_edit_set", ...mapArguments({ ...source, text }), key, value);
  return text ?? "";
}

export interface Word {
  name: string;
  help: string;
  takes?: string | null;
  choices?: Word[] | null;
}

let words: Record<"keys" | "kinds" | "options", Word[]> | undefined;

/** Every word that the reader knows. */
export function vocabulary() {
  words ??= engine.core.json<NonNullable<typeof words>>("web_edit_vocabulary");
  return words;
}

// What the engine makes of the text being edited.

import type {
  Cell,
  GameInfo,
  HeaderLine,
  MapContents,
  MapReport,
  ReportedDiagnostic,
  ReportedTile,
  Wire,
} from "#api";
import { engine } from "../engine/instance.ts";
import type { MapRef } from "../project/project.ts";

/** An error or a warning that is about one cell. */
export interface Flag {
  cell: Cell;
  diagnostic: ReportedDiagnostic;
}

/** `heights` is read through heights.ts. */
export type ParsedMap = MapReport &
  MapContents & {
    heights: Int16Array;
    lines: HeaderLine[];
    wires: Wire[];
    flags: Flag[];
    game: GameInfo | null;
  };

/** The calls share one parse, and so do the 3D view and the next stroke. */
export function parse(map: MapRef): ParsedMap {
  const source = engine.mounts.source(map);
  const { api } = engine;
  const report = api.mapReport(source);
  const flags = report.diagnostics.flatMap((diagnostic) => {
    const cell = diagnostic.severity !== "note" && api.cellAt(source, diagnostic.line, diagnostic.column);
    return cell ? { cell, diagnostic } : [];
  });
  return {
    ...report,
    flags,
    wires: api.mapWires(source),
    ...api.mapContents(source),
    heights: new Int16Array(api.mapHeights(source).buffer),
    lines: api.mapLines(source),
    game: api.game(source),
  };
}

export function tileAt({ width, height, tiles, cells }: ParsedMap, { x, y }: Cell): ReportedTile {
  return tiles[x >= 0 && y >= 0 && x < width && y < height ? cells[y * width + x] : 0];
}

/** Of the engine's colours, whose lowest byte is red. */
export const rgbOf = (color: number) => [color & 255, (color >> 8) & 255, (color >> 16) & 255];

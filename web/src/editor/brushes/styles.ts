// What can be painted on the grid, and how each symbol looks there.

import type { ReportedTile, TileKind } from "#api";
import type { Draft } from "../draft.ts";
import { marked } from "../grid-marks.ts";
import { fieldOf, legendName, lineOf } from "../lines.ts";
import { brushLabel } from "./labels.ts";
import { colorOf, loadSwatch, paintSwatch, START, type SwatchSpec } from "./swatch.ts";

export interface Brush {
  /** Empty for the eraser. */
  symbol: string;
  kind: TileKind;
  label: string;
  /** A legend line gives it its meaning. */
  isDefined?: boolean;
  style: TileStyle;
}

export interface TileStyle {
  swatch: HTMLCanvasElement;
  /** For cells too small to show the swatch. */
  color: string;
}

/** These are always in the palette, though a map has a tile only for the symbols that it uses. */
const BASICS: (SwatchSpec & { label: string })[] = [
  { symbol: "1", kind: "wall", label: "Wall" },
  { symbol: "0", kind: "floor", label: "Floor" },
  { symbol: "", kind: "outside", label: "Erase" },
  { symbol: START, kind: "floor", label: "Start" },
  { symbol: "D", kind: "door", label: "Door", picture: "textures/common/door.xpm" },
  { symbol: "P", kind: "enemy", label: "Enemy", picture: "textures/common/wanderer.xpm" },
  { symbol: "G", kind: "item", label: "Medal", picture: "textures/common/medal.xpm" },
];

const ids = new WeakMap<object, number>();
let idCount = 0;

function idOf(file: object | undefined): number | undefined {
  if (file && !ids.has(file)) ids.set(file, ++idCount);
  return file && ids.get(file);
}

/** Makes styles for the map's tiles and brushes. Each starts plain, and gains its pictures as they arrive. */
export class TileStyles {
  private readonly made = new Map<string, TileStyle>();
  private frame = 0;

  constructor(
    private readonly draft: Draft,
    private readonly onRepaint: () => void,
  ) {}

  ofTile({ symbol, kind, lamp, picture, layout, floor }: ReportedTile): TileStyle {
    const line = lineOf(this.draft, legendName(symbol));
    const word = fieldOf(line, "kind")?.toLowerCase();
    const isDecal = word === "switch" || word === "sign";
    // A start's cell is floor; the grid draws its arrow, which turns.
    const style = this.of({
      symbol: kind === "floor" ? "0" : symbol,
      kind,
      lamp,
      [isDecal ? "decal" : "picture"]: picture?.path,
      layout,
      floor: floor?.path,
    });
    return marked(style, line);
  }

  brushes(): Brush[] {
    const { tiles, legend, unknown } = this.draft.parsed;
    const brushes = new Map<string, Brush>();
    for (const { label, ...spec } of BASICS)
      brushes.set(spec.symbol, { ...spec, label, style: this.of(spec) });
    const seen = new Set<string>();
    for (const tile of tiles) {
      const { symbol, kind } = tile;
      const entry = legend.find((line) => line.symbol === symbol);
      const basic = brushes.get(symbol);
      // A thing in the outer wall has a second tile, which is a wall.
      if (entry && seen.has(symbol)) continue;
      seen.add(symbol);
      const isUnknown = unknown.includes(symbol);
      // The reader has tiles of its own, for the outside, the starts and symbols past counting.
      if (!entry && (symbol === START || !(basic || isUnknown || kind === "decor"))) continue;
      const line = lineOf(this.draft, legendName(symbol));
      const label =
        entry && line ? brushLabel(line) : (basic?.label ?? (kind === "decor" ? "Sprite" : "Unknown"));
      brushes.set(symbol, {
        symbol,
        kind,
        label,
        isDefined: Boolean(entry),
        style: this.ofTile(tile),
      });
    }
    return [...brushes.values()];
  }

  /** Pictures arrive by the dozen. */
  private repaintSoon(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.onRepaint();
    });
  }

  private of(spec: SwatchSpec): TileStyle {
    const isWall = spec.kind === "wall" || spec.kind === "secret";
    const picture = spec.picture ?? (isWall ? this.draft.parsed.walls[0]?.path : undefined);
    // A picture that is replaced keeps its name.
    const files = [picture, spec.floor, spec.decal].map((name) =>
      idOf(this.draft.map.project.files.get(name ?? "")),
    );
    const key = JSON.stringify([spec, picture, files]);
    const known = this.made.get(key);
    if (known) return known;
    const style = { swatch: paintSwatch(spec), color: colorOf(spec) };
    this.made.set(key, style);
    loadSwatch(this.draft.map.project, { ...spec, picture }).then((swatch) => {
      style.swatch = swatch ?? style.swatch;
      this.repaintSoon();
    });
    return style;
  }
}

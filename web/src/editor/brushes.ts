// What can be painted on the grid, and how each symbol looks there.

import type { FrameLayout, LegendLine, ReportedTile, TileKind } from "#api";
import { context2d, type PictureSwatch, swatchOf } from "../art/pictures.ts";
import { baseName } from "../base/paths.ts";
import { h } from "../ui/dom.ts";
import type { Draft } from "./draft.ts";
import { marked } from "./grid-marks.ts";
import { legendName, lineOf } from "./lines.ts";
import { rgbOf } from "./parsed-map.ts";

export interface Brush {
  /** Empty for the eraser. */
  symbol: string;
  kind: TileKind;
  label: string;
  /** Of its legend line, if the map itself has one. */
  line?: number;
  style: TileStyle;
}

export interface TileStyle {
  swatch: HTMLCanvasElement;
  /** For cells too small to show the swatch. */
  color: string;
}

export const START = "N";
const FLOOR_COLOR = "#20263f";
const SIDE = 64;

interface Spec {
  symbol: string;
  kind: TileKind;
  lamp?: number;
  picture?: string;
  layout?: FrameLayout;
  floor?: string;
}

/** These are always in the palette, though a map has a tile only for the symbols that it uses. */
const BASICS: (Spec & { label: string })[] = [
  { symbol: "1", kind: "wall", label: "Wall" },
  { symbol: "0", kind: "floor", label: "Floor" },
  { symbol: "", kind: "outside", label: "Erase" },
  { symbol: START, kind: "floor", label: "Start" },
  { symbol: "D", kind: "door", label: "Door", picture: "textures/common/door.xpm" },
  { symbol: "P", kind: "enemy", label: "Enemy", picture: "textures/common/wanderer.xpm" },
  { symbol: "G", kind: "item", label: "Medal", picture: "textures/common/medal.xpm" },
];

const COLORS: Partial<Record<TileKind, string>> = {
  outside: "#0000",
  wall: "#9aa3c7",
  secret: "#b58cf0",
  door: "#e08a3c",
  grate: "#62dcea",
  window: "#62dcea",
  exit: "#7fe0a0",
  item: "#ffd479",
  enemy: "#ff6b66",
  decor: "#6f8f7a",
  marker: "#f08cd8",
};

const lampColor = (lamp: number, alpha: number) => `rgb(${rgbOf(lamp).join(" ")} / ${alpha})`;

/** An arrow along `degrees`, in a square of side 1 round the origin. */
export function drawStart(context: CanvasRenderingContext2D, degrees: number): void {
  context.rotate((degrees * Math.PI) / 180);
  context.fillStyle = "#7fe0a0";
  context.fill(new Path2D("M0-.38L.32.34 0 .16-.32.34z"));
}

function paintSwatch(spec: Spec, picture?: PictureSwatch, floor?: PictureSwatch): HTMLCanvasElement {
  const { kind, symbol, lamp } = spec;
  const swatch = h("canvas", { width: SIDE, height: SIDE });
  const context = context2d(swatch);
  context.setTransform(SIDE, 0, 0, SIDE, SIDE / 2, SIDE / 2);
  const square = (style: string | CanvasGradient) => {
    context.fillStyle = style;
    context.fillRect(-0.5, -0.5, 1, 1);
  };
  const stamp = ({ canvas }: PictureSwatch, size: number) =>
    context.drawImage(canvas, -size / 2, -size / 2, size, size);
  const frame = (size: number) => {
    context.strokeStyle = COLORS[kind] ?? "";
    context.lineWidth = 0.09;
    context.strokeRect(-size / 2, -size / 2, size, size);
  };
  if (kind === "outside") {
    context.strokeStyle = "#ff8f8a";
    context.lineWidth = 0.08;
    context.stroke(new Path2D("M-.22-.22L.22.22M.22-.22L-.22.22"));
    return swatch;
  }
  const solid = kind === "wall" || kind === "secret";
  square(solid ? (COLORS.wall ?? "") : FLOOR_COLOR);
  // Floors are dimmed and walls lifted, so that the layout reads at a glance whatever the art.
  context.globalAlpha = solid ? 0.85 : 0.16;
  const base = solid ? picture : floor;
  if (base) stamp(base, 1);
  context.globalAlpha = 1;
  if (lamp && !solid) {
    const glow = context.createRadialGradient(0, 0, 0.08, 0, 0, 0.5);
    glow.addColorStop(0, lampColor(lamp, 1));
    glow.addColorStop(1, lampColor(lamp, 0));
    square(glow);
  }
  if (picture && !solid) stamp(picture, 0.9);
  if (["door", "grate", "window", "secret"].includes(kind)) frame(0.88);
  if (symbol === START && kind === "floor") drawStart(context, 0);
  else if (!solid && !picture && kind !== "floor") {
    context.resetTransform();
    context.fillStyle = COLORS[kind] ?? "";
    context.font = `bold ${SIDE * 0.7}px monospace`;
    context.textAlign = "center";
    context.fillText(symbol, SIDE / 2, SIDE * 0.75);
  }
  return swatch;
}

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
    // A start's cell is floor; the grid draws its arrow, which turns.
    const style = this.of({
      symbol: kind === "floor" ? "0" : symbol,
      kind,
      lamp,
      picture: picture?.path,
      layout,
      floor: floor?.path,
    });
    return marked(style, lineOf(this.draft, legendName(symbol)));
  }

  brushes(): Brush[] {
    const { tiles, legend, unknown } = this.draft.parsed;
    const brushes = new Map<string, Brush>();
    for (const { label, ...spec } of BASICS)
      brushes.set(spec.symbol, { ...spec, label, style: this.of(spec) });
    for (const tile of tiles) {
      const { symbol, kind } = tile;
      const entry = legend.find((line) => line.symbol === symbol);
      const basic = brushes.get(symbol);
      const isUnknown = unknown.includes(symbol);
      // The reader has tiles of its own, for the outside, the starts and symbols past counting.
      if (!entry && (symbol === START || !(basic || isUnknown || kind === "decor"))) continue;
      const label = entry ? labelOf(entry) : (basic?.label ?? (kind === "decor" ? "Sprite" : "Unknown"));
      brushes.set(symbol, { symbol, kind, label, line: entry?.line || undefined, style: this.ofTile(tile) });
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

  private of(spec: Spec): TileStyle {
    const isWall = spec.kind === "wall" || spec.kind === "secret";
    const picture = spec.picture ?? (isWall ? this.draft.parsed.walls[0]?.path : undefined);
    // A picture that is replaced keeps its name.
    const files = [picture, spec.floor].map((name) => idOf(this.draft.map.project.files.get(name ?? "")));
    const key = JSON.stringify([spec, picture, files]);
    const known = this.made.get(key);
    if (known) return known;
    const style = {
      swatch: paintSwatch(spec),
      color:
        spec.lamp && spec.kind === "floor" ? lampColor(spec.lamp, 1) : (COLORS[spec.kind] ?? FLOOR_COLOR),
    };
    this.made.set(key, style);
    const load = (name?: string, layout?: FrameLayout) =>
      name ? swatchOf(this.draft.map.project, name, layout) : undefined;
    Promise.all([load(picture, spec.layout), load(spec.floor)]).then(
      (swatches) => {
        style.swatch = paintSwatch(spec, ...swatches);
        this.repaintSoon();
      },
      () => {}, // the plain swatch serves
    );
    return style;
  }
}

/** "enemy hunter" gives "Hunter", "key red" "Red key", and "wall textures/old-brick.xpm" "Old brick". */
function labelOf({ kind, variant, picture }: LegendLine): string {
  let label = kind;
  if (variant) label = kind === "enemy" || kind === "item" ? variant : `${variant} ${kind}`;
  else if (picture && ["wall", "floor", "decor"].includes(kind))
    label = baseName(picture.path)
      .replace(/\.[^.]*$/, "")
      .replace(/[-_]+/g, " ");
  return label.charAt(0).toUpperCase() + label.slice(1);
}

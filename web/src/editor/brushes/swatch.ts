// How a cell looks from above: in the grid, and on a brush's button.

import type { FrameLayout, TileKind } from "#api";
import { context2d, type PictureSwatch, swatchOf } from "../../art/pictures.ts";
import type { Project } from "../../project/project.ts";
import { h } from "../../ui/dom.ts";
import { rgbOf } from "../parsed-map.ts";

export const START = "N";
const FLOOR_COLOR = "#20263f";
const SIDE = 64;

export interface SwatchSpec {
  symbol: string;
  kind: TileKind;
  lamp?: number;
  picture?: string;
  /** A picture that hangs on the wall. */
  decal?: string;
  /** Of the decal, if there is one. */
  layout?: FrameLayout;
  floor?: string;
}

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

export function paintSwatch(
  spec: SwatchSpec,
  picture?: PictureSwatch,
  floor?: PictureSwatch,
  decal?: PictureSwatch,
): HTMLCanvasElement {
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
  if (decal) stamp(decal, 1);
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

/** With its pictures. Undefined if they cannot be had, and the plain swatch then serves. */
export async function loadSwatch(
  project: Project | undefined,
  spec: SwatchSpec,
): Promise<HTMLCanvasElement | undefined> {
  const { picture, floor, decal, layout } = spec;
  const load = (name?: string, cut?: FrameLayout) => (name ? swatchOf(project, name, cut) : undefined);
  return Promise.all([load(picture, decal ? undefined : layout), load(floor), load(decal, layout)]).then(
    (pictures) => paintSwatch(spec, ...pictures),
    () => undefined,
  );
}

export const colorOf = ({ lamp, kind }: SwatchSpec) =>
  lamp && kind === "floor" ? lampColor(lamp, 1) : (COLORS[kind] ?? FLOOR_COLOR);

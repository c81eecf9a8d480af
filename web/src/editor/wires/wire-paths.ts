// Draws wires as arrows, and finds the one under the pointer. Each bows to its left, so that wires along one row,
// and two that run opposite ways, stay apart.

import type { Cell, Wire } from "#api";
import type { View } from "../tile-layer.ts";

export type Line = Pick<Wire, "from" | "to" | "resets">;

const COLORS = ["#62dcea", "#ff9de2", "#a5f26b", "#c9a7ff", "#ffa46b", "#8fb4ff"];
const SEGMENTS = 24;

/** The wires that lead to one symbol share a colour. */
export const colorOf = ({ effect }: Wire) => COLORS[(effect.codePointAt(0) ?? 0) % COLORS.length];

/** A quadratic Bézier curve, which stops short of the middles of its cells. */
function curveOf({ from, to }: Line): [Cell, Cell, Cell] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const at = ({ x, y }: Cell, right: number, down: number) => ({ x: x + 0.5 + right, y: y + 0.5 + down });
  if (length === 0) return [at(from, -0.3, -0.2), at(from, 0, -1.3), at(from, 0.3, -0.2)];
  const bow = Math.min(0.14, 2.5 / length);
  const control = at(from, dx / 2 + dy * bow, dy / 2 - dx * bow);
  const inset = (cell: Cell) => {
    const [right, down] = [control.x - cell.x - 0.5, control.y - cell.y - 0.5];
    const share = Math.min(0.3, length / 5) / Math.hypot(right, down);
    return at(cell, right * share, down * share);
  };
  return [inset(from), control, inset(to)];
}

/** In cells. */
export function distanceTo(line: Line, place: Cell): number {
  const [a, b, c] = curveOf(line);
  const along = (t: number, axis: "x" | "y") =>
    (1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * b[axis] + t ** 2 * c[axis] - place[axis];
  let least = Number.POSITIVE_INFINITY;
  for (let i = 0; i < SEGMENTS; i++) {
    const [x, y] = [along(i / SEGMENTS, "x"), along(i / SEGMENTS, "y")];
    const [dx, dy] = [along((i + 1) / SEGMENTS, "x") - x, along((i + 1) / SEGMENTS, "y") - y];
    const t = Math.max(0, Math.min(-(x * dx + y * dy) / (dx * dx + dy * dy), 1));
    least = Math.min(least, Math.hypot(x + t * dx, y + t * dy));
  }
  return least;
}

/** `width` is in CSS pixels. A wire that changes its effect back is dashed. */
export function paintLines(
  { context, origin, size, pixel }: View,
  lines: Line[],
  color: string,
  width: number,
) {
  const isBeyond = (axis: "x" | "y", side: number, curve: Cell[]) => {
    const places = curve.map((point) => origin[axis] + point[axis] * size);
    return Math.max(...places) < -size || Math.min(...places) > side + size;
  };
  const head = Math.min((3 + 3 * width) * pixel, Math.max(0.45, 5 * pixel));
  context.save();
  Object.assign(context, { lineCap: "round", lineJoin: "round", fillStyle: color });
  for (const line of lines) {
    const curve = curveOf(line);
    if (isBeyond("x", context.canvas.width, curve) || isBeyond("y", context.canvas.height, curve)) continue;
    const [from, control, to] = curve;
    const [path, tip] = [new Path2D(), new Path2D()];
    path.moveTo(from.x, from.y);
    path.quadraticCurveTo(control.x, control.y, to.x, to.y);
    const back = Math.atan2(control.y - to.y, control.x - to.x);
    tip.moveTo(to.x, to.y);
    for (const side of [-0.45, 0.45])
      tip.lineTo(to.x + head * Math.cos(back + side), to.y + head * Math.sin(back + side));
    tip.closePath();
    // A dark casing keeps it clear on any floor, and shows which of two that cross is on top.
    for (const [strokeStyle, pixels] of [
      ["#090b16", width + 2],
      [color, width],
    ] as const) {
      Object.assign(context, { strokeStyle, lineWidth: pixels * pixel });
      context.setLineDash(line.resets ? [4 * pixel, 6 * pixel] : []);
      context.stroke(path);
      context.setLineDash([]);
      context.stroke(tip);
    }
    context.fill(tip);
  }
  context.restore();
}

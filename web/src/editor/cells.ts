// Arithmetic on cells, and on rectangles of them.

import type { Area, Cell } from "#api";

export const NO_SHIFT: Cell = { x: 0, y: 0 };

export const plus = (a: Cell, b: Cell): Cell => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Cell, b: Cell): Cell => ({ x: a.x - b.x, y: a.y - b.y });
export const sameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;
/** The cell that holds a place. */
export const cellOf = ({ x, y }: Cell): Cell => ({ x: Math.floor(x), y: Math.floor(y) });

export const areaHas = ({ corner, width, height }: Area, { x, y }: Cell) =>
  x >= corner.x && y >= corner.y && x < corner.x + width && y < corner.y + height;

/** The part of a map that lies between two opposite cells, if there is any. */
export function areaBetween(a: Cell, b: Cell, map: { width: number; height: number }): Area | undefined {
  const corner = { x: Math.max(Math.min(a.x, b.x), 0), y: Math.max(Math.min(a.y, b.y), 0) };
  const width = Math.min(Math.max(a.x, b.x) + 1, map.width) - corner.x;
  const height = Math.min(Math.max(a.y, b.y) + 1, map.height) - corner.y;
  return width > 0 && height > 0 ? { corner, width, height } : undefined;
}

/** The corner of another size about the same middle. It rounds toward the old corner, so a turn back returns. */
export const cornerAbout = (area: Area, size: { width: number; height: number }): Cell =>
  plus(area.corner, {
    x: Math.trunc((area.width - size.width) / 2),
    y: Math.trunc((area.height - size.height) / 2),
  });

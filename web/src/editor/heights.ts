// How the grid shows heights: a shade for each cell, lines on ledges and, close up, numbers.

import { type Cell, HEIGHT_UNITS, LEDGE_EAST, LEDGE_SOUTH } from "#api";
import { type ParsedMap, tileAt } from "./parsed-map.ts";

/** The engine's numbers for each cell, in their order. */
const [FLOOR, ROOF, LEDGES, NUMBERS] = [0, 1, 2, 3];
const OPEN_SKY = -32768;
/** In CSS pixels a cell. */
const [LEDGE_SCALE, NUMBER_SCALE] = [5, 16];

const isWall = ({ tiles, cells }: ParsedMap, index: number) => tiles[cells[index]].kind === "wall";

/** In cells. A wall's floor is its top, and open sky is no roof. */
export function heightsAt(parsed: ParsedMap, { x, y }: Cell): { floor: number; roof?: number } | undefined {
  if (parsed.heights.length === 0 || tileAt(parsed, { x, y }).kind === "outside") return undefined;
  const at = (y * parsed.width + x) * NUMBERS;
  const inCells = (units: number) => Math.round((100 * units) / HEIGHT_UNITS) / 100;
  const roof = parsed.heights[at + ROOF];
  return { floor: inCells(parsed.heights[at + FLOOR]), roof: roof === OPEN_SKY ? undefined : inCells(roof) };
}

export function describeHeights(parsed: ParsedMap, cell: Cell): string[] {
  const heights = heightsAt(parsed, cell);
  if (!heights) return [];
  if (tileAt(parsed, cell).kind === "wall") return [`top ${heights.floor}`];
  return [`level ${heights.floor}`, heights.roof === undefined ? "open sky" : `roof ${heights.roof}`];
}

/** As a pixel, whose lowest byte is red: paler the higher above the usual, and darker the lower. */
export function shadeOf(parsed: ParsedMap, index: number): number {
  const wall = isWall(parsed, index);
  const rise = parsed.heights[index * NUMBERS + FLOOR] / HEIGHT_UNITS - (wall ? 1 : 0);
  if (rise === 0 || !parsed.cells[index]) return 0;
  const strength = Math.abs(rise) / (Math.abs(rise) + (rise > 0 ? 2 : 0.5));
  return ((strength * (rise > 0 ? 170 : 230)) << 24) | (rise < 0 ? 0x100402 : wall ? 0xffffff : 0xd8b878);
}

/** Of the cells in sight. `origin` and `size` are the map's corner and a cell's side, in device pixels. */
export function paintHeightMarks(
  context: CanvasRenderingContext2D,
  parsed: ParsedMap,
  origin: Cell,
  size: number,
  { showsRoofs, showsTops }: { showsRoofs: boolean; showsTops: boolean },
): void {
  const scale = size / devicePixelRatio;
  if (parsed.heights.length === 0 || scale < LEDGE_SCALE) return;
  const inSight = (start: number, length: number, count: number) => [
    Math.max(Math.floor(-start / size), 0),
    Math.min(Math.ceil((length - start) / size), count),
  ];
  const [firstX, endX] = inSight(origin.x, context.canvas.width, parsed.width);
  const [firstY, endY] = inSight(origin.y, context.canvas.height, parsed.height);
  const ledges = new Path2D();
  const thickness = Math.max(size / 14, devicePixelRatio);
  context.save();
  context.resetTransform();
  context.font = `600 ${Math.min(size * 0.4, 13 * devicePixelRatio)}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (let y = firstY; y < endY; y++) {
    for (let x = firstX; x < endX; x++) {
      const index = y * parsed.width + x;
      const [left, top] = [origin.x + x * size, origin.y + y * size];
      const flags = parsed.heights[index * NUMBERS + LEDGES];
      if (flags & LEDGE_EAST) ledges.rect(left + size - thickness / 2, top, thickness, size);
      if (flags & LEDGE_SOUTH) ledges.rect(left, top + size - thickness / 2, size, thickness);
      const heights = scale >= NUMBER_SCALE && heightsAt(parsed, { x, y });
      if (!heights) continue;
      const wall = isWall(parsed, index);
      const number = showsRoofs && !wall ? heights.roof : heights.floor;
      if (number === undefined || (wall ? !showsTops || number === 1 : !showsRoofs && number === 0)) continue;
      context.fillStyle = wall ? "#10142a" : showsRoofs ? "#ffd479" : "#f2f5ff";
      if (wall) {
        context.fillRect(left + size * 0.14, top + size * 0.27, size * 0.72, size * 0.46);
        context.fillStyle = "#ffd479";
      }
      context.fillText(`${number}`, left + size / 2, top + size * 0.52, size * (wall ? 0.68 : 0.88));
    }
  }
  context.fillStyle = "#ff9d5c";
  context.fill(ledges);
  context.restore();
}

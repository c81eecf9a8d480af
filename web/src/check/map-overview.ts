// Draws a map from above, with the walk from its start to a leak.

import type { MapContents, MapReport, TileKind } from "#api";
import { h } from "../ui/dom.ts";

type Point = [x: number, y: number];

const OUTSIDE = 0x090b16;
const COLORS: Partial<Record<TileKind, number>> = { outside: OUTSIDE, floor: 0x1d2340, wall: 0x7781ad };
const THING = 0x3f9fb0;
/** On a map wider than this, only the surroundings of the leak are drawn. */
const WHOLE_LIMIT = 100;
const MARGIN = 1.5;

/** Cells to pixels, with the part of the grid that matters in the middle. */
function framing(grid: MapContents, walk: Point[], width: number, height: number) {
  const zoomed = walk.length > 0 && Math.max(grid.width, grid.height) > WHOLE_LIMIT;
  const points: Point[] = zoomed
    ? walk
    : [
        [0, 0],
        [grid.width, grid.height],
      ];
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) =>
      points.reduce((most, point) => pick(most, point[axis]), points[0][axis]),
    ),
  );
  const margin = 2 * MARGIN * (zoomed ? 5 : 1);
  const exact = Math.min(width / (right - left + margin), height / (bottom - top + margin));
  const scale = exact > 4 ? Math.floor(exact) : exact;
  const x = Math.round((width - (left + right) * scale) / 2);
  const y = Math.round((height - (top + bottom) * scale) / 2);
  return { scale, x, y };
}

function paintCells(grid: MapContents, image: ImageData, { scale, x, y }: ReturnType<typeof framing>): void {
  const colors = grid.tiles.map(({ kind }) => COLORS[kind] ?? THING);
  const pixels = new DataView(image.data.buffer);
  const gap = scale >= 8 ? 1 / scale - 1e-6 : 0;
  for (let row = 0; row < image.height; row++) {
    for (let column = 0; column < image.width; column++) {
      const [across, down] = [(column - x) / scale, (row - y) / scale];
      const within = across >= 0 && down >= 0 && across < grid.width && down < grid.height;
      const onCell = within && across % 1 >= gap && down % 1 >= gap;
      const color = onCell ? colors[grid.cells[Math.floor(down) * grid.width + Math.floor(across)]] : OUTSIDE;
      pixels.setUint32(4 * (row * image.width + column), (color << 8) | 0xff);
    }
  }
}

export function drawOverview(
  grid: MapContents,
  report: MapReport,
  width: number,
  height: number,
): HTMLCanvasElement {
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return canvas;
  const walk = (report.leak?.path ?? []).map(({ x, y }): Point => [x + 0.5, y + 0.5]);
  const frame = framing(grid, walk, width, height);
  const image = new ImageData(width, height);
  paintCells(grid, image, frame);
  context.putImageData(image, 0, 0);
  if (grid.cells.length === 0) {
    Object.assign(context, { font: "20px monospace", textAlign: "center", fillStyle: "#7781ad" });
    context.fillText("no grid", width / 2, height / 2);
  }

  const place = ([x, y]: Point): Point => [frame.x + x * frame.scale, frame.y + y * frame.scale];
  const unit = Math.max(width / 200, frame.scale / 7);
  const disc = (point: Point, radius: number, color: string) => {
    context.beginPath();
    context.arc(...place(point), radius * unit, 0, 2 * Math.PI);
    context.fillStyle = color;
    context.fill();
  };
  for (const point of walk) context.lineTo(...place(point));
  Object.assign(context, { lineWidth: unit, lineJoin: "round", strokeStyle: "#ffb840" }).stroke();
  if (report.start) disc([report.start.cell.x + 0.5, report.start.cell.y + 0.5], 2.2, "#7fe0a0");
  const hole = walk.at(-1);
  if (hole) {
    disc(hole, 5, "#ff5a5255");
    disc(hole, 2.2, "#ff5a52");
  }
  return canvas;
}

// The map from above, round the player, with the fan of rays and the cells that one of them steps through.

import type { Ray, TileKind } from "#api";
import { engine } from "../engine/instance.ts";
import { h } from "../ui/dom.ts";

const FAN_RAYS = 48;
const MARGIN = 2;
/** The least and the most cells across the canvas's shorter side. */
const SPAN_LIMITS = [7, 90];
const WALL_COLOR = "#77809f";
const COLORS: Partial<Record<TileKind, string>> = {
  wall: WALL_COLOR,
  door: "#8a5a30",
  grate: "#2f6070",
  window: "#2f6070",
};
const AXIS_COLORS = { x: "#62dcea", y: "#f08cd8" };

export class RayDiagram {
  readonly canvas = h("canvas", { role: "img", "aria-label": "The map from above, with the rays" });
  /** Both ease toward what fits the player and the chosen ray. */
  private middle = [0, 0];
  private span = 0;

  paint(ray: Ray): void {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.frame(ray);
    const size = Math.min(width, height) / this.span;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(
      size,
      0,
      0,
      size,
      width / 2 - this.middle[0] * size,
      height / 2 - this.middle[1] * size,
    );
    const pixel = devicePixelRatio / size;
    this.paintCells(context, [width / size / 2, height / size / 2], pixel);
    paintFan(context, ray, pixel);
    paintRay(context, ray, pixel);
  }

  private frame({ position: { x, y }, hit }: Ray): void {
    const reach = Math.hypot(hit.x - x, hit.y - y);
    const span = Math.max(SPAN_LIMITS[0], Math.min(reach * 1.15 + 3, SPAN_LIMITS[1]));
    const share = Math.min(0.5, (0.4 * span) / (reach || 1));
    const ease = (from: number, to: number) =>
      this.span && !engine.settings.calm ? from + (to - from) * 0.12 : to;
    this.middle = [
      ease(this.middle[0], x + (hit.x - x) * share),
      ease(this.middle[1], y + (hit.y - y) * share),
    ];
    this.span = ease(this.span, span);
  }

  private paintCells(context: CanvasRenderingContext2D, reach: number[], pixel: number): void {
    // A secret wall may have slid into view from beyond the edge.
    const [left, top] = this.middle.map((middle, i) => Math.floor(middle - reach[i]) - MARGIN);
    const [width, height] = reach.map((half) => Math.ceil(2 * half) + 2 * MARGIN + 1);
    const { kinds, secretWalls } = engine.api.worldArea({ x: left, y: top }, width, height);
    const square = (x: number, y: number, color: string) => {
      context.fillStyle = color;
      context.fillRect(x + pixel / 2, y + pixel / 2, 1 - pixel, 1 - pixel);
    };
    for (const [index, kind] of kinds.entries())
      if (kind !== "outside")
        square(left + (index % width), top + Math.floor(index / width), COLORS[kind] ?? "#1a1f38");
    for (const { x, y } of secretWalls) square(x, y, WALL_COLOR);
  }
}

function dot(context: CanvasRenderingContext2D, x: number, y: number, radius: number, color: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

function stroke(context: CanvasRenderingContext2D, path: string, width: number, color: string): void {
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke(new Path2D(path));
}

function paintFan(context: CanvasRenderingContext2D, { position: { x, y } }: Ray, pixel: number): void {
  const lines = engine.api.rayEnds(FAN_RAYS).map((end) => `M${x} ${y}L${end.x} ${end.y}`);
  stroke(context, lines.join(""), pixel, "#ffb84055");
}

function paintRay(context: CanvasRenderingContext2D, ray: Ray, pixel: number): void {
  const { position, gaze, plane, hit, direction, distance, steps } = ray;
  const { x, y } = position;
  context.fillStyle = "#ffffff1c";
  for (const { cell } of steps) context.fillRect(cell.x, cell.y, 1, 1);

  // The perpendicular distance runs from the hit back to the line through the player, along the gaze.
  const foot = [hit.x - gaze.x * distance, hit.y - gaze.y * distance];
  stroke(
    context,
    `M${x + gaze.y} ${y - gaze.x}L${x - gaze.y} ${y + gaze.x}M${x} ${y}L${foot}`,
    pixel,
    "#a9b0cc",
  );
  const [tipX, tipY] = [x + gaze.x, y + gaze.y];
  const cameraPlane = `M${tipX - plane.x} ${tipY - plane.y}L${tipX + plane.x} ${tipY + plane.y}`;
  stroke(context, `M${x} ${y}L${tipX} ${tipY}${cameraPlane}`, 2 * pixel, "#ffb840");
  context.setLineDash([5 * pixel, 4 * pixel]);
  stroke(context, `M${foot}L${hit.x} ${hit.y}`, 2 * pixel, "#7fe0a0");
  context.setLineDash([]);

  stroke(context, `M${x} ${y}L${hit.x} ${hit.y}`, 2 * pixel, "#fff");
  for (const { axis, sides } of steps) {
    const along = sides[axis];
    dot(context, x + direction.x * along, y + direction.y * along, 3.5 * pixel, AXIS_COLORS[axis]);
  }
  dot(context, x, y, 5 * pixel, "#ffb840");
}

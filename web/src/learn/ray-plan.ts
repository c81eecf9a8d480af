// The map from above, round the player, with the fan of rays and the cells that one of them steps through.

import { type MapSource, type Plan, type Ray, type State, TILE_KINDS } from "../engine/index.ts";
import { engine } from "../runtime.ts";
import { h } from "../ui/dom.ts";

const FAN_RAYS = 48;
/** The least and the most cells across the canvas's shorter side. */
const SPAN_LIMITS = [7, 90];
const COLORS: Partial<Record<(typeof TILE_KINDS)[number], string>> = {
  outside: "#0000",
  wall: "#77809f",
  secret: "#77809f",
  door: "#8a5a30",
  grate: "#2f6070",
  window: "#2f6070",
};
const AXIS_COLORS = { x: "#62dcea", y: "#f08cd8" };

export class RayPlan {
  readonly canvas = h("canvas", { role: "img", "aria-label": "The map from above, with the rays" });
  private source: MapSource | null = null;
  private plan?: Plan;
  /** Both ease toward what fits the player and the chosen ray. */
  private middle = [0, 0];
  private span = 0;

  paint(state: State, ray: Ray): void {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (this.source !== engine.source) {
      this.source = engine.source;
      this.plan = this.source ? engine.plan(this.source) : undefined;
      this.span = 0;
    }
    this.frame(state, ray);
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
    if (this.plan) this.paintCells(context, this.plan, [width / size / 2, height / size / 2], pixel);
    paintFan(context, state, pixel);
    paintRay(context, state, ray, pixel);
  }

  private frame({ x, y }: State, { hit }: Ray): void {
    const reach = Math.hypot(hit[0] - x, hit[1] - y);
    const span = Math.max(SPAN_LIMITS[0], Math.min(reach * 1.15 + 3, SPAN_LIMITS[1]));
    const share = Math.min(0.5, (0.4 * span) / (reach || 1));
    const ease = (from: number, to: number) =>
      this.span && !engine.settings.calm ? from + (to - from) * 0.12 : to;
    this.middle = [
      ease(this.middle[0], x + (hit[0] - x) * share),
      ease(this.middle[1], y + (hit[1] - y) * share),
    ];
    this.span = ease(this.span, span);
  }

  private paintCells(context: CanvasRenderingContext2D, plan: Plan, reach: number[], pixel: number): void {
    const [left, top] = this.middle.map((middle, i) => Math.max(Math.floor(middle - reach[i]), 0));
    for (let y = top; y < Math.min(this.middle[1] + reach[1], plan.height); y++) {
      for (let x = left; x < Math.min(this.middle[0] + reach[0], plan.width); x++) {
        context.fillStyle = COLORS[TILE_KINDS[plan.cells[y * plan.width + x]]] ?? "#1a1f38";
        context.fillRect(x + pixel / 2, y + pixel / 2, 1 - pixel, 1 - pixel);
      }
    }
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

function paintFan(context: CanvasRenderingContext2D, { x, y }: State, pixel: number): void {
  const ends = engine.fan(FAN_RAYS);
  let path = "";
  for (let i = 0; i < ends.length; i += 2) path += `M${x} ${y}L${ends[i]} ${ends[i + 1]}`;
  stroke(context, path, pixel, "#ffb84055");
}

function paintRay(context: CanvasRenderingContext2D, { x, y, angle }: State, ray: Ray, pixel: number): void {
  const { hit, direction, distance, steps } = ray;
  context.fillStyle = "#ffffff1c";
  for (const { cell } of steps) context.fillRect(cell[0], cell[1], 1, 1);

  // The perpendicular distance runs from the hit back to the camera's plane, along the gaze.
  const gaze = [Math.sin((angle * Math.PI) / 180), -Math.cos((angle * Math.PI) / 180)];
  const foot = [hit[0] - gaze[0] * distance, hit[1] - gaze[1] * distance];
  stroke(
    context,
    `M${x + gaze[1]} ${y - gaze[0]}L${x - gaze[1]} ${y + gaze[0]}M${x} ${y}L${foot}`,
    pixel,
    "#a9b0cc",
  );
  context.setLineDash([5 * pixel, 4 * pixel]);
  stroke(context, `M${foot}L${hit}`, 2 * pixel, "#7fe0a0");
  context.setLineDash([]);

  stroke(context, `M${x} ${y}L${hit}`, 2 * pixel, "#fff");
  for (const { axis, sides } of steps) {
    const along = sides[axis === "x" ? 0 : 1];
    dot(context, x + direction[0] * along, y + direction[1] * along, 3.5 * pixel, AXIS_COLORS[axis]);
  }
  dot(context, x, y, 5 * pixel, "#ffb840");
}

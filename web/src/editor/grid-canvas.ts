// Paints the grid on a canvas, at any place and scale. A frame costs what is in sight, whatever the map's size.

import type { Cell, Viewpoint } from "#api";
import { h } from "../ui/dom.ts";
import type { TileStyle } from "./brushes/styles.ts";
import { drawStart } from "./brushes/swatch.ts";
import { cellOf, plus } from "./cells.ts";
import { paintHeightMarks, shadeOf } from "./heights.ts";
import type { ParsedMap } from "./parsed-map.ts";
import { bitmapOf, edgesInSight, showsSwatches, TileLayer, type View } from "./tile-layer.ts";

/** What is drawn over the map while the user acts. */
export interface Overlay {
  /** Rectangles about to be painted, by two opposite cells. */
  marks: [Cell, Cell][];
  color: string;
  /** The numbers on floors are their roofs, in place of their levels. */
  showsRoofs: boolean;
  /** Of walls, whose pictures the numbers would otherwise hide. */
  showsTops: boolean;
  cursor?: Cell;
  camera?: Viewpoint & { fov: number };
  /** Draws the wires and the selection. */
  paint(view: View): void;
}

/** In CSS pixels a cell. */
const SCALE_LIMITS = [0.1, 96];
const CLOSE_SCALE = 20;

export class GridCanvas {
  readonly element = h("canvas");
  /** While this is so, the whole map stays in sight as the canvas changes size. */
  fitted = true;
  private layer?: TileLayer;
  /** A pixel for each cell, to lay over the map. */
  private shading?: HTMLCanvasElement;
  private parsed?: ParsedMap;
  /** The place on the map that is in the middle of the canvas. */
  private middle = { x: 0, y: 0 };
  private scale = 32;
  private frame = 0;

  constructor(private readonly overlay: () => Overlay) {
    let before = new DOMRectReadOnly();
    new ResizeObserver(([{ contentRect: now }]) => {
      if (now.width === 0) return;
      // The top stays put, so that a message below the grid moves nothing under the pointer. A phone that is turned
      // keeps the middle.
      if (this.fitted) this.fit();
      else if (now.width === before.width) this.pan(0, (now.height - before.height) / 2 / this.scale);
      before = now;
      this.paint();
    }).observe(this.element);
  }

  /** `styles` has one for each tile. */
  show(parsed: ParsedMap, styles: TileStyle[]): void {
    if (this.layer && parsed === this.parsed) this.layer.styles = styles;
    else {
      this.parsed = parsed;
      this.layer = new TileLayer(parsed, styles);
      this.shading = undefined;
    }
    this.repaint();
  }

  /** As the grid shows a symbol of the map. */
  styleOf(symbol: string): TileStyle {
    const tile = this.parsed?.tiles.findIndex((one) => one.symbol === symbol) ?? 0;
    return (this.layer as TileLayer).styles[Math.max(tile, 0)];
  }

  /** A CSS pixel, in cells. */
  get pixel(): number {
    return 1 / this.scale;
  }

  middleCell(): Cell {
    return cellOf(this.middle);
  }

  /** Brings a cell to the middle, close enough to see what it holds. */
  centre({ x, y }: Cell): void {
    if (this.scale < CLOSE_SCALE) this.zoom(CLOSE_SCALE / this.scale);
    this.pan(x + 0.5 - this.middle.x, y + 0.5 - this.middle.y);
  }

  repaint(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  }

  /** The place on the map under a point of the window. */
  placeAt({ clientX, clientY }: { clientX: number; clientY: number }): Cell {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return {
      x: this.middle.x + (clientX - left - width / 2) / this.scale,
      y: this.middle.y + (clientY - top - height / 2) / this.scale,
    };
  }

  fit(): void {
    const { width = 0, height = 0 } = this.parsed ?? {};
    const { clientWidth, clientHeight } = this.element;
    this.middle = { x: width / 2, y: height / 2 };
    this.scale = Math.max(
      Math.min(clientWidth / (width + 3), clientHeight / (height + 4), 48),
      SCALE_LIMITS[0],
    );
    this.fitted = true;
    this.repaint();
  }

  /** By so many cells. */
  pan(x: number, y: number): void {
    this.middle = plus(this.middle, { x, y });
    this.fitted &&= x === 0 && y === 0;
    this.repaint();
  }

  /** The place `about` stays where it is on the screen. */
  zoom(factor: number, about = this.middle): void {
    const scale = Math.max(SCALE_LIMITS[0], Math.min(this.scale * factor, SCALE_LIMITS[1]));
    const pull = 1 - this.scale / scale;
    this.scale = scale;
    this.fitted = false;
    this.pan((about.x - this.middle.x) * pull, (about.y - this.middle.y) * pull);
  }

  /** Pans just enough to bring a cell into sight. */
  reveal({ x, y }: Cell): void {
    const excess = (offset: number, size: number) =>
      Math.sign(offset) * Math.max(0, Math.abs(offset) - Math.max(size / this.scale / 2 - 1, 0));
    const { clientWidth, clientHeight } = this.element;
    this.pan(excess(x + 0.5 - this.middle.x, clientWidth), excess(y + 0.5 - this.middle.y, clientHeight));
  }

  private paint(): void {
    const { element: canvas, parsed } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (!parsed || width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const size = this.scale * devicePixelRatio;
    const origin = { x: width / 2 - this.middle.x * size, y: height / 2 - this.middle.y * size };
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(size, 0, 0, size, origin.x, origin.y);
    const view = { context, origin, size, pixel: this.pixel };
    this.layer?.paint(view, { x: 0, y: 0 });
    if (showsSwatches(view)) this.paintGridLines(view);
    const overlay = this.overlay();
    if (parsed.heights.length > 0) {
      this.shading ??= bitmapOf(parsed.width, parsed.height, (index) => shadeOf(parsed, index));
      context.imageSmoothingEnabled = size < 1;
      context.drawImage(this.shading, 0, 0);
    }
    paintHeightMarks(context, parsed, origin, size, overlay);
    this.paintFindings(context, parsed);
    overlay.paint(view);
    this.paintFlags(context, parsed);
    this.paintOverlay(context, overlay);
  }

  private paintGridLines(view: View): void {
    const { context } = view;
    const { across, down } = edgesInSight(view);
    context.save();
    context.resetTransform();
    context.fillStyle = "#8c96cc1f";
    for (const x of across.at) context.fillRect(x, 0, 1, this.element.height);
    for (const y of down.at) context.fillRect(0, y, this.element.width, 1);
    context.restore();
  }

  /** A warning sign on the corner of each cell that has a problem. */
  private paintFlags(context: CanvasRenderingContext2D, { flags }: ParsedMap): void {
    for (const { cell, diagnostic } of flags)
      this.marker(context, { x: cell.x + 0.9, y: cell.y + 0.1 }, () => {
        const sign = new Path2D("M0-.38L.4.3H-.4z");
        const fillStyle = diagnostic.severity === "error" ? "#ff8f8a" : "#ffd479";
        Object.assign(context, { fillStyle, strokeStyle: "#090b16", lineWidth: 0.1, lineJoin: "round" });
        context.stroke(sign);
        context.fill(sign);
        context.stroke(new Path2D("M0-.15V.08M0 .14V.23"));
      });
  }

  /** Draws round a place, in a unit that is a cell or, if that is tiny, stays visible. */
  private marker(context: CanvasRenderingContext2D, { x, y }: Cell, draw: () => void): void {
    const unit = Math.max(1, 18 / this.scale);
    context.save();
    context.transform(unit, 0, 0, unit, x, y);
    draw();
    context.restore();
  }

  private paintFindings(context: CanvasRenderingContext2D, { start, leak }: ParsedMap): void {
    if (leak) {
      const { x, y } = leak.path[leak.path.length - 1];
      context.strokeStyle = "#ff6b66";
      context.lineWidth = 3 / this.scale;
      context.stroke(new Path2D(`M${leak.path.map(({ x, y }) => `${x + 0.5} ${y + 0.5}`).join("L")}`));
      this.marker(context, { x: x + 0.5, y: y + 0.5 }, () => {
        context.lineWidth = 0.12;
        context.beginPath();
        context.arc(0, 0, 0.4, 0, 2 * Math.PI);
        context.stroke();
      });
    }
    if (!start) return;
    const middle = { x: start.cell.x + 0.5, y: start.cell.y + 0.5 };
    this.marker(context, middle, () => drawStart(context, 90 * "NESW".indexOf(start.facing)));
  }

  private paintOverlay(context: CanvasRenderingContext2D, { marks, color, cursor, camera }: Overlay): void {
    context.beginPath();
    for (const [a, b] of marks)
      context.rect(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x) + 1, Math.abs(a.y - b.y) + 1);
    context.fillStyle = color;
    context.fill();
    if (cursor) {
      context.strokeStyle = "#ffb840";
      context.lineWidth = 2 / this.scale;
      context.strokeRect(cursor.x, cursor.y, 1, 1);
    }
    if (!camera) return;
    this.marker(context, camera, () => {
      const half = (camera.fov * Math.PI) / 360;
      const beam = context.createRadialGradient(0, 0, 0, 0, 0, 2.5);
      beam.addColorStop(0, "#62dcea99");
      beam.addColorStop(1, "#62dcea00");
      context.rotate(((camera.angle - 90) * Math.PI) / 180);
      context.beginPath();
      context.moveTo(0, 0);
      context.arc(0, 0, 2.5, -half, half);
      context.fillStyle = beam;
      context.fill();
      context.beginPath();
      context.arc(0, 0, 0.13, 0, 2 * Math.PI);
      context.fillStyle = "#62dcea";
      context.fill();
    });
  }
}

// The grid as something to draw on: turns the mouse, fingers and keys into strokes, pans and zooms.

import "./grid.css";
import type { Cell, Tool as DrawingTool, HeightTool, Viewpoint } from "#api";
import { engine } from "../engine/instance.ts";
import { h } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { cellOf, plus, sameCell } from "./cells.ts";
import { GridCanvas, type Overlay } from "./grid-canvas.ts";
import { isHeightTool } from "./height-tools.ts";
import type { View } from "./tile-layer.ts";

export type Tool = DrawingTool | HeightTool | "select" | "wire" | "pick" | "look" | "pan";

export interface GridHost {
  tool(): Tool;
  /** The colour in which to preview a stroke. */
  color(): string;
  camera(): (Viewpoint & { fov: number }) | undefined;
  /** Where the keyboard's cursor begins. */
  home(): Cell;
  /** What is in a cell, in words. */
  describe(cell: Cell): string;
  /** Whether the tool takes one cell, and not the two ends of a drag. */
  takesOneCell(): boolean;
  /** The tool has been used, along these cells. `place` is where exactly it ended. */
  use(cells: Cell[], place: Cell): void;
  paint(view: View, stroke: Cell[], cursor?: Cell): void;
}

const ARROWS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_STEP = 1.4;
const HELP =
  "Arrow keys move the cursor, and with Shift they draw. Space uses the tool; a line or rectangle takes one press " +
  "at each end. Plus and minus zoom, and 0 shows the whole map.";

const middleOf = ([a, b = a]: PointerEvent[]) => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
});
const spanOf = ([a, b]: PointerEvent[]) =>
  b ? Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)) : 1;

export class Grid {
  readonly canvas = new GridCanvas(() => this.overlay());
  readonly element: HTMLElement;
  private readonly surface: HTMLElement;
  private readonly status = h("p", { class: "grid-status", "aria-live": "off" });
  private readonly pointers = new Map<number, PointerEvent>();
  /** The cells of the stroke under way. */
  private stroke: Cell[] = [];
  private panning = false;
  private cursor?: Cell;

  constructor(private readonly host: GridHost) {
    const { canvas } = this;
    this.surface = h(
      "div",
      {
        class: "grid-surface",
        role: "application",
        tabIndex: 0,
        "aria-label": "Map grid",
        "aria-describedby": "grid-help",
        onpointerdown: (event) => this.press(event),
        onpointermove: (event) => this.move(event),
        onpointerup: (event) => this.release(event, true),
        onpointercancel: (event) => this.release(event, false),
        onpointerleave: () => this.point(undefined),
        oncontextmenu: (event) => event.preventDefault(),
        onkeydown: (event) => this.key(event),
        onkeyup: (event) => event.key === "Shift" && this.pointers.size === 0 && this.finish(),
        onblur: () => this.cancel(),
      },
      canvas.element,
    );
    this.surface.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    this.element = h(
      "section",
      { class: "editor-grid", "aria-label": "Grid" },
      this.surface,
      h("p", { id: "grid-help", class: "grid-help" }, HELP),
      this.status,
      h(
        "div",
        { class: "grid-zoom repeats" },
        iconButton("minus", "Zoom out", () => canvas.zoom(1 / ZOOM_STEP)),
        iconButton("fit", "Show the whole map", () => canvas.fit()),
        iconButton("plus", "Zoom in", () => canvas.zoom(ZOOM_STEP)),
      ),
    );
  }

  /** The map's cells have moved by this much; all that is on screen stays where it was. */
  shift(by: Cell): void {
    const moved = (cell: Cell) => plus(cell, by);
    this.canvas.pan(by.x, by.y);
    this.stroke = this.stroke.map(moved);
    this.point(this.cursor && moved(this.cursor));
  }

  cancel(): void {
    this.stroke = [];
    this.canvas.repaint();
  }

  focus(): void {
    this.surface.focus({ preventScroll: true });
  }

  /** Puts the cursor on a cell, in the middle of the grid. */
  goTo(cell: Cell): void {
    this.focus();
    this.canvas.centre(cell);
    this.point(cell);
  }

  private overlay(): Overlay {
    const { stroke, host } = this;
    const tool = host.tool();
    const [first, last] = [stroke[0], stroke[stroke.length - 1]];
    let cells = tool === "pencil" ? stroke : [];
    if (first && (tool === "line" || tool === "look")) cells = engine.api.lineCells(first, last);
    const marks = cells.map((cell): [Cell, Cell] => [cell, cell]);
    if (first && tool === "room") {
      for (const corner of [
        { x: first.x, y: last.y },
        { x: last.x, y: first.y },
      ])
        marks.push([first, corner], [corner, last]);
    }
    if (first && isHeightTool(tool)) marks.push([first, last]);
    return {
      showsRoofs: tool === "roof",
      showsTops: isHeightTool(tool),
      marks,
      color: host.color(),
      cursor: tool === "pan" ? undefined : this.cursor,
      camera: host.camera(),
      paint: (view) => host.paint(view, stroke, this.cursor),
    };
  }

  /** Moves the cursor, and with it the end of the stroke under way. */
  private point(cell: Cell | undefined): void {
    this.cursor = cell;
    const last = this.stroke.at(-1);
    if (cell && last && !sameCell(cell, last)) {
      if (this.host.tool() === "pencil") this.stroke.push(...engine.api.lineCells(last, cell).slice(1));
      else this.stroke = [this.stroke[0], cell];
    }
    this.status.textContent = cell ? `${cell.x}, ${cell.y} · ${this.host.describe(cell)}` : "";
    this.canvas.repaint();
  }

  private finish(place?: Cell): void {
    const cells = this.stroke;
    this.cancel();
    const last = cells.at(-1);
    if (last) this.host.use(cells, place ?? { x: last.x + 0.5, y: last.y + 0.5 });
  }

  private press(event: PointerEvent): void {
    this.surface.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, event);
    this.status.setAttribute("aria-live", "off");
    this.canvas.fitted = false;
    // A second finger means that the first was the start of a pinch.
    this.panning = this.pointers.size > 1 || event.button !== 0 || this.host.tool() === "pan";
    const cell = cellOf(this.canvas.placeAt(event));
    this.stroke = this.panning ? [] : [cell];
    this.point(cell);
  }

  private move(event: PointerEvent): void {
    const { canvas, pointers } = this;
    const before = [...pointers.values()];
    if (pointers.has(event.pointerId)) pointers.set(event.pointerId, event);
    if (!this.panning) {
      this.point(cellOf(canvas.placeAt(event)));
      return;
    }
    const after = [...pointers.values()];
    const [from, to] = [canvas.placeAt(middleOf(before)), canvas.placeAt(middleOf(after))];
    canvas.pan(from.x - to.x, from.y - to.y);
    if (after.length > 1) canvas.zoom(spanOf(after) / spanOf(before), from);
  }

  private release(event: PointerEvent, completed: boolean): void {
    this.pointers.delete(event.pointerId);
    this.panning &&= this.pointers.size > 0;
    if (completed) this.finish(this.canvas.placeAt(event));
    else this.cancel();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad arrives as small steps with Ctrl held.
    const steps =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL
        ? event.deltaY / (event.ctrlKey ? 30 : 120)
        : event.deltaY / 3;
    this.canvas.zoom(ZOOM_STEP ** -Math.max(-1, Math.min(steps, 1)), this.canvas.placeAt(event));
  }

  private key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const cursor = this.cursor ?? this.host.home();
    this.status.setAttribute("aria-live", "polite");
    if (key in ARROWS) {
      if (event.shiftKey && this.stroke.length === 0) this.stroke = [cursor];
      const next = plus(cursor, ARROWS[key]);
      this.point(next);
      this.canvas.reveal(next);
    } else if (key === " " || key === "Enter") {
      const isFirstEnd = this.stroke.length === 0 && !this.host.takesOneCell();
      if (this.stroke.length === 0) this.stroke = [cursor];
      this.point(cursor);
      if (!isFirstEnd) this.finish();
    } else if (key === "Escape" && this.stroke.length > 0) this.cancel();
    else if (key === "+" || key === "=") this.canvas.zoom(ZOOM_STEP, cursor);
    else if (key === "-") this.canvas.zoom(1 / ZOOM_STEP, cursor);
    else if (key === "0") this.canvas.fit();
    else return;
    event.preventDefault();
  }
}

// What each tool does when it is used on the grid.

import { type BrushStroke, type Cell, type HeightStroke, LIMIT_MAP_BYTES, LIMIT_MAP_SIDE } from "#api";
import { textOf } from "../base/bytes.ts";
import { engine } from "../engine/instance.ts";
import { showAlert, showToast } from "../ui/notices.ts";
import { type Palette, TOOLS } from "./brushes/palette.ts";
import { START } from "./brushes/swatch.ts";
import { cellOf, sameCell } from "./cells.ts";
import type { Draft } from "./draft.ts";
import { showBrushForm } from "./forms/brush-form.ts";
import { Grid, type GridHost, type Tool } from "./grid.ts";
import { describeMarks } from "./grid-marks.ts";
import { HeightBar, isHeightTool, stairsAdvice } from "./height-tools.ts";
import { describeHeights } from "./heights.ts";
import { legendName, lineOf } from "./lines.ts";
import type { LiveView } from "./live-view.ts";
import { tileAt } from "./parsed-map.ts";
import { SelectTool } from "./select/select-tool.ts";
import type { View } from "./tile-layer.ts";
import { WireTool } from "./wires/wire-tool.ts";

const TOO_LARGE = `That cannot be drawn: a map is at most ${LIMIT_MAP_SIDE} cells a side, and ${LIMIT_MAP_BYTES >> 20} MiB.`;

/** Degrees clockwise from north along a drag, or nothing for a click. */
function headingOf(cells: Cell[]): number | undefined {
  const [from, to] = [cells[0], cells[cells.length - 1]];
  if (sameCell(from, to)) return undefined;
  return ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
}

export class GridTools implements GridHost {
  readonly grid = new Grid(this);
  private readonly heightBar = new HeightBar();
  private readonly select: SelectTool;
  private readonly wires: WireTool;

  constructor(
    private readonly draft: Draft,
    private readonly palette: Palette,
    private readonly live: LiveView,
  ) {
    const editBrush = (cell: Cell) => this.symbolAt(cell) && showBrushForm(draft, this.symbolAt(cell));
    this.select = new SelectTool(draft, this.grid, () => palette.setTool("select"), editBrush);
    this.wires = new WireTool(draft, this.grid, {
      selection: () => this.select.selection.area,
      nameOf: (symbol) => palette.brushFor(symbol)?.label ?? symbol,
    });
    this.grid.element.prepend(this.heightBar.element, this.select.bar, this.wires.bar);
    palette.onTool = (tool) => this.showTool(tool);
    this.showTool(palette.tool);
  }

  tool() {
    return this.palette.tool;
  }

  color(): string {
    if (this.tool() === "look" || isHeightTool(this.tool())) return "#62dcea55";
    return this.palette.brush.symbol ? "#ffb840aa" : "#ff6b66aa";
  }

  camera() {
    return this.live.viewpoint;
  }

  home(): Cell {
    return cellOf((this.select.isPasting ? undefined : this.camera()) ?? this.grid.canvas.middleCell());
  }

  takesOneCell(): boolean {
    return (
      ["pencil", "fill", "pick", "pan"].includes(this.tool()) ||
      (this.tool() === "select" && this.select.isPasting)
    );
  }

  /** The text has changed, and its cells have moved by this much. */
  follow(shift: Cell): void {
    this.grid.shift(shift);
    this.select.follow(shift);
    this.wires.follow();
  }

  /** Lets go of all that belongs to one map. */
  reset(): void {
    this.grid.cancel();
    this.select.select();
    this.wires.select();
  }

  /** Returns whether the key was one of the Select or the Wire tool. */
  shortcut({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const name = `${ctrlKey || metaKey ? "Ctrl+" : ""}${key}`.toUpperCase();
    const tool = this.tool();
    if (tool === "wire" && this.wires.key(name)) return true;
    return this.select.key(name, tool === "select" || (tool === "wire" && name === "ESCAPE"));
  }

  paint(view: View, stroke: Cell[], cursor?: Cell): void {
    const tool = this.tool();
    this.wires.paintWires(view, tool === "wire", cursor);
    this.select.paint(view, tool === "select" ? stroke : [], cursor);
    if (tool === "wire") this.wires.paintDrag(view, stroke, cursor);
  }

  describe(cell: Cell): string {
    const { parsed } = this.draft;
    const symbol = this.symbolAt(cell);
    if (!symbol) return "Outside";
    return [
      this.palette.brushFor(symbol)?.label ?? "Floor",
      ...describeMarks(lineOf(this.draft, legendName(symbol))),
      ...describeHeights(parsed, cell),
      ...parsed.flags
        .filter((flag) => sameCell(flag.cell, cell))
        .map(({ diagnostic }) => diagnostic.message.replaceAll("`", "")),
    ].join(" · ");
  }

  use(cells: Cell[], place: Cell): void {
    const { tool, brush } = this.palette;
    const heading = headingOf(cells);
    const last = cells[cells.length - 1];
    if (tool === "select") this.select.use(cells[0], last);
    else if (tool === "wire") this.wires.use(cells, place);
    else if (tool === "pick") this.palette.setBrush(this.symbolAt(last));
    else if (tool === "look") this.live.stand(cells[0], heading);
    else if (tool === "pan") return;
    else if (isHeightTool(tool)) this.drawHeights(this.heightBar.stroke(tool, cells));
    else if (brush.symbol === START && !brush.isDefined) {
      const facing =
        heading === undefined
          ? (this.draft.parsed.start?.facing ?? START)
          : "NESWN"[Math.round(heading / 90)];
      this.draw({ tool, cells: [cells[0]], symbol: facing, kind: "floor" });
    } else {
      // A room full of doors or enemies is never what was meant.
      const isThing = !["wall", "floor", "outside", "grate", "window"].includes(brush.kind);
      const { symbol, kind } = tool === "room" && isThing ? ({ symbol: "1", kind: "wall" } as const) : brush;
      this.draw({ tool, cells, symbol, kind });
    }
  }

  private draw(stroke: BrushStroke): void {
    this.draft.withProgress("Drawing", () => {
      const { text, shift } = engine.api.drawStroke(engine.mounts.source(this.draft.map), stroke);
      if (text.length > 0) this.draft.edit(textOf(text), shift);
      else showAlert(TOO_LARGE);
    });
  }

  private drawHeights(stroke: HeightStroke): void {
    this.draft.withProgress("Drawing", () => {
      const text = engine.api.drawHeights(engine.mounts.source(this.draft.map), stroke);
      if (text.length === 0) return showAlert(TOO_LARGE);
      this.draft.edit(textOf(text));
      const advice = stroke.tool === "stairs" && stairsAdvice(this.draft.parsed, stroke);
      if (advice) showToast(advice);
    });
  }

  private showTool(tool: Tool): void {
    this.grid.element.dataset.tool = tool;
    this.heightBar.show(tool, TOOLS.find((one) => one.tool === tool)?.help ?? "");
    this.select.bar.hidden = tool !== "select";
    this.wires.bar.hidden = tool !== "wire";
    this.grid.element.classList.toggle("has-bar", isHeightTool(tool) || tool === "select" || tool === "wire");
    // A wire can take hold of the selection.
    if (["select", "wire", "pan", "look"].includes(tool)) this.select.cancelPaste();
    else this.select.select();
    this.grid.canvas.repaint();
  }

  private symbolAt(cell: Cell): string {
    const { parsed } = this.draft;
    const isStart = parsed.start && sameCell(parsed.start.cell, cell);
    const { symbol, kind } = tileAt(parsed, cell);
    return isStart ? START : kind === "outside" ? "" : symbol.trim() || "0";
  }
}

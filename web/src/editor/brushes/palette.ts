// The editor's tools, brushes and surfaces, as buttons.

import "./palette.css";
import "./swatches.css";
import { copyOf, swatchOf } from "../../art/pictures.ts";
import { button, type Child, fill, h, setPressed } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import type { Draft } from "../draft.ts";
import { showBrushForm } from "../forms/brush-form.ts";
import type { Tool } from "../grid.ts";
import { fieldOf, legendName, lineOf } from "../lines.ts";
import { meaningOf } from "./brush-edits.ts";
import { choosePreset, PALETTE_PRESETS, type Preset, presetButton, usePreset } from "./presets.ts";
import type { Brush } from "./styles.ts";
import { cssColor, SURFACES, type Surface, showSurface } from "./surfaces.ts";

export const TOOLS: { tool: Tool; label: string; key: string; help: string }[] = [
  { tool: "pencil", label: "Pencil", key: "p", help: "Draw freehand" },
  { tool: "line", label: "Line", key: "l", help: "Drag a line" },
  { tool: "room", label: "Room", key: "r", help: "Drag a room with walls round it" },
  { tool: "fill", label: "Fill", key: "f", help: "Fill an area" },
  { tool: "raise", label: "Raise", key: "u", help: "Drag over floor or walls to raise them" },
  { tool: "lower", label: "Lower", key: "j", help: "Drag over floor or walls to lower them" },
  { tool: "stairs", label: "Stairs", key: "t", help: "Drag from the foot of the stairs to their head" },
  { tool: "roof", label: "Roof", key: "o", help: "Drag to set a roof, or a wall's top" },
  { tool: "select", label: "Select", key: "m", help: "Select a rectangle to move, copy, turn or mirror" },
  { tool: "wire", label: "Wire", key: "c", help: "Drag from a cause to its effect" },
  { tool: "pick", label: "Pick", key: "i", help: "Take a cell's brush" },
  { tool: "look", label: "Look", key: "v", help: "Click to stand there in the 3D view; drag to aim" },
  { tool: "pan", label: "Pan", key: "h", help: "Drag the map" },
];

const group = (label: string, className: string, ...children: Child[]) =>
  h("div", { role: "group", "aria-label": label, class: className }, ...children);

const differ = (a: unknown[], b: unknown[]) => a.length !== b.length || a.some((part, i) => part !== b[i]);

export class Palette {
  tool: Tool = "pencil";
  onTool?: (tool: Tool) => void;
  readonly tools: HTMLElement;
  readonly element: HTMLElement;
  private symbol = "1";
  private brushes: Brush[] = [];
  private readonly brushList = group("Brushes", "swatches");
  private readonly surfaceList = group("Surfaces", "swatches compact");
  private readonly editButton = button("Edit brush", () => this.edit(this.brush.symbol), "small");
  private shownStyles: unknown[] = [];
  private shownSurfaces: unknown[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly goTo: (line: number) => void,
  ) {
    const buttons = TOOLS.map(({ tool, label, key, help }) => {
      const title = `${help} (${key.toUpperCase()})`;
      return h(
        "button",
        { type: "button", value: tool, title, onclick: () => this.setTool(tool) },
        icon(tool),
        h("span", {}, label),
      );
    });
    this.tools = h("section", { class: "editor-tools", "aria-label": "Tools" }, buttons);
    this.element = h(
      "section",
      { class: "editor-palette", "aria-label": "Palette" },
      h("div", { class: "palette-head" }, h("h2", { class: "eyebrow" }, "Brushes"), this.editButton),
      this.brushList,
      h("h2", { class: "eyebrow" }, "Add"),
      group(
        "Add a brush",
        "swatches compact",
        PALETTE_PRESETS.map((one) => presetButton(one, () => this.add(one))),
      ),
      h("h2", { class: "eyebrow" }, "Surfaces"),
      this.surfaceList,
    );
    this.setTool(this.tool);
  }

  /** The first one, if the chosen one has gone with its legend line. */
  get brush(): Brush {
    return this.brushFor(this.symbol) ?? this.brushes[0];
  }

  brushFor(symbol: string): Brush | undefined {
    return this.brushes.find((brush) => brush.symbol === symbol);
  }

  setTool(tool: Tool): void {
    this.tool = tool;
    for (const each of this.tools.querySelectorAll("button")) setPressed(each, each.value === tool);
    this.onTool?.(tool);
  }

  /** Choosing a brush means wanting to draw with it. */
  setBrush(symbol: string): void {
    this.symbol = symbol;
    if (!["pencil", "line", "room", "fill"].includes(this.tool)) this.setTool("pencil");
    this.showBrush();
  }

  private showBrush(): void {
    this.markBrush();
    this.brushList
      .querySelector("[aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Asks for the meaning of an unknown symbol, or of a new one. */
  async define(unknown?: string): Promise<void> {
    const preset = await choosePreset(unknown ? `What does “${unknown}” mean?` : "New brush");
    if (preset) await this.add(preset, unknown);
  }

  /** Buttons that would look the same are left alone, or a click under way would be lost. */
  show(brushes: Brush[]): void {
    const styles = brushes.flatMap(({ symbol, kind, label, style }) => [symbol, kind, label, style.swatch]);
    this.brushes = brushes;
    if (differ(styles, this.shownStyles)) {
      const add = button([h("b", { "aria-hidden": "true" }, "+"), h("span", {}, "New brush")], () =>
        this.define(),
      );
      replace(this.brushList, [...brushes.map((brush) => this.brushButton(brush)), add]);
    }
    this.shownStyles = styles;
    this.markBrush();
    const { map, parsed } = this.draft;
    const surfaces = SURFACES.flatMap(({ file, flat }) => {
      const path = file(parsed)?.path;
      return [path, map.project.files.get(path ?? ""), flat?.color(parsed)];
    });
    if (differ(surfaces, this.shownSurfaces))
      replace(
        this.surfaceList,
        SURFACES.map((surface) => this.surfaceButton(surface)),
      );
    this.shownSurfaces = surfaces;
  }

  private async add(preset: Preset, unknown?: string): Promise<void> {
    // It is chosen at once, or a quick stroke would paint with the last brush.
    const symbol = await usePreset(this.draft, preset, (made) => this.setBrush(made), unknown);
    if (!symbol) return;
    if (this.symbol === symbol) this.showBrush();
    if (preset.needs === "text") this.edit(symbol);
  }

  private edit(symbol: string): void {
    showBrushForm(this.draft, symbol, { select: (copy) => this.setBrush(copy), goTo: this.goTo });
  }

  private markBrush(): void {
    const { symbol } = this.brush;
    for (const [index, brush] of this.brushes.entries())
      setPressed(this.brushList.children[index], brush.symbol === symbol);
    this.editButton.disabled = !meaningOf(this.draft, symbol);
  }

  private brushButton({ symbol, kind, label, style }: Brush): HTMLButtonElement {
    const onclick = () => (kind === "marker" ? this.define(symbol) : this.setBrush(symbol));
    const ondblclick = () => meaningOf(this.draft, symbol) && this.edit(symbol);
    // A wire gives its ends brushes of their own, which would be called as those that they came from.
    const line = lineOf(this.draft, legendName(symbol));
    const isWiredTwin =
      (fieldOf(line, "fires") ?? fieldOf(line, "tag")) &&
      this.brushes.some((other) => other.label === label && other.symbol !== symbol);
    return h(
      "button",
      { type: "button", class: kind === "marker" ? "warning" : undefined, title: label, onclick, ondblclick },
      copyOf(style.swatch),
      h("span", {}, label, isWiredTwin && ", wired"),
      symbol && h("code", {}, symbol),
    );
  }

  private surfaceButton(surface: Surface): HTMLButtonElement {
    const { draft } = this;
    const file = surface.file(draft.parsed);
    const color = surface.flat?.color(draft.parsed);
    const blank = h("b", { "aria-hidden": "true", style: color ? { background: cssColor(color) } : {} });
    if (file)
      swatchOf(draft.map.project, file.path).then(
        (swatch) => swatch && blank.replaceWith(copyOf(swatch.canvas)),
        () => {}, // the blank serves
      );
    return button([blank, h("span", {}, surface.label)], () => showSurface(draft, surface));
  }
}

/** Replaces a list's buttons, and leaves the focus at the same place in it. */
function replace(list: HTMLElement, buttons: HTMLElement[]): void {
  const focused = [...list.children].indexOf(document.activeElement as Element);
  fill(list, buttons);
  buttons[focused]?.focus({ preventScroll: true });
}

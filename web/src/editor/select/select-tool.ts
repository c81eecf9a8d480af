// The Select tool: its drags, keys and buttons, the clipboard, and what it draws on the grid.

import type { Area, Cell, Clipping, Turn } from "#api";
import { engine } from "../../engine/instance.ts";
import { type MapRef, sameMap } from "../../project/project.ts";
import { h } from "../../ui/dom.ts";
import { type IconName, iconButton } from "../../ui/icons.ts";
import type { TileStyle } from "../brushes/styles.ts";
import { areaBetween, areaHas, cornerAbout, minus, plus, sameCell } from "../cells.ts";
import type { Draft } from "../draft.ts";
import type { Grid } from "../grid.ts";
import { TileLayer, type View } from "../tile-layer.ts";
import { Selection } from "./selection.ts";

interface Copied {
  clip: Clipping;
  /** One for each of the clip's symbols. */
  styles: TileStyle[];
  map: MapRef;
  isCut: boolean;
}

interface Command {
  icon: IconName;
  label: string;
  /** As in KeyboardEvent.key, after "Ctrl+" for that key or the Mac's command key. */
  keys: string[];
  enabled(): unknown;
  run(): void;
}

/** It outlasts an editor, so that a copy can go to another project. */
let clipboard: Copied | undefined;

function layerOf({ width, height, cells }: Clipping, styles: TileStyle[]): TileLayer {
  const stride = cells.length / (width * height);
  return new TileLayer({ width, height, cells: cells.filter((_, at) => at % stride === 0) }, styles);
}

function outline({ context, pixel }: View, { corner, width, height }: Area): void {
  const path = new Path2D();
  path.rect(corner.x, corner.y, width, height);
  context.save();
  context.fillStyle = "#62dcea22";
  context.fill(path);
  Object.assign(context, { strokeStyle: "#090b16", lineWidth: 4 * pixel });
  context.stroke(path);
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 2 * pixel });
  context.setLineDash([6 * pixel, 4 * pixel]);
  context.stroke(path);
  context.restore();
}

export class SelectTool {
  readonly selection: Selection;
  readonly bar: HTMLElement;
  private readonly help = h("p", { class: "muted", "aria-live": "polite" });
  private readonly commands: (Command & { button: HTMLButtonElement })[];
  /** What follows the pointer until it is put down. */
  private pasting?: Copied & { layer: TileLayer };
  private dragged?: { area: Area; layer: TileLayer };

  constructor(
    private readonly draft: Draft,
    private readonly grid: Grid,
    private readonly choose: () => void,
    editBrush: (cell: Cell) => void,
  ) {
    this.selection = new Selection(draft);
    const area = () => this.selection.area;
    const onArea = (icon: IconName, label: string, keys: string[], run: (area: Area) => void): Command => ({
      icon,
      label,
      keys,
      enabled: area,
      run: () => this.edit(() => run(area() as Area)),
    });
    const turning = (icon: IconName, label: string, key: string, turn: Turn): Command => ({
      icon,
      label,
      keys: [key],
      enabled: () => area() ?? this.pasting,
      run: () => this.edit(() => this.turn(turn)),
    });
    const commands: Command[] = [
      onArea("cut", "Cut", ["Ctrl+X"], (area) => this.copy(area, true)),
      onArea("duplicate", "Copy", ["Ctrl+C"], (area) => this.copy(area, false)),
      {
        icon: "paste",
        label: "Paste",
        keys: ["Ctrl+V"],
        enabled: () => clipboard,
        run: () => this.beginPaste(),
      },
      onArea("delete", "Delete", ["Delete", "Backspace"], (area) => this.selection.delete(area)),
      turning("turnLeft", "Turn left", "Q", "left"),
      turning("turnRight", "Turn right", "E", "right"),
      turning("mirrorX", "Mirror left to right", "X", "mirrorX"),
      turning("mirrorY", "Mirror top to bottom", "Y", "mirrorY"),
      {
        ...onArea("options", "Change this cell's brush", ["B"], ({ corner }) => editBrush(corner)),
        enabled: () => area()?.width === 1 && area()?.height === 1,
      },
      {
        icon: "close",
        label: "Select nothing",
        keys: ["Escape"],
        enabled: () => area() ?? this.pasting,
        run: () => this.select(),
      },
    ];
    this.commands = commands.map((command) => {
      const button = iconButton(command.icon, command.label, command.run);
      button.title += ` (${command.keys[0]})`;
      return { ...command, button };
    });
    const buttons = h(
      "div",
      { class: "repeats" },
      this.commands.map(({ button }) => button),
    );
    const properties = { class: "tool-bar select-bar", role: "group", "aria-label": "Selection" };
    this.bar = h("div", properties, this.help, buttons);
    this.update();
  }

  get isPasting(): boolean {
    return this.pasting !== undefined;
  }

  select(area?: Area): void {
    this.selection.set(area);
    this.cancelPaste();
  }

  cancelPaste(): void {
    this.pasting = undefined;
    this.update();
  }

  follow(shift: Cell): void {
    this.selection.follow(shift);
    this.update();
  }

  use(first: Cell, last: Cell): void {
    const { pasting, selection } = this;
    const { area } = selection;
    if (pasting) this.edit(() => this.paste(pasting, last));
    else if (area && areaHas(area, first) && !sameCell(first, last))
      this.edit(() => selection.move(area, minus(last, first)));
    else this.select(areaBetween(first, last, this.draft.parsed));
  }

  /** Returns whether the key was this tool's. Pasting and selecting all choose the tool. */
  key(name: string, isChosen: boolean): boolean {
    if (name === "CTRL+A") {
      const { width, height } = this.draft.parsed;
      this.choose();
      this.select(areaBetween({ x: 0, y: 0 }, { x: width, y: height }, { width, height }));
      return true;
    }
    const command = this.commands.find(({ keys }) => keys.some((key) => key.toUpperCase() === name));
    if (!command?.enabled() || !(isChosen || name === "CTRL+V")) return false;
    command.run();
    return true;
  }

  /** `stroke` is empty unless this tool is making one. */
  paint(view: View, [first, last = first]: Cell[], cursor: Cell | undefined): void {
    const { area } = this.selection;
    const float = (layer: TileLayer, area: Area) => {
      view.context.globalAlpha = 0.85;
      layer.paint(view, area.corner);
      view.context.globalAlpha = 1;
      outline(view, area);
    };
    if (this.pasting)
      float(this.pasting.layer, this.areaAt(this.pasting, cursor ?? this.grid.canvas.middleCell()));
    else if (area && first && areaHas(area, first)) {
      view.context.fillStyle = "#090b16aa";
      view.context.fillRect(area.corner.x, area.corner.y, area.width, area.height);
      float(this.layerToDrag(area), { ...area, corner: plus(area.corner, minus(last, first)) });
    } else {
      const shown = first ? areaBetween(first, last, this.draft.parsed) : area;
      if (shown) outline(view, shown);
    }
  }

  private update(): void {
    const { area } = this.selection;
    const hadFocus = this.commands.find(({ button }) => button === document.activeElement);
    for (const { button, enabled } of this.commands) button.disabled = !enabled();
    if (hadFocus?.button.disabled) this.grid.focus();
    const size = area ? `${area.width} × ${area.height}. Drag it to move it` : "Drag to select a rectangle";
    const help = this.pasting ? "Choose where to paste it" : size;
    if (this.help.textContent !== help) this.help.textContent = help;
    this.bar.classList.toggle("has-selection", area !== undefined && !this.pasting);
    this.grid.canvas.repaint();
  }

  private edit(work: () => void): void {
    this.draft.withProgress("Arranging", () => {
      work();
      this.update();
    });
  }

  private stylesOf({ symbols }: Clipping): TileStyle[] {
    return symbols.map(({ symbol }) => this.grid.canvas.styleOf(symbol));
  }

  private layerToDrag(area: Area): TileLayer {
    if (this.dragged?.area !== area) {
      const { clip } = this.selection.lifted(area);
      this.dragged = { area, layer: layerOf(clip, this.stylesOf(clip)) };
    }
    return this.dragged.layer;
  }

  private copy(area: Area, isCut: boolean): void {
    const clip = this.selection.copy(area);
    clipboard = { clip, styles: this.stylesOf(clip), map: this.draft.map, isCut };
    if (isCut) this.selection.delete(area);
  }

  private beginPaste(): void {
    if (!clipboard) return;
    this.choose();
    this.select();
    this.pasting = { ...clipboard, layer: layerOf(clipboard.clip, clipboard.styles) };
    this.grid.focus();
    this.update();
  }

  private areaAt({ clip: { width, height } }: Copied, middle: Cell): Area {
    return { corner: cornerAbout({ corner: middle, width: 1, height: 1 }, { width, height }), width, height };
  }

  private paste(copied: Copied, middle: Cell): void {
    const kind = !sameMap(copied.map, this.draft.map) ? "foreign" : copied.isCut ? "cut" : "copied";
    this.selection.paste(copied.clip, kind, this.areaAt(copied, middle).corner);
    if (clipboard && kind === "cut") clipboard.isCut = false;
    this.pasting = undefined;
  }

  private turn(turn: Turn): void {
    const { pasting, selection } = this;
    if (pasting) {
      const clip = engine.api.turn(pasting.clip, turn);
      this.pasting = { ...pasting, clip, layer: layerOf(clip, pasting.styles) };
    } else if (selection.area) selection.turn(selection.area, turn);
  }
}

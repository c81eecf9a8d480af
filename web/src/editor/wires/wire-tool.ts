// The Wire tool: a drag joins a cause to its effect, and a click selects a wire.

import "./wires.css";
import type { Area, Cell, EditResult, Wire, WireHold } from "#api";
import { textOf } from "../../base/bytes.ts";
import { UserError } from "../../base/errors.ts";
import { engine } from "../../engine/instance.ts";
import { button, h } from "../../ui/dom.ts";
import { sameCell } from "../cells.ts";
import type { Draft } from "../draft.ts";
import type { Grid } from "../grid.ts";
import { heightsAt } from "../heights.ts";
import { type ParsedMap, tileAt } from "../parsed-map.ts";
import type { View } from "../tile-layer.ts";
import { askEffect } from "./ask-effect.ts";
import { showWireForm } from "./wire-form.ts";
import { colorOf, distanceTo, paintLines } from "./wire-paths.ts";

export interface WireHost {
  selection(): Area | undefined;
  /** Of a symbol's brush. */
  nameOf(symbol: string): string;
}

const HELP = "Drag from a cause to its effect, or click a wire";
const NO_CAUSE = "Start from a wall, floor, an item or an enemy that can be defeated";
const NO_EFFECT = "End on a door, floor, a light, an enemy, an item or an exit";
/** How near a click must come to a wire: anywhere in a cell that it crosses, or within a few CSS pixels. */
const REACH = { cells: 0.75, pixels: 12 };

const isSameWire = (a: Wire, b: Wire | undefined) => a.cause === b?.cause && a.effect === b.effect;

export class WireTool {
  private readonly help = h("p", { class: "muted", "aria-live": "polite" });
  private readonly buttons = h(
    "div",
    {},
    button("Options", () => this.showOptions(), "small"),
    button("Remove", () => this.remove(), "small"),
  );
  readonly bar = h(
    "div",
    { class: "tool-bar", role: "group", "aria-label": "Wire" },
    this.help,
    this.buttons,
  );
  private selected?: Wire;
  /** The last two ends that were asked for, since each frame of a drag shows them. */
  private holds: { cell: Cell; parsed: ParsedMap; area?: Area; hold: WireHold }[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly grid: Grid,
    private readonly host: WireHost,
  ) {
    this.select();
  }

  select(wire?: Wire, help = HELP): void {
    const { nameOf } = this.host;
    this.selected = wire;
    if (!wire && this.buttons.contains(document.activeElement)) this.grid.focus();
    this.buttons.hidden = !wire;
    const words = wire
      ? `${nameOf(wire.cause)} ${wire.resets ? "changes back" : "→"} ${nameOf(wire.effect)}`
      : help;
    if (this.help.textContent !== words) this.help.textContent = words;
    this.help.className = wire ? "" : help === HELP ? "muted" : "warning";
    this.grid.canvas.repaint();
  }

  /** The text has changed. */
  follow(): void {
    this.select(this.draft.parsed.wires.find((wire) => isSameWire(wire, this.selected)));
  }

  /** `place` is where exactly the pointer was let go. */
  async use([from, to]: Cell[], place: Cell): Promise<void> {
    if (!to) return this.selectNear(from, place);
    const { map, parsed } = this.draft;
    const { cells, effects: offered } = this.holdAt(to);
    // A drag that comes back to its cell makes a floor that moves when it is stepped on.
    const effects = offered.filter((effect) => !sameCell(from, to) || effect.startsWith("move"));
    if (sameCell(from, to) && effects.length === 0) return this.selectNear(to, place);
    if (!this.holdAt(from).canFire) return this.select(undefined, NO_CAUSE);
    if (effects.length === 0) return this.select(undefined, NO_EFFECT);
    const between = () => {
      const [cause, effect] = [from, to].map((cell) => tileAt(this.draft.parsed, cell).symbol);
      return this.draft.parsed.wires.find((wire) => wire.cause === cause && wire.effect === effect);
    };
    if (between()) return this.select(between());
    const target = {
      map,
      kind: tileAt(parsed, to).kind,
      level: heightsAt(parsed, to)?.floor ?? 0,
      cellCount: cells.length,
      isWired: effects.includes("withOthers"),
    };
    const hasLostItsCause =
      target.isWired && !parsed.wires.some(({ effect }) => effect === tileAt(parsed, to).symbol);
    const answer =
      effects.length > 1 && !hasLostItsCause
        ? await askEffect(effects, target)
        : { effect: effects[0], value: "" };
    if (!answer) return;
    this.draft.withProgress("Wiring", () => {
      const connection = { from, to, selection: this.host.selection() ?? null, ...answer };
      this.apply(engine.api.connect(engine.mounts.source(map), connection));
      this.select(between());
    });
  }

  /** Returns whether the key was this tool's. */
  key(name: string): boolean {
    if (!this.selected) return false;
    if (name === "DELETE" || name === "BACKSPACE") this.remove();
    else if (name === "B") this.showOptions();
    else if (name === "ESCAPE") this.select();
    else return false;
    return true;
  }

  /** Wires step back while another tool is chosen, and those of the cell under the cursor stand out. */
  paintWires(view: View, isChosen: boolean, cursor: Cell | undefined): void {
    const { parsed } = this.draft;
    const symbol = cursor && tileAt(parsed, cursor).symbol;
    const isNear = ({ cause, effect }: Wire) => cause === symbol || effect === symbol;
    const near = parsed.wires.filter(isNear);
    for (const { cause, effect, from, to } of parsed.wires)
      for (const [relay, { x, y }] of [
        [cause, from],
        [effect, to],
      ] as const)
        if (y < 0) view.context.drawImage(this.grid.canvas.styleOf(relay).swatch, x, y, 1, 1);
    const width = view.pixel < 1 / 8 ? 2 : 1;
    view.context.globalAlpha = isChosen && near.length === 0 ? 1 : 0.5;
    for (const wire of parsed.wires) if (!isNear(wire)) paintLines(view, [wire], colorOf(wire), width);
    view.context.globalAlpha = 1;
    for (const wire of near) paintLines(view, [wire], colorOf(wire), width + 0.5);
    const selected = parsed.wires.filter((wire) => isChosen && isSameWire(wire, this.selected));
    paintLines(view, selected, "#fff", 3);
  }

  /** Shows the cells that each end would take, in red where it can take none. */
  paintDrag(view: View, [from, to]: Cell[], cursor: Cell | undefined): void {
    const shade = (cell: Cell, can: (hold: WireHold) => boolean) => {
      const hold = this.holdAt(cell);
      view.context.fillStyle = can(hold) ? "#ffb84066" : "#ff6b6666";
      for (const { x, y } of can(hold) ? hold.cells : [cell]) view.context.fillRect(x, y, 1, 1);
    };
    const first = from ?? cursor;
    if (first && (from || this.holdAt(first).canFire)) shade(first, ({ canFire }) => canFire);
    if (!to) return;
    shade(to, ({ effects }) => effects.length > 0);
    paintLines(view, [{ from, to, resets: false }], "#ffb840", 3);
  }

  private holdAt(cell: Cell): WireHold {
    const { map, parsed } = this.draft;
    const area = this.host.selection();
    const known = this.holds.find(
      (one) => sameCell(one.cell, cell) && one.parsed === parsed && one.area === area,
    );
    const hold = known?.hold ?? engine.api.wireEnd(engine.mounts.source(map), cell, area ?? null);
    this.holds = [
      known ?? { cell, parsed, area, hold },
      ...this.holds.filter((one) => one !== known).slice(0, 1),
    ];
    return hold;
  }

  /** A further click on the same place takes the next of the wires there. */
  private selectNear(cell: Cell, place: Cell): void {
    const { parsed } = this.draft;
    const { symbol } = tileAt(parsed, cell);
    const reach = Math.max(REACH.cells, REACH.pixels * this.grid.canvas.pixel);
    const near = parsed.wires
      .map((wire) => ({ wire, distance: distanceTo(wire, place) }))
      .filter(({ wire, distance }) => distance < reach || wire.cause === symbol || wire.effect === symbol)
      .sort((a, b) => a.distance - b.distance)
      .map(({ wire }) => wire)
      .filter((wire, index, all) => all.findIndex((other) => isSameWire(wire, other)) === index);
    this.select(near[(near.findIndex((wire) => isSameWire(wire, this.selected)) + 1) % near.length]);
  }

  private showOptions(): void {
    if (this.selected) showWireForm(this.draft, this.selected, this.host.nameOf);
  }

  private remove(): void {
    const { selected, draft } = this;
    if (!selected) return;
    draft.withProgress("Wiring", () =>
      this.apply(engine.api.disconnect(engine.mounts.source(draft.map), selected.cause, selected.effect)),
    );
  }

  private apply({ text, shift, problem }: EditResult): void {
    if (problem) throw new UserError(`That cannot be wired: ${problem}.`);
    this.draft.edit(textOf(text), shift);
  }
}

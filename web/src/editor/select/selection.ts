// The selected rectangle, and the edits to it. Once it has been moved or pasted it floats: each further move or
// turn starts again from the text that lay under it, so it spoils nothing that it passes over.

import type { Area, Cell, Clipping, PasteKind, Placement, Turn } from "#api";
import { bytesOf, textOf } from "../../base/bytes.ts";
import { UserError } from "../../base/errors.ts";
import { engine } from "../../engine/instance.ts";
import { cornerAbout, minus, NO_SHIFT, plus } from "../cells.ts";
import type { Draft } from "../draft.ts";

interface Floating {
  under: string;
  /** In the cells of `under`, from which those of the text have since moved by `shift`. */
  taken: Area | null;
  shift: Cell;
  clip: Clipping;
  kind: PasteKind;
}

/** The selection as it was with one text, to which undo and redo may come back. */
interface Step {
  text: string;
  area: Area;
  floating?: Floating;
}

const STEP_LIMIT = 50;

export class Selection {
  private now?: Step;
  private steps: Step[] = [];

  constructor(private readonly draft: Draft) {}

  get area(): Area | undefined {
    return this.now?.area;
  }

  set(area: Area | undefined): void {
    this.now = area && { text: this.draft.text, area };
    this.steps = [];
  }

  /** The text has changed, and its cells have moved by this much. */
  follow(shift: Cell): void {
    const { now } = this;
    const { text } = this.draft;
    if (!now || now.text === text) return;
    const area = { ...now.area, corner: plus(now.area.corner, shift) };
    this.now = this.steps.filter((step) => step.text === text).at(-1) ?? { text, area };
  }

  /** All that is in the rectangle now. */
  copy(area: Area): Clipping {
    const clip = engine.api.copy(engine.mounts.source(this.draft.map), area);
    if (!clip) throw new UserError("That has more than 255 different symbols. Select less of it.");
    return clip;
  }

  /** What a move would take along. */
  lifted(area: Area): Floating {
    const { text } = this.draft;
    return (
      this.now?.floating ?? {
        under: text,
        taken: area,
        shift: NO_SHIFT,
        clip: this.copy(area),
        kind: "moved",
      }
    );
  }

  move(area: Area, by: Cell): void {
    this.place(this.lifted(area), plus(area.corner, by));
  }

  turn(area: Area, turn: Turn): void {
    const floating = this.lifted(area);
    const clip = engine.api.turn(floating.clip, turn);
    this.place({ ...floating, clip }, cornerAbout(area, clip));
  }

  paste(clip: Clipping, kind: PasteKind, corner: Cell): void {
    this.place({ under: this.draft.text, taken: null, shift: NO_SHIFT, clip, kind }, corner);
  }

  /** What floats uncovers what lay under it. */
  delete(area: Area): void {
    const { under = this.draft.text, taken = area, shift = NO_SHIFT } = this.now?.floating ?? {};
    const result = taken
      ? this.run(under, { taken, clip: null, corner: taken.corner, kind: "moved" })
      : { text: under, shift: NO_SHIFT };
    const moved = minus(result.shift, shift);
    this.commit({ text: result.text, area: { ...area, corner: plus(area.corner, moved) } }, moved);
  }

  private place(floating: Floating, at: Cell): void {
    const { under, taken, clip, kind } = floating;
    const corner = minus(at, floating.shift);
    const { text, shift } = this.run(under, { taken, clip, corner, kind });
    const area = { corner: plus(corner, shift), width: clip.width, height: clip.height };
    this.commit({ text, area, floating: { ...floating, shift } }, minus(shift, floating.shift));
  }

  private run(under: string, placement: Omit<Placement, "under">): { text: string; shift: Cell } {
    const { text, shift, problem } = engine.api.paste(engine.mounts.source(this.draft.map), {
      ...placement,
      under: bytesOf(under === this.draft.text ? "" : under),
    });
    if (problem) throw new UserError(`That cannot be done: ${problem}.`);
    return { text: textOf(text), shift };
  }

  private commit(step: Step, shift: Cell): void {
    this.steps = [...this.steps, this.now ?? [], step].flat().slice(-STEP_LIMIT);
    this.now = step;
    this.draft.edit(step.text, shift);
  }
}

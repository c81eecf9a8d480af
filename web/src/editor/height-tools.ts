// The tools that paint heights: the bar over the grid that says how to use them, and by how much.

import type { Cell, HeightStroke, HeightTool } from "#api";
import { button, h } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { heightsAt } from "./heights.ts";
import { type ParsedMap, tileAt } from "./parsed-map.ts";

const STEP = 0.25;

export const isHeightTool = (tool: string): tool is HeightTool =>
  ["raise", "lower", "stairs", "roof"].includes(tool);

export const heightInput = (more: { value?: string; min?: string; required?: true; "aria-label"?: string }) =>
  h("input", {
    type: "number",
    min: "-8",
    max: "32",
    step: `${STEP}`,
    placeholder: more.required ? "" : "Default",
    ...more,
  });

export class HeightBar {
  private readonly help = h("p", { class: "muted" });
  /** Raise and Lower share one. */
  private readonly amount = heightInput({ min: `${STEP}`, value: `${STEP}`, "aria-label": "By" });
  private readonly roof = heightInput({ value: "2", "aria-label": "Height" });
  private readonly amountBox = stepper(this.amount);
  private readonly roofBox = stepper(this.roof);
  readonly element = h("div", { class: "tool-bar", hidden: true }, this.help, this.amountBox, this.roofBox);

  constructor() {
    this.roofBox.append(button("Clear", () => Object.assign(this.roof, { value: "" }), "small quiet"));
  }

  show(tool: string, help: string): void {
    this.element.hidden = !isHeightTool(tool);
    this.help.textContent = help;
    this.amountBox.hidden = tool !== "raise" && tool !== "lower";
    this.roofBox.hidden = tool !== "roof";
  }

  /** An empty field takes the paint off. */
  stroke(tool: HeightTool, cells: Cell[]): HeightStroke {
    const { value } = tool === "roof" ? this.roof : this.amount;
    const [from, to] = [cells[0], cells[cells.length - 1]];
    return { tool, from, to, amount: Number(value), erases: tool !== "stairs" && !value };
  }
}

/** Phones give a number field no arrows, and some no minus sign. */
function stepper(input: HTMLInputElement): HTMLElement {
  const less = iconButton("minus", "Less", () => input.stepDown());
  const more = iconButton("plus", "More", () => input.stepUp());
  return h("div", { class: "repeats" }, less, input, more);
}

/** What to say of stairs that have just been drawn, if they cannot be climbed. */
export function stairsAdvice(parsed: ParsedMap, { from, to }: HeightStroke): string | undefined {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (length === 0) return "Drag from the foot of the stairs to their head.";
  const [foot, head] = [from, to].map((cell) =>
    tileAt(parsed, cell).kind === "wall" ? undefined : heightsAt(parsed, cell),
  );
  const rise = foot && head ? Math.abs(head.floor - foot.floor) : 0;
  if (rise <= length * STEP) return undefined;
  return `These stairs are too steep to climb. To rise by ${rise}, drag over ${Math.ceil(rise / STEP) + 1} cells.`;
}

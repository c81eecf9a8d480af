// "See how it works": the plan beside the view, with the fan of rays and the numbers behind one of them.
// Every number comes from the renderer's own ray caster.

import "./learn.css";
import type { Ray, State } from "../engine/index.ts";
import { engine } from "../runtime.ts";
import type { Shell } from "../shell/shell.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { RayPlan } from "./ray-plan.ts";

/** A long ray shows its first steps and its last. */
const STEP_ROWS = 24;

const fixed = (value: number | null) => (value === null || Math.abs(value) > 1e6 ? "∞" : value.toFixed(3));
const pair = ([x, y]: [number, number]) => `${fixed(x)}, ${fixed(y)}`;

function stepRows({ steps, stepCount }: Ray): Child {
  const rows = steps.map(({ cell, axis, sides }, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, index + 1),
      sides.map((side, i) => h("td", { class: axis === "xy"[i] ? `learn-${axis}` : "muted" }, fixed(side))),
      h("td", { class: `learn-${axis}` }, axis),
      h("td", {}, cell.join(", ")),
    ),
  );
  if (stepCount <= STEP_ROWS) return rows;
  const last = stepCount === steps.length ? rows.slice(-2) : [];
  const first = rows.slice(0, STEP_ROWS - 1 - last.length);
  const skipped = h(
    "td",
    { colSpan: 5, class: "muted" },
    `${stepCount - first.length - last.length} more steps`,
  );
  return [first, h("tr", {}, skipped), last];
}

function facts(ray: Ray): Child {
  const rows = [
    ["Ray direction", pair(ray.direction)],
    ["Delta distances", pair(ray.deltas)],
    ["Hits at", pair(ray.hit)],
    ["Perpendicular distance", fixed(ray.distance)],
    ["Wall height", `${Math.round(ray.wallHeight)} pixels`],
    ["Texture column", `${ray.textureColumn} of ${ray.textureWidth}`],
  ];
  return rows.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
}

class Lesson {
  private readonly plan = new RayPlan();
  private readonly slider = h("input", { type: "range", min: "0", max: "1", step: "0.002", value: "0.5" });
  private readonly column = h("span");
  private readonly facts = h("dl", { class: "learn-facts" });
  private readonly steps = h("tbody");
  private readonly marker = h("div", { class: "learn-marker" });
  private readonly aside: HTMLElement;
  private readonly open = new AbortController();
  private shown = "";

  constructor(stage: HTMLElement, onClose: () => void) {
    const heads = ["Step", "Side x", "Side y", "Axis", "Cell"].map((name) => h("th", { scope: "col" }, name));
    this.aside = h(
      "aside",
      { class: "learn", "aria-label": "How it works", tabIndex: 0 },
      this.plan.canvas,
      h(
        "div",
        { class: "learn-text" },
        h("h2", {}, "One ray for each column"),
        h(
          "p",
          { class: "muted" },
          "Point at the view to follow one. It steps to whichever grid line is nearer until it meets a wall.",
        ),
        h("label", { class: "learn-column" }, this.column, this.slider),
        this.facts,
        h("table", { "aria-label": "DDA steps" }, h("thead", {}, h("tr", {}, heads)), this.steps),
      ),
      iconButton("close", "Hide how it works", onClose),
    );
    const { signal } = this.open;
    const point = ({ clientX }: PointerEvent) => {
      if (document.pointerLockElement) return;
      const { left, width } = stage.getBoundingClientRect();
      this.slider.valueAsNumber = (clientX - left) / width;
      this.update();
    };
    for (const type of ["pointermove", "pointerdown"] as const)
      stage.addEventListener(type, point, { signal, capture: true });
    this.slider.addEventListener("input", () => this.update());
    signal.addEventListener(
      "abort",
      engine.on("frame", () => this.update()),
    );
    stage.append(this.marker);
    stage.after(this.aside);
    document.documentElement.classList.add("learning");
  }

  close(): void {
    this.open.abort();
    this.aside.remove();
    this.marker.remove();
    document.documentElement.classList.remove("learning");
  }

  update(): void {
    const across = this.slider.valueAsNumber;
    const ray = engine.inspect(across);
    if (!ray) return;
    const state: State = engine.state();
    this.plan.paint(state, ray);
    const key = JSON.stringify([ray, across, state.width]);
    if (key === this.shown) return;
    this.shown = key;
    this.marker.style.left = `${100 * across}%`;
    this.column.textContent = `Column ${Math.min(Math.floor(across * state.width), state.width - 1)} of ${state.width}`;
    fill(this.facts, facts(ray));
    fill(this.steps, stepRows(ray));
  }
}

let lesson: Lesson | undefined;

export function explain(shell: Shell, on: boolean): void {
  lesson?.close();
  const hide = () => {
    explain(shell, false);
    engine.canvas.focus();
  };
  lesson = on ? new Lesson(shell.stage, hide) : undefined;
  lesson?.update();
}

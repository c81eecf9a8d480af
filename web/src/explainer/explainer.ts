// "See how it works": the plan beside the view, with the fan of rays and the numbers behind one of them.
// Every number comes from the renderer's own ray caster.

import "./explainer.css";
import type { Ray, Vec2 } from "#api";
import { engine } from "../engine/instance.ts";
import { viewport } from "../shell/views.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { RayDiagram } from "./ray-diagram.ts";

/** A long ray shows its first steps and its last. */
const STEP_ROWS = 24;

const fixed = (value: number) => (Math.abs(value) > 1e6 ? "∞" : value.toFixed(3).replace("-0.000", "0.000"));
const pair = ({ x, y }: Vec2) => `${fixed(x)}, ${fixed(y)}`;

function stepRows({ steps, stepCount }: Ray): Child {
  const rows = steps.map(({ cell, axis, sides }, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, index + 1),
      [sides.x, sides.y].map((side, i) =>
        h("td", { class: axis === "xy"[i] ? `explainer-${axis}` : "muted" }, fixed(side)),
      ),
      h("td", { class: `explainer-${axis}` }, axis),
      h("td", {}, `${cell.x}, ${cell.y}`),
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

/** Each number with the formula that gives it from those above, in the tutorials' names. */
function facts(ray: Ray): Child {
  const rows = [
    ["Position", "pos", pair(ray.position)],
    ["Gaze", "dir", pair(ray.gaze)],
    ["Field of view, as drawn", "fov", `${ray.fov.toFixed(2)}°`],
    ["Camera plane", "plane = (−dir.y, dir.x) × tan(fov / 2)", pair(ray.plane)],
    ["Place on the plane", "cameraX = (2 × column + 1) / width − 1", fixed(ray.cameraX)],
    ["Ray direction", "ray = dir + plane × cameraX", pair(ray.direction)],
    ["Delta distances", "delta = |1 / ray|", pair(ray.deltas)],
    ["Perpendicular distance", "dist = the last side taken, at a wall", fixed(ray.distance)],
    ["Hits at", "hit = pos + ray × dist", pair(ray.hit)],
    ["Wall height", "width / (2 × |plane| × dist)", `${Math.round(ray.wallHeight)} pixels`],
    [
      "Texture column",
      "hit’s fraction, from the left, × its width",
      `${ray.textureColumn} of ${ray.textureWidth}`,
    ],
  ];
  return rows.map(([name, formula, value]) =>
    h("div", {}, h("dt", {}, name, h("code", {}, formula)), h("dd", {}, value)),
  );
}

class Explainer {
  private readonly diagram = new RayDiagram();
  private readonly slider = h("input", { type: "range", min: "0", max: "1", step: "0.002", value: "0.5" });
  private readonly column = h("span");
  private readonly facts = h("dl", { class: "explainer-facts" });
  private readonly flatNote = h(
    "p",
    { class: "muted", hidden: true },
    "This map has heights. The ray shown follows the flat grid, to the first wall or door.",
  );
  private readonly steps = h("tbody");
  private readonly marker = h("div", { class: "explainer-marker" });
  private readonly aside: HTMLElement;
  private readonly open = new AbortController();
  private shown = "";

  constructor(onClose: () => void) {
    const heads = ["Step", "Side x", "Side y", "Axis", "Cell"].map((name) => h("th", { scope: "col" }, name));
    this.aside = h(
      "aside",
      { class: "explainer", "aria-label": "How it works", tabIndex: 0 },
      this.diagram.canvas,
      h(
        "div",
        { class: "explainer-text" },
        h("h2", {}, "One ray for each column"),
        h(
          "p",
          { class: "muted" },
          "Point at the view to follow one. It steps to whichever grid line is nearer until it meets a wall.",
        ),
        this.flatNote,
        h("label", { class: "explainer-column" }, this.column, this.slider),
        this.facts,
        h(
          "p",
          { class: "muted" },
          "Each side starts as the way to the next grid line × delta, and grows by delta when it is taken.",
        ),
        h("table", { "aria-label": "DDA steps" }, h("thead", {}, h("tr", {}, heads)), this.steps),
      ),
      iconButton("close", "Hide how it works", onClose),
    );
    const { signal } = this.open;
    const point = ({ clientX }: PointerEvent) => {
      if (document.pointerLockElement) return;
      const { left, width } = viewport.getBoundingClientRect();
      this.slider.valueAsNumber = (clientX - left) / width;
      this.update();
    };
    for (const type of ["pointermove", "pointerdown"] as const)
      viewport.addEventListener(type, point, { signal, capture: true });
    this.slider.addEventListener("input", () => this.update());
    signal.addEventListener(
      "abort",
      engine.on("frame", () => this.update()),
    );
    viewport.append(this.marker);
    viewport.after(this.aside);
    document.documentElement.classList.add("explaining");
  }

  close(): void {
    this.open.abort();
    this.aside.remove();
    this.marker.remove();
    document.documentElement.classList.remove("explaining");
  }

  update(): void {
    const across = this.slider.valueAsNumber;
    const ray = engine.api.ray(across);
    if (!ray) return;
    this.diagram.paint(ray);
    const key = JSON.stringify([ray, across]);
    if (key === this.shown) return;
    this.shown = key;
    this.flatNote.hidden = !ray.ignoresHeights;
    this.marker.style.left = `${100 * across}%`;
    this.column.textContent = `Column ${ray.column} of ${ray.width}`;
    fill(this.facts, facts(ray));
    fill(this.steps, stepRows(ray));
  }
}

let explainer: Explainer | undefined;

export function explain(on: boolean): void {
  explainer?.close();
  const hide = () => {
    explain(false);
    engine.canvas.focus();
  };
  explainer = on ? new Explainer(hide) : undefined;
  explainer?.update();
}

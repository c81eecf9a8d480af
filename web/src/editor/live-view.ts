// The editor's 3D view: the game's own canvas, which keeps its place through edits.

import type { Cell, Viewpoint } from "#api";
import { engine } from "../engine/instance.ts";
import type { MapRef } from "../project/project.ts";
import { viewport } from "../shell/views.ts";
import { button, h } from "../ui/dom.ts";
import { showToast } from "../ui/notices.ts";
import { NO_SHIFT, plus } from "./cells.ts";

export class LiveView {
  readonly element: HTMLElement;
  readonly frame = h("div", { class: "editor-viewport" });
  /** Where it stands, in the cells of the latest parse. */
  viewpoint?: Viewpoint & { fov: number };
  private readonly caption = h("p", { class: "editor-caption" });
  /** How far those cells have moved since it last took the text. */
  private offset = NO_SHIFT;
  private showsOtherMap = false;

  constructor(
    play: (at?: Viewpoint) => unknown,
    private readonly onMove: () => void,
  ) {
    const playHere = button("Play from here", () => play(this.viewpoint), "small");
    const properties = { class: "editor-live", "aria-label": "3D view" };
    this.element = h("section", properties, this.frame, this.caption, playHere);
  }

  /** Takes the canvas, and follows the camera until the signal is aborted. */
  enter(signal: AbortSignal): void {
    this.frame.append(viewport);
    signal.addEventListener(
      "abort",
      engine.on("frame", () => this.follow()),
    );
  }

  /** Until the next `open`. */
  wait(): void {
    this.caption.textContent = "Loading pictures…";
    this.frame.classList.add("stale");
  }

  open(map: MapRef): void {
    const run = { screen: "editor", start: this.viewpoint } as const;
    const { ok, problem } = engine.open(map, engine.mounts.source(map), run);
    if (ok) {
      this.offset = NO_SHIFT;
      this.showsOtherMap = false;
    }
    this.follow();
    this.caption.textContent = ok
      ? "Drag to turn · W A S D to walk"
      : (problem ?? "This view waits for the errors to be fixed.");
    this.frame.classList.toggle("stale", !ok);
  }

  /** The next map opens at its own start. */
  forgetPlace(): void {
    this.viewpoint = undefined;
    this.showsOtherMap = true;
  }

  shift(by: Cell): void {
    this.offset = plus(this.offset, by);
    this.viewpoint &&= { ...this.viewpoint, ...plus(this.viewpoint, by) };
  }

  stand({ x, y }: Cell, angle = this.viewpoint?.angle ?? 0): void {
    const place = { x: x + 0.5 - this.offset.x, y: y + 0.5 - this.offset.y, angle };
    if (engine.api.movePlayer(place)) this.follow();
    else showToast("There is no room to stand there.");
  }

  private follow(): void {
    const { screen, x, y, angle, fov } = engine.api.state();
    const place = { x: x + this.offset.x, y: y + this.offset.y, angle, fov };
    const hasMoved = JSON.stringify(place) !== JSON.stringify(this.viewpoint);
    if (screen !== "editor" || this.showsOtherMap || !hasMoved) return;
    this.viewpoint = place;
    this.onMove();
  }
}

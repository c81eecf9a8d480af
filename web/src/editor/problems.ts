// How the map stands: its first problem with its fix, the strict badge, and the list of all findings.

import "./problems.css";
import type { Cell, ReportedDiagnostic as Diagnostic } from "#api";
import { formatMessage } from "../check/diagnostics.ts";
import { engine } from "../engine/instance.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, fill, h } from "../ui/dom.ts";
import type { Draft } from "./draft.ts";

const READY = "Ready to play. Draw past the edge to grow it.";
const NO_GOAL = "Ready to walk in. For a way to win, add an exit or a medal.";

export class Problems {
  readonly badge = button("", () => this.listStrict());
  readonly bar = h("section", { class: "editor-problems", "aria-label": "Problems", "aria-live": "polite" });
  private shown = "";

  constructor(
    private readonly draft: Draft,
    private readonly goTo: (line: number, column: number) => void,
    private readonly showCell: (cell: Cell) => void,
    private readonly define: (symbol: string) => void,
  ) {}

  /** What it shows is out of date until the next `update`. */
  wait(): void {
    this.bar.setAttribute("aria-busy", "true");
  }

  update(): void {
    this.bar.removeAttribute("aria-busy");
    const { strict, diagnostics, leak, unknown, hasGoal } = this.draft.parsed;
    this.badge.className = `small editor-badge ${strict ? "good" : "muted"}`;
    this.badge.textContent = strict ? "✓ Strict 42" : "Not strict 42";

    const problems = ["error", "warning"].flatMap((level) =>
      diagnostics.filter(({ severity }) => severity === level),
    );
    const key = JSON.stringify([problems, hasGoal]);
    if (key === this.shown) return;
    this.shown = key;
    const [first] = problems;
    const [symbol] = unknown;
    const dropHint = hasGoal && h("span", { class: "editor-wide-only" }, " Drop an image to use it.");
    fill(
      this.bar,
      first
        ? this.finding(first, first.severity)
        : h("p", { class: "muted" }, hasGoal ? READY : NO_GOAL, dropHint),
      leak &&
        button("Close the gaps", () => this.draft.rewrite((file) => engine.api.repairLeaks(file)), "small"),
      !leak && symbol && button(`Say what “${symbol}” means`, () => this.define(symbol), "small"),
      problems.length > 1 &&
        button(`All ${problems.length} problems`, () => this.list("Problems", "", problems), "small quiet"),
    );
  }

  private finding(diagnostic: Diagnostic, className: string, before?: () => void): HTMLElement {
    const { line, column, message } = diagnostic;
    const flag = this.draft.parsed.flags.find((one) => one.diagnostic === diagnostic);
    const go = (label: string, there: () => void) => {
      const onclick = () => {
        before?.();
        there();
      };
      return button(label, onclick, "small");
    };
    return h(
      "div",
      { class: "finding" },
      h("p", { class: className }, formatMessage(message)),
      flag && go("Show", () => this.showCell(flag.cell)),
      line > 0 && go(`Line ${line}`, () => this.goTo(line, column)),
    );
  }

  private list(title: string, intro: string, findings: Diagnostic[]): void {
    const items = findings.map((one) =>
      h(
        "li",
        {},
        this.finding(one, intro ? "" : one.severity, () => dialog.close()),
      ),
    );
    const body = [
      intro && h("p", { class: "muted" }, intro),
      items.length > 0 && h("ul", { class: "stack findings" }, items),
    ];
    const dialog = openDialog(title, body, { class: "wide" });
  }

  private listStrict(): void {
    const { strict, diagnostics } = this.draft.parsed;
    const intro = strict
      ? "This map obeys the mandatory rules of the 42 subject, so any cub3D should accept it."
      : "A cub3D that follows the mandatory rules of the 42 subject would refuse what is listed here. “Export” writes a version that it accepts.";
    this.list(
      "The strict 42 rules",
      intro,
      diagnostics.filter((one) => one.breaksStrict || one.severity === "note"),
    );
  }
}

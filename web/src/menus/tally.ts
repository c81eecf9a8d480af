// A won level's enemies, secrets and pace, and the rank that the engine gives them.

import type { RunSummary } from "#api";
import { engine } from "../engine/instance.ts";
import { type Child, h } from "../ui/dom.ts";
import { rankBadge } from "../ui/rank.ts";

const ROW_MS = 450;

export interface TallyRow {
  name: string;
  done: number;
  of: number;
  text(done: number): string;
}

/** Those that the level has. */
export function tallyRows({ tally, par }: RunSummary): TallyRow[] {
  const share = (name: string, done: number, of: number) => ({
    name,
    done,
    of,
    text: (shown: number) => `${shown}/${of}`,
  });
  return [
    share("Enemies", tally.enemiesDefeated, tally.enemies),
    share("Secrets", tally.secretsFound, tally.secrets),
    { name: "Pace", done: tally.pace, of: par && 100, text: (shown: number) => `${shown}%` },
  ].filter(({ of }) => of > 0);
}

/** One row after another. The page holds the true figures all along, and the style sheet shows these over them. */
function countUp(panel: HTMLElement, rows: TallyRow[], figures: HTMLElement[]): void {
  const start = performance.now();
  const step = () => {
    const passed = (performance.now() - start) / ROW_MS;
    rows.forEach(({ done, of, text }, index) => {
      const shown = done * Math.min(Math.max(passed - index, 0), 1);
      figures[index].dataset.shown = text(Math.floor(shown));
      figures[index].style.setProperty("--share", String(shown / of));
    });
    if (panel.classList.toggle("counting", passed < rows.length)) requestAnimationFrame(step);
  };
  panel.classList.add("counted");
  step();
}

export function tallyPanel(run: RunSummary): Child {
  if (!run.tally.rank) return undefined;
  const rows = tallyRows(run);
  const figures = rows.map(({ done, of, text }) =>
    h(
      "dd",
      { class: done === of ? "good" : undefined, style: { "--share": String(done / of) } },
      h("span", {}, text(done)),
    ),
  );
  const list = rows.map(({ name }, index) => h("div", {}, h("dt", {}, name), figures[index]));
  const panel = h("div", { class: "tally" }, h("dl", {}, list), rankBadge(run.tally.rank));
  if (!engine.settings.calm) countUp(panel, rows, figures);
  return panel;
}

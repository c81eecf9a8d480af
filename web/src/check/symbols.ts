// Asks once what a project's unknown symbols mean, and writes that into each map that uses them.

import { UserError } from "../base/errors.ts";
import { count } from "../base/words.ts";
import type { Project } from "../project/project.ts";
import { session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { ask } from "../ui/dialog.ts";
import { field, h } from "../ui/dom.ts";
import { showToast } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { MEANINGS, withAnswers } from "./answers.ts";
import { completeCheck, type ProjectCheck } from "./project-check.ts";

/** What a symbol shows as if it is no UTF-8. A legend line that named this would match nothing. */
const UNREADABLE = "\ufffd";
const UNREADABLE_ADVICE = `A symbol that shows as ${UNREADABLE} is not UTF-8. Edit the map to give it a meaning.`;

function mapsBySymbol(check: ProjectCheck): Map<string, string[]> {
  const maps = new Map<string, string[]>();
  for (const [path, result] of check.results) {
    for (const symbol of result instanceof UserError ? [] : result.unknown) {
      if (!maps.get(symbol)?.push(path)) maps.set(symbol, [path]);
    }
  }
  return new Map([...maps].sort(([, a], [, b]) => b.length - a.length));
}

function meaningMenu(): HTMLSelectElement {
  const options = Object.entries(MEANINGS).map(([value, label]) => h("option", { value }, label));
  return h("select", {}, h("option", { value: "" }, "Leave as a marker"), options);
}

/** Resolves with whether any map was changed. */
export async function askAboutSymbols(shell: Shell, project: Project): Promise<boolean> {
  const check = await completeCheck(project);
  const maps = mapsBySymbol(check);
  const hasUnreadable = maps.delete(UNREADABLE);
  if (hasUnreadable && maps.size === 0) throw new UserError(UNREADABLE_ADVICE);
  const questions = [...maps].map(([symbol, paths]) => ({
    symbol,
    paths,
    menu: meaningMenu(),
  }));
  const body = [
    h(
      "p",
      { class: "muted" },
      `Each answer becomes a legend line in this page's copy of the maps that use it.`,
    ),
    questions.map(({ symbol, paths, menu }) =>
      field([h("kbd", {}, symbol), ` in ${count(paths.length, "map")}`], menu),
    ),
    hasUnreadable && h("p", { class: "warning" }, UNREADABLE_ADVICE),
  ];
  if (!(await ask("What do these symbols mean?", h("div", { class: "stack form" }, body), ["Apply"])))
    return false;

  // Nothing is written until all is ready, so that cancelling leaves every map as it was.
  const answered = questions.filter(({ menu }) => menu.value);
  const answers = new Map(answered.map(({ symbol, menu }) => [symbol, menu.value]));
  const paths = [...new Set(answered.flatMap((question) => question.paths))];
  const files = await withProgress("Writing the legend lines", (job) =>
    withAnswers(project, paths, answers, job),
  );
  if (files.size === 0) return false;
  project.update(files);
  if (session?.map.project === project) await shell.play(session.map, session.options);
  showToast(`Changed ${count(files.size, "map")}.`);
  return true;
}

// Asks once what a project's unknown symbols mean, and writes that into each map that uses them.

import { features } from "../features.ts";
import type { Bytes, Project } from "../project/project.ts";
import { engine } from "../runtime.ts";
import { session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { ask } from "../ui/dialog.ts";
import { field, h } from "../ui/dom.ts";
import { Refusal, showToast, withProgress } from "../ui/notices.ts";
import { count } from "../ui/words.ts";
import { type Survey, surveyOf } from "./survey.ts";

/** The words of a legend line, and what the menu calls them. */
const MEANINGS = {
  "": "Leave as a marker",
  wall: "Wall",
  door: "Door",
  "enemy wanderer": "Enemy",
  "item medal": "Item: a medal to collect",
  "item health": "Item: health",
  exit: "Exit",
  floor: "Floor",
};

/** What a symbol shows as if it is no UTF-8. A legend line that named this would match nothing. */
const UNREADABLE = "\ufffd";
const UNREADABLE_ADVICE = `A symbol that shows as ${UNREADABLE} is not UTF-8. Edit the map to give it a meaning.`;

function mapsBySymbol(survey: Survey): Map<string, string[]> {
  const maps = new Map<string, string[]>();
  for (const [path, verdict] of survey.verdicts) {
    for (const { symbol } of typeof verdict === "string" ? [] : verdict.unknown) {
      maps.set(symbol, [...(maps.get(symbol) ?? []), path]);
    }
  }
  return new Map([...maps].sort(([, a], [, b]) => b.length - a.length));
}

function meaningMenu(): HTMLSelectElement {
  const options = Object.entries(MEANINGS).map(([value, label]) => h("option", { value }, label));
  return h("select", {}, options);
}

/** Resolves with whether any map was changed. */
export async function askAboutSymbols(shell: Shell, project: Project): Promise<boolean> {
  const survey = surveyOf(project);
  await withProgress(`Checking ${project.name}`, (job) => survey.complete(job));
  const maps = mapsBySymbol(survey);
  const hasUnreadable = maps.delete(UNREADABLE);
  if (hasUnreadable && maps.size === 0) throw new Refusal(UNREADABLE_ADVICE);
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
  const texts = new Map<string, Bytes>();
  await withProgress("Writing the legend lines", async (job) => {
    for (const { symbol, paths, menu } of questions.filter(({ menu }) => menu.value)) {
      for (const [index, path] of paths.entries()) {
        const text = engine.define(texts.get(path) ?? (await project.read(path)), symbol, menu.value);
        if (text.length === 0) throw new Refusal(`${path} cannot take a legend line for ${symbol}.`);
        texts.set(path, text);
        await job.step(index, paths.length);
      }
    }
  });
  if (texts.size === 0) return false;
  for (const [path, text] of texts) project.write(path, text);
  if (session?.map.project === project) await shell.play(session.map, session.options);
  showToast(`Changed ${count(texts.size, "map")}.`);
  features.keep(project);
  return true;
}

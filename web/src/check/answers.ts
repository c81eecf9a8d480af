// The meanings that the user gives to unknown symbols, as legend lines in the page's copy of the maps.

import type { MapContents } from "#api";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { engine } from "../engine/instance.ts";
import { type Files, fileOf, type MapRef, type Project, type ProjectFile } from "../project/project.ts";

/** The words of a legend line, and what the menu calls them. */
export const MEANINGS = {
  wall: "Wall",
  door: "Door",
  "enemy wanderer": "Enemy",
  "item medal": "Item: a medal to collect",
  "item health": "Item: health",
  exit: "Exit",
  floor: "Floor",
};

/** From symbols to meanings. */
export type Answers = Map<string, string>;

async function contentsOf(map: MapRef): Promise<MapContents> {
  await engine.mounts.filesOf(map);
  return engine.api.mapContents(engine.mounts.source(map));
}

export async function answersIn(project: Project, paths: readonly string[], job: Job): Promise<Answers> {
  const answers: Answers = new Map();
  for (const [index, path] of paths.entries()) {
    const { legend } = await contentsOf({ project, path }).catch(() => ({ legend: [] }));
    for (const { symbol, meaning } of legend)
      if (Object.hasOwn(MEANINGS, meaning)) answers.set(symbol, meaning);
    await job.step(index, paths.length);
  }
  return answers;
}

/** New files for those of the maps that have one of these symbols without a meaning. */
export async function withAnswers(
  project: Project,
  paths: readonly string[],
  answers: Answers,
  job: Job,
): Promise<Files> {
  const files = new Map<string, ProjectFile>();
  for (const [index, path] of answers.size > 0 ? paths.entries() : []) {
    for (const { symbol, kind } of (await contentsOf({ project, path })).tiles) {
      const meaning = kind === "marker" && answers.get(symbol);
      if (!meaning) continue;
      const text = engine.api.defineSymbol(
        files.get(path)?.bytes ?? (await project.read(path)),
        symbol,
        meaning,
      );
      if (text.length === 0) throw new UserError(`${path} cannot take a legend line for ${symbol}.`);
      files.set(path, fileOf(text));
    }
    await job.step(index, paths.length);
  }
  return files;
}

// Which of a project's maps shows it best. The engine judges; this bounds how many it reads.

import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { engine } from "../engine/instance.ts";
import type { Project } from "../project/project.ts";

export interface Ranking {
  /** Undefined if none that was read can be played. */
  best?: string;
  /** The rest: those that are meant to be played, and those that their names call broken. */
  others: string[];
  tests: string[];
  /** False for a collection of test maps, whose list matters more than any one of them. */
  isGame: boolean;
}

/** Once a playable map is found, no more than these are read. */
const MAPS_READ = 64;
const BYTES_READ = 2 << 20;
/** After so many that cannot be played, the search ends. */
const MAPS_TRIED = 256;
const TEST_SHARE_LIMIT = 0.95;

/** The first of the levels that lead to this one; itself if they go round in a circle. */
function startOfChain(path: string, previous: Map<string, string>): string {
  let level = path;
  for (let steps = 0; steps <= previous.size; steps++) {
    const before = previous.get(level);
    if (!before) return level;
    level = before;
  }
  return path;
}

async function rank(project: Project, job?: Job): Promise<Ranking> {
  const tests = new Set(project.maps.filter((path) => engine.api.mapIsTest(path)));
  const earnest = project.maps.filter((path) => !tests.has(path));
  const queue = (earnest.length > 0 ? earnest : [...tests])
    .map((path) => ({ path, merit: engine.api.mapNameMerit(path) }))
    .sort((a, b) => b.merit - a.merit);
  let best: { path: string; merit: number } | undefined;
  let first: string | undefined;
  const previous = new Map<string, string>();
  let bytes = 0;
  for (const [index, { path }] of queue.entries()) {
    if (index >= (best ? MAPS_READ : MAPS_TRIED)) break;
    const size = project.files.get(path)?.size ?? 0;
    if (best && bytes + size > BYTES_READ) continue;
    bytes += size;
    try {
      const found = engine.api.mapRank(await engine.mounts.loadText({ project, path }));
      first = found.first !== null && project.files.has(found.first) ? found.first : undefined;
      if (first) break;
      if (found.playable && found.next) previous.set(found.next, path);
      if (found.playable && (!best || found.merit > best.merit)) best = { path, merit: found.merit };
    } catch (error) {
      if (!(error instanceof UserError)) throw error; // the list says what is wrong with it
    }
    await job?.step();
  }
  const chosen = first ?? (best && startOfChain(best.path, previous));
  const rest = (paths: Iterable<string>) => [...paths].filter((path) => path !== chosen);
  const isGame = first !== undefined || tests.size < TEST_SHARE_LIMIT * project.maps.length;
  return { best: chosen, others: rest(earnest), tests: rest(tests), isGame };
}

const rankings = new WeakMap<Project, Ranking & { revision: number }>();

export async function rankMaps(project: Project, job?: Job): Promise<Ranking> {
  const { revision } = project;
  const known = rankings.get(project);
  const ranking = known?.revision === revision ? known : { ...(await rank(project, job)), revision };
  rankings.set(project, ranking);
  return ranking;
}

// How far the player has come, their best times, and the runs that set them. A best time belongs to a map's
// hash, so it follows a map that is renamed or repainted, and starts afresh on one that plays differently.

import { createStore, get, set } from "idb-keyval";
import type { Run } from "../engine/index.ts";
import type { Bytes } from "../project/project.ts";
import { showToast } from "../ui/notices.ts";
import { Stored } from "./stored.ts";

export interface Best {
  seconds: number;
  easy: boolean;
}

interface Progress {
  /** The campaign level that "Continue" starts. */
  next?: string;
  /** By course. */
  bests: Record<string, Best>;
  /** The course last won on each built-in map, by its path. */
  won: Record<string, string>;
}

const stored = new Stored<Progress>("progress", 1, { bests: {}, won: {} });
// A recording carries its own version.
const ghosts = createStore("cubcast-ghosts", "ghosts");

const courseOf = (run: Run) => `${run.mapHash}${run.easy ? "-easy" : ""}`;

export const levelToContinue = () => stored.read().next;

export function continueFrom(path: string | undefined): void {
  stored.update(() => ({ next: path }));
}

export function bestOnLevel(path: string): Best | undefined {
  const { bests, won } = stored.read();
  return bests[won[path]];
}

export const bestFor = (run: Run): Best | undefined => stored.read().bests[courseOf(run)];

/** `level` is the path of a built-in map. */
export function recordWin(run: Run, recording: Bytes, level?: string): void {
  const course = courseOf(run);
  if (level) stored.update(({ won }) => ({ won: { ...won, [level]: course } }));
  if (run.seconds >= (bestFor(run)?.seconds ?? Infinity)) return;
  stored.update(({ bests }) => ({ bests: { ...bests, [course]: { seconds: run.seconds, easy: run.easy } } }));
  keepGhost(course, recording).catch(() =>
    showToast("Storage is full or blocked, so this run leaves no ghost."),
  );
}

const keepGhost = async (course: string, recording: Bytes) => set(course, recording, ghosts);

export async function ghostFor(run: Run): Promise<Bytes | undefined> {
  try {
    return bestFor(run) && (await get<Bytes>(courseOf(run), ghosts));
  } catch {
    return undefined; // keeping it has already failed aloud
  }
}

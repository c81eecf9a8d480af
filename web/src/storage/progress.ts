// How far the player has come, their best times, and the runs that set them. A best time belongs to a map's
// hash, so it follows a map that is renamed or repainted, and starts afresh on one that plays differently.

import { createStore, get, set, type UseStore } from "idb-keyval";
import type { Difficulty, RunSummary, Tally } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { type StorageHost, Stored } from "./stored.ts";

interface Best {
  seconds: number;
}

interface StoredProgress {
  /** The campaign level that "Continue" starts. */
  next?: string;
  /** The furthest level of each other campaign. */
  elsewhere?: string[];
  /** By `keyOf`. */
  bests: Record<string, Best>;
  /** The key of the last win on each built-in map, by its path. */
  won: Record<string, string>;
  /** The best on each built-in map, in any mode, by its path. */
  ranks: Record<string, { rank: string; score: number }>;
}

type Run = Pick<RunSummary, "mapHash" | "difficulty" | "seconds">;

const HARDEST_FIRST: Difficulty[] = ["hard", "normal", "easy"];
const keyOf = ({ mapHash, difficulty }: Omit<Run, "seconds">) =>
  difficulty === "normal" ? mapHash : `${mapHash}-${difficulty}`;

export class Progress {
  private readonly stored: Stored<StoredProgress>;
  // A recording carries its own version.
  private readonly ghosts: UseStore;

  /** Each campaign has its levels' paths, in order. */
  constructor(
    private readonly host: StorageHost,
    private readonly campaigns: readonly string[][],
  ) {
    this.stored = new Stored<StoredProgress>(host, "progress", 1, { bests: {}, won: {}, ranks: {} });
    this.ghosts = createStore(`${host.prefix ?? "cubcast"}-ghosts`, "ghosts");
  }

  get levelToContinue(): string | undefined {
    return this.stored.read().next;
  }

  /** "Continue" goes on with the campaign that was played last, and there it only ever moves forward. */
  reach(level: string): void {
    const campaign = this.campaigns.find((levels) => levels.includes(level));
    if (!campaign) return;
    this.stored.update(({ next, elsewhere = [] }) => {
      const reached = [level, next ?? [], elsewhere].flat();
      return {
        next: campaign.filter((path) => reached.includes(path)).at(-1),
        elsewhere: reached.filter((path) => !campaign.includes(path)),
      };
    });
  }

  /** The best in the hardest mode that it was won in. */
  bestOnLevel(level: string): (Best & { difficulty: Difficulty }) | undefined {
    const { bests, won } = this.stored.read();
    const mapHash = won[level]?.split("-")[0];
    for (const difficulty of HARDEST_FIRST) {
      const best = bests[keyOf({ mapHash, difficulty })];
      if (best) return { seconds: best.seconds, difficulty };
    }
    return undefined;
  }

  rankOnLevel(level: string): string | undefined {
    return this.stored.read().ranks[level]?.rank;
  }

  recordRank(level: string, { rank, score }: Pick<Tally, "rank" | "score">): void {
    if (rank && score > (this.stored.read().ranks[level]?.score ?? -1))
      this.stored.update(({ ranks }) => ({ ranks: { ...ranks, [level]: { rank, score } } }));
  }

  bestFor(run: Run): Best | undefined {
    return this.stored.read().bests[keyOf(run)];
  }

  /** `level` is the path of a built-in map. */
  async recordWin(run: Run, recording: Bytes, level?: string): Promise<void> {
    const key = keyOf(run);
    if (level) this.stored.update(({ won }) => ({ won: { ...won, [level]: key } }));
    if (run.seconds >= (this.bestFor(run)?.seconds ?? Infinity)) return;
    this.stored.update(({ bests }) => ({
      bests: { ...bests, [key]: { seconds: run.seconds } },
    }));
    try {
      await set(key, recording, this.ghosts);
    } catch {
      this.host.warn("Storage is full or blocked, so this run leaves no ghost.");
    }
  }

  async ghostFor(run: Run): Promise<Bytes | undefined> {
    try {
      return this.bestFor(run) && (await get<Bytes>(keyOf(run), this.ghosts));
    } catch {
      return undefined; // keeping it has already failed aloud
    }
  }
}

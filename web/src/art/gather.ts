// The art of a whole game, gathered from its maps.

import type { Art, MapReport } from "#api";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { GAME_FILE } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import type { MapRef } from "../project/project.ts";

/** One thing, as the first map that has it sees it. */
export interface Entry {
  art: Art;
  map: MapRef;
}

export interface GameArt {
  entries: Entry[];
  /** Where answers go. It may not exist yet. */
  gameFile: string;
  /** Of the first map. */
  report: MapReport;
}

/** A map's own line holds only there, so it is listed beside what the other maps have. */
const keyOf = ({ name, value, reason }: Art) => (reason === "map" ? `${name}\n${value}` : name);

/** Of the first map, and of those of the others that can be played and have the same game.cubcast. */
export async function gatherArt(first: MapRef, others: string[], job: Job): Promise<GameArt> {
  const { project } = first;
  const source = await engine.mounts.load(first, { job });
  const report = engine.api.mapReport(source);
  // With its pictures open, a guess at a broken one is withdrawn. The intro comes below, unopened.
  const entries = new Map(engine.api.mapArt(source).map((art) => [keyOf(art), { art, map: first }]));
  for (const [index, path] of [first.path, ...others].entries()) {
    const map = { project, path };
    try {
      const text = await engine.mounts.loadText(map, { opensGame: true });
      const { playable, gameFile } = engine.api.mapRank(text);
      if (index > 0 && (!playable || gameFile !== report.gameFile)) continue;
      for (const art of engine.api.mapArt(text)) {
        if (index === 0 && art.name !== "INTRO") continue;
        const known = entries.get(keyOf(art))?.art;
        // That one map has no sky says less than that another has one.
        if (!known || (!known.symbol && !known.value && art.value && art.reason !== "map"))
          entries.set(keyOf(art), { art, map });
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error; // the list of maps says what is wrong with it
    }
    await job.step(index, others.length);
  }
  return { entries: [...entries.values()], gameFile: report.gameFile ?? GAME_FILE, report };
}

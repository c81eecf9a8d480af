// Sets the keys of the map that is shown, whatever its game.cubcast and the guesses would give it.

import { engine } from "../../engine/instance.ts";
import type { Draft } from "../draft.ts";
import { gameFileOf, lineOf } from "../lines.ts";
import { Edits } from "./edits.ts";

const MAY_BE_NONE = ["SKY", "WEAPON", "MUSIC", "INTRO", "FT", "CT"];
const ONLY_THE_MAPS = ["NAME", "NEXT", "STORY"];

/** An empty value leaves the map without. Where a map cannot say so, the game's own line goes too. */
export async function setKeys(draft: Draft, values: Record<string, string>): Promise<void> {
  const edits = new Edits(draft);
  const gameFile = gameFileOf(draft);
  const ofGame = engine.api.gameLines(await edits.read(gameFile));
  const lost: string[] = [];
  for (const [key, value] of Object.entries(values)) {
    const isGiven =
      lineOf(draft, key)?.reason === "guess" ||
      ofGame.some((line) => line.name === key && line.value !== "none");
    const mustHide = !value && isGiven && !ONLY_THE_MAPS.includes(key);
    await edits.setLine(draft.map.path, key, mustHide && MAY_BE_NONE.includes(key) ? "none" : value);
    if (mustHide && !MAY_BE_NONE.includes(key)) lost.push(key);
  }
  for (const key of lost) await edits.setLine(gameFile, key, "");
  await (lost.length > 0
    ? edits.applyWithUndo("That was the game's setting, so it is off in every level.")
    : edits.apply());
}

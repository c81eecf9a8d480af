// A few words on the art of a map that its own lines do not give.

import type { Art, MapReport } from "#api";
import { count, some } from "../base/words.ts";

export const ART_TITLE = "Your game's art";

const KEY_LABELS: Record<string, string> = { FT: "floor", CT: "ceiling" };

/** A symbol, or a word such as "sky". */
export const labelOf = ({ symbol, name }: Art) => symbol || (KEY_LABELS[name] ?? name.toLowerCase());

/** Such as "door D", or "sky". */
const phraseOf = (art: Art) => (art.symbol ? `${art.kind.split(" ")[0]} ${art.symbol}` : labelOf(art));

/** Empty if the map and its game.cubcast say all. */
export function summariseArt(all: Art[], { gameFile, gameDiagnostics }: MapReport): string {
  const isUnknown = ({ kind, reason }: Art) =>
    kind === "marker" && (reason === "default" || reason === "guess");
  const isGuess = (art: Art) => art.reason === "guess" && !isUnknown(art);
  const standsIn = (art: Art) =>
    art.standsIn && art.symbol !== "" && (art.reason === "default" || isGuess(art));
  const sentence = (start: string, names: string[]) => names.length > 0 && `${start} ${some(names, 6)}.`;
  const faults = gameDiagnostics.filter(({ severity }) => severity !== "note").length;
  const sentences = [
    sentence("Guessed:", all.filter(isGuess).map(phraseOf)),
    sentence("Built-in art stands in for", all.filter(standsIn).map(phraseOf)),
    sentence("Unknown:", all.filter(isUnknown).map(labelOf)),
    faults > 0 && `${gameFile} has ${count(faults, "fault")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

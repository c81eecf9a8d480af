// The form for a game as a whole, which writes its game.cubcast.

import { type Carry, type GameInfo, LIMIT_HINT_LENGTH, LIMIT_NAME_LENGTH, LIMIT_STORY_LENGTH } from "#api";
import { framesOfFiles } from "../../art/file-frames.ts";
import { PREVIEW_SIDE } from "../../art/previews.ts";
import { ownerOf } from "../../engine/mounts.ts";
import { library } from "../../library/instance.ts";
import { button } from "../../ui/dom.ts";
import type { Draft } from "../draft.ts";
import { asText, gameFileOf } from "../lines.ts";
import { Edits } from "../project/edits.ts";
import { levelsOf, writeLevels } from "../project/level-edits.ts";
import { artControl } from "./art-controls.ts";
import {
  type Choice,
  cardsControl,
  checksControl,
  type Field,
  findingsControl,
  textControl,
} from "./controls.ts";
import { Panel } from "./panel.ts";

const CARRIED: Choice[] = [
  ["health", "Health"],
  ["weapons", "Weapons"],
  ["ammo", "Ammunition"],
];

/** A map that has no game yet becomes its first level. */
async function setGameKey(draft: Draft, key: string, text: string | null): Promise<void> {
  const edits = new Edits(draft);
  if (!draft.parsed.game?.levels.length) await writeLevels(edits, await levelsOf(draft));
  await edits.setLine(gameFileOf(draft), key, asText(text));
  await edits.apply();
}

/** A game has one name: in My maps, and on its title screen. */
export async function renameGame(draft: Draft, title: string | null): Promise<void> {
  if (title) await library.rename(draft.map.project, title);
  await setGameKey(draft, "NAME", title);
}

export function showGameForm(draft: Draft): void {
  const panel: Panel = new Panel(draft, "Game settings", [button("Done", () => panel.close(), "primary")]);
  const game = () => draft.parsed.game;
  const field = (key: string, read: (game: GameInfo) => string, label: string, help?: string): Field => ({
    label,
    help,
    get: () => (draft.parsed.game && read(draft.parsed.game)) || undefined,
    set: (text) => panel.run(() => setGameKey(draft, key, text)),
  });
  const title: Field = {
    ...field("NAME", ({ name }) => name, "Title"),
    set: (text) => panel.run(() => renameGame(draft, text)),
  };
  const covers = () => [game()?.cover ?? []].flat();
  const coverFrames = async () => {
    const [cover] = covers();
    return cover && framesOfFiles(ownerOf(draft.map.project, cover), [cover.path], PREVIEW_SIDE);
  };
  const carries = (what: string) => game()?.carry[what as keyof Carry] ?? false;
  const setCarry = (what: string, on: boolean) =>
    panel.run(() => {
      const kept = CARRIED.map(([word]) => word).filter((word) => (word === what ? on : carries(word)));
      return setGameKey(draft, "CARRY", kept.join(" "));
    });
  const perLine = "Each line is a card";
  panel.show([
    findingsControl(() => game()?.diagnostics ?? []),
    textControl(title, { maxLength: LIMIT_NAME_LENGTH, placeholder: draft.map.project.name }),
    textControl(
      field("ABOUT", ({ about }) => about, "About", "One line, for the title screen and for links"),
      { maxLength: LIMIT_HINT_LENGTH },
    ),
    artControl(panel, {
      label: "Cover",
      words: [["None", ""]],
      builtIn: ["scene", "sky"],
      isOneFile: true,
      get: () => game()?.cover?.path,
      files: covers,
      set: (pick) => panel.run(() => setGameKey(draft, "COVER", typeof pick === "string" ? null : pick.name)),
      preview: { frames: coverFrames, key: () => "" },
    }),
    checksControl(
      { label: "Carried from level to level" },
      { choices: () => CARRIED, has: carries, set: setCarry },
    ),
    cardsControl(
      field("STORY", ({ opening }) => opening, "Opening story", perLine),
      LIMIT_STORY_LENGTH,
      true,
    ),
    cardsControl(
      field("ENDING", ({ ending }) => ending, "Ending", perLine),
      LIMIT_STORY_LENGTH,
      true,
    ),
    cardsControl(
      field("CREDITS", ({ credits }) => credits, "Credits", perLine),
      LIMIT_STORY_LENGTH,
    ),
  ]);
}

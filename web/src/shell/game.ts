// A project played as a game, from its first level or from where the player left off.

import type { GameInfo } from "#api";
import { checksum } from "../base/bytes.ts";
import { stemOf, withoutCopyNumber } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import type { MapRef } from "../project/project.ts";
import { type GameProgress, SavedGame } from "../storage/saved-games.ts";
import { ask } from "../ui/dialog.ts";
import { type Child, h } from "../ui/dom.ts";
import { showToast } from "../ui/notices.ts";
import type { PlayOptions, Shell } from "./shell.ts";
import { storageHost } from "./stores.ts";

export interface Game {
  first: MapRef;
  title: string;
  /** Null without a game.cubcast. */
  info: GameInfo | null;
  saved: SavedGame;
}

type Player = Pick<Shell, "play">;

/** The game that begins with this map. */
export async function openGame(first: MapRef): Promise<Game> {
  const { project } = first;
  const source = await engine.mounts.loadText(first);
  const info = engine.api.game(source);
  const listed = info?.levels.length
    ? info.levels.map(({ path }) => path)
    : [engine.api.mapRank(source).next];
  const levels = [...new Set([first.path, ...listed])].flatMap((path) => (path ? [path] : []));
  // A level that cannot be read is reported when it is played.
  const marks = await Promise.all(levels.map((path) => project.read(path).then(checksum, () => 0)));
  const title = info?.name || withoutCopyNumber(project.name);
  const identity = {
    title,
    marks,
    get libraryId() {
      return project.libraryId;
    },
  };
  return { first, title, info, saved: new SavedGame(storageHost, identity) };
}

/** Without the levels that the game has lost since. Undefined if there is nothing to go on with. */
export function progressOf({ first, saved }: Game): GameProgress | undefined {
  const progress = saved.read();
  if (!progress) return undefined;
  const reached = new Map([...progress.reached].filter(([path]) => first.project.files.has(path)));
  if (!progress.current || reached.has(progress.current)) return { ...progress, reached };
  return reached.size > 1 ? { reached, current: [...reached.keys()].at(-1) } : undefined;
}

/** The earlier progress goes only once the first level has opened. */
export async function newGame(shell: Player, game: Game, options: PlayOptions = {}): Promise<boolean> {
  const { first, saved } = game;
  const hadProgress = saved.read();
  const isOpen = await shell.play(first, { ...options, saved });
  if (isOpen && hadProgress) saved.clear();
  return isOpen;
}

/** Where the player left off, or else at the start of another level that they have reached. */
export async function continueGame(
  shell: Player,
  game: Game,
  options: PlayOptions = {},
  level?: string,
): Promise<boolean> {
  const progress = progressOf(game);
  const path = level ?? progress?.current;
  if (!progress || !path) return newGame(shell, game, options);
  const checkpoint = path === progress.current ? progress.checkpoint : undefined;
  const entry = progress.reached.get(path);
  const { project } = game.first;
  const { saved } = game;
  if (!(await shell.play({ project, path }, { ...options, opensGame: false, saved, entry, checkpoint })))
    return false;
  const isKept = engine.api.run()?.fromCheckpoint;
  if (checkpoint && !isKept) showToast("This level has changed since your checkpoint, so it starts again.");
  saved.reach(path, entry, isKept ? checkpoint : undefined);
  return true;
}

/** A list of the levels that were reached, for `continueGame`. */
export async function levelPicker({ first }: Game, progress: GameProgress): Promise<HTMLSelectElement> {
  const picker = h("select", {});
  for (const path of progress.reached.keys()) {
    const { title } = engine.api.mapRank(await engine.mounts.loadText({ project: first.project, path }));
    const isCurrent = path === progress.current;
    const label = `${title ?? stemOf(path)}${isCurrent && progress.checkpoint ? ", at the checkpoint" : ""}`;
    picker.add(new Option(label, path, isCurrent, isCurrent));
  }
  return picker;
}

/** Offers Continue and New game, if there is anything to continue. */
export async function playGame(shell: Player, first: MapRef, asked: PlayOptions = {}): Promise<boolean> {
  const game = await openGame(first);
  // A map alone starts at once, and a list of levels with its story.
  const options = game.info?.levels.length ? { ...asked, intro: true, opensGame: true } : asked;
  const progress = progressOf(game);
  if (!progress) return newGame(shell, game, options);

  const picker = await levelPicker(game, progress);
  const body: Child = [
    game.info?.about && h("p", { class: "muted" }, game.info.about),
    !progress.current && h("p", {}, "You have played this game to its end."),
    h("label", { class: "stack" }, progress.current ? "Continue from" : "Play a level again", picker),
  ];
  const labels = progress.current ? ["Continue", "New game"] : ["New game", "Play that level"];
  const asking = ask(game.title, body, labels);
  picker.closest("dialog")?.querySelector<HTMLElement>(".primary")?.focus();
  const answer = await asking;
  if (!answer) return false;
  if (answer === "New game") return newGame(shell, game, options);
  return continueGame(shell, game, { ...options, intro: true }, picker.value);
}

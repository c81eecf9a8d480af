// Gathers a map or a whole game with the files that it uses, in each of the forms in which they can travel.

import type { Extras, FrameLayout, GameInfo } from "#api";
import type { Bytes } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import { folderOf, GAME_FILE, isProjectFile, safeFileName, stemOf } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { NO_EXTRAS, ownPaths, type Reading } from "../engine/mounts.ts";
import type { Bundle } from "../link/link.ts";
import { type Files, fileOf, type MapRef, Project, titleOf } from "../project/project.ts";
import { type LevelLines, levelsFrom, linesOf, listedLevels, spellOutGuesses } from "./levels.ts";

/** The author's files as they are, copies of this many pixels a side, or built-in art in their place. */
export type Form = "exact" | number | "built-in";

/** The game that a map belongs to. */
export interface WholeGame {
  /** It begins with the first of these. */
  levels: string[];
  info: GameInfo | null;
}

export interface Shared {
  map: MapRef;
  /** Without it, the map goes alone. */
  game?: WholeGame;
  run?: Bytes;
}

interface Parts {
  levels: string[];
  /** The levels, and a game.cubcast that stands in for the rest of the project. */
  texts: Map<string, Bytes>;
  /** The other files that they use, each as it is first cut into frames. */
  uses: Map<string, FrameLayout>;
}

/** Undefined for a map that has no other level, ending or credits to go with it. */
export async function gameOf(map: MapRef, job: Job): Promise<WholeGame | undefined> {
  const { project, path } = map;
  if (project.origin === "builtin") return undefined;
  const info = engine.api.game(await engine.mounts.loadText(map));
  const ofGame = await levelsFrom(project, info?.first ? [info.first, ...listedLevels(info)] : [], job);
  if (ofGame.includes(path) && (ofGame.length > 1 || info?.levels.length)) return { levels: ofGame, info };
  const chain = await levelsFrom(project, [path], job);
  if (chain.length === 1 && (info?.levels.length || !(info?.ending || info?.credits))) return undefined;
  return { levels: [...new Set([...chain, ...ofGame])], info };
}

/** A map is named after its file where it arrives, so the file takes the name that its author gave it. */
function sharedPath({ map, game }: Shared, clean: (name: string) => string): string {
  const title = titleOf(map);
  return game || title === stemOf(map.path) ? map.path : `${folderOf(map.path)}${clean(title)}.cub`;
}

/** A run fits only the map as it was played. */
const extrasOf = (run?: Bytes): Extras | undefined => run && engine.api.recordingInfo(run).extras;

/** Adds the project's files that the map uses. Its source is good until the next `await`. */
async function noteUses(map: MapRef, uses: Parts["uses"], options: Reading & { job: Job }) {
  const source = await engine.mounts.load(map, options);
  const { files, gameFile } = engine.api.mapReport(source);
  for (const path of ownPaths(files))
    if (path !== map.path && !isProjectFile(path) && !uses.has(path))
      uses.set(path, engine.api.mapFrames(source, { path, builtIn: false }));
  const level: LevelLines = { path: map.path, gameFile: gameFile ?? GAME_FILE, lines: linesOf(source) };
  return { level, gameText: engine.api.gameFile(source) };
}

async function partsOf({ map, game, run }: Shared, job: Job, withIntro = false): Promise<Parts> {
  const { project } = map;
  const uses: Parts["uses"] = new Map();
  const options = { extras: extrasOf(run), job };
  if (!game) {
    const { gameText } = await noteUses(map, uses, options);
    const texts = new Map([[map.path, await project.read(map.path)]]);
    if (gameText.length > 0) texts.set(GAME_FILE, gameText);
    return { levels: [map.path], texts, uses };
  }
  const levels: LevelLines[] = [];
  for (const path of game.levels) {
    const opensGame = withIntro && levels.length === 0;
    levels.push((await noteUses({ project, path }, uses, { ...options, opensGame })).level);
    await job.step(levels.length, game.levels.length);
  }
  return { levels: game.levels, texts: await spellOutGuesses(project, levels), uses };
}

/** A cover and an intro would be most of a link, and a level plays the same without them. */
function dropCoverAndIntro(texts: Parts["texts"]): void {
  for (const [path, text] of texts)
    if (isProjectFile(path))
      texts.set(path, engine.api.setLine(engine.api.setLine(text, "game", "COVER", ""), "game", "INTRO", ""));
}

/** Guesses are lines of the texts by now, so their paths can be replaced like any others. */
async function useBuiltInArt({ name, files }: Project, { levels, texts }: Parts, job: Job): Promise<void> {
  const assets = [...files].filter(([path]) => !isProjectFile(path));
  const project = new Project(name, "made", assets);
  project.update([...texts].map(([path, text]) => [path, fileOf(text)]));
  const extras = { ...NO_EXTRAS, literal: true };
  for (const path of levels) {
    const source = await engine.mounts.loadText({ project, path }, { extras, job });
    const { gameFile } = engine.api.mapRank(source);
    texts.set(path, engine.api.withBuiltInArt(source, "map"));
    if (!gameFile) continue;
    const gameText = engine.api.withBuiltInArt(source, "game");
    texts.set(gameFile, gameText);
    project.update([[gameFile, fileOf(gameText)]]);
  }
}

export async function bundleOf(shared: Shared, form: Form, job: Job): Promise<Bundle> {
  const { map, game, run } = shared;
  const { project } = map;
  if (project.origin === "builtin")
    return { map: map.path, files: new Map([[map.path, new Uint8Array()]]), run };
  const parts = await partsOf(shared, job);
  if (game) dropCoverAndIntro(parts.texts);
  if (form === "built-in") await useBuiltInArt(project, parts, job);
  const renamed = sharedPath(shared, (name) => name.replace(/[/\\\p{Cc}]/gu, "-"));
  const files = new Map([...parts.texts].map(([path, text]) => [path === map.path ? renamed : path, text]));

  for (const [used, layout] of form === "built-in" ? [] : parts.uses) {
    const exact = await project.read(used);
    const small = typeof form === "number" && engine.api.pictureShrink(exact, layout, form);
    // Sound has no smaller copy, and a tiny picture may be smaller as it is.
    files.set(used, small && small.length > 0 && small.length < exact.length ? small : exact);
    await job.step();
  }
  return { map: game && !run ? game.levels[0] : renamed, files, run };
}

/** The levels, the files of each, the game's cover and intro, and the run. */
export async function zipFilesOf(shared: Shared, job: Job): Promise<Files> {
  const { map, game, run } = shared;
  const { texts, uses } = await partsOf(shared, job, Boolean(game));
  const cover = game?.info?.cover;
  const renamed = sharedPath(shared, safeFileName);
  const files = new Map(
    [...map.project.files].filter(([path]) => uses.has(path) || (path === cover?.path && !cover.builtIn)),
  );
  for (const [path, text] of texts) files.set(path === map.path ? renamed : path, fileOf(text));
  return run ? files.set(`${stemOf(renamed)}.cubrec`, fileOf(run)) : files;
}

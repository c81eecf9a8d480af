// Changes to a game's list of levels. The first one makes a game of a single map.

import { type LevelInfo, LIMIT_LEVELS } from "#api";
import { type Bytes, bytesOf } from "../../base/bytes.ts";
import { UserError } from "../../base/errors.ts";
import { baseName, folderOf, segmentsOf, withoutCopyNumber } from "../../base/paths.ts";
import { engine } from "../../engine/instance.ts";
import type { Project } from "../../project/project.ts";
import type { Draft } from "../draft.ts";
import {
  asText,
  fieldOf,
  gameFileOf,
  isOfGame,
  legendName,
  lineOf,
  withFields,
  withLines,
} from "../lines.ts";
import { allHeaders, Edits } from "./edits.ts";
import emptyLevel from "./empty-level.cub?raw";
import { levelTitle } from "./outlines.ts";

/** A new level starts with the look of the one that is shown. */
const LOOK_KEYS = "NO SO WE EA F C FT CT DO SKY AMBIENT SKYLIGHT FOG MUSIC".split(" ");

function newEntry(draft: Draft, path: string): LevelInfo {
  const written = path.slice(folderOf(gameFileOf(draft)).length);
  return { written, path, story: "", secret: false, line: 0 };
}

/** The game's list. Without one, the levels are those that `FIRST` and `NEXT` lead through. */
export async function levelsOf(draft: Draft): Promise<LevelInfo[]> {
  const { parsed, map } = draft;
  if (parsed.game?.levels.length) return parsed.game.levels;
  const chain = new Set<string>();
  let path: string | null = parsed.game?.first ?? map.path;
  while (path && !chain.has(path) && chain.size < LIMIT_LEVELS) {
    chain.add(path);
    path = engine.api.mapRank(await engine.mounts.loadText({ project: map.project, path })).next;
  }
  return [...chain].map((each) => newEntry(draft, each));
}

/** From now on the list alone gives the order, so what gave it before goes. */
export async function writeLevels(edits: Edits, levels: LevelInfo[]): Promise<void> {
  const { draft } = edits;
  const { game } = draft.parsed;
  const gameFile = gameFileOf(draft);
  if (levels.length > LIMIT_LEVELS) throw new UserError(`A game has at most ${LIMIT_LEVELS} levels.`);
  if (!game?.levels.length) {
    if (!game?.name) await edits.setLine(gameFile, "NAME", asText(withoutCopyNumber(draft.map.project.name)));
    for (const { path } of await levelsOf(draft)) if (path) await edits.setLine(path, "NEXT", "");
  }
  await edits.setLine(gameFile, "FIRST", "");
  await edits.rewrite(gameFile, (text) => engine.api.setLevels(text, levels));
}

async function changeList(draft: Draft, change: (levels: LevelInfo[]) => LevelInfo[]): Promise<void> {
  const edits = new Edits(draft);
  await writeLevels(edits, change([...(await levelsOf(draft))]));
  await edits.apply();
}

/** A path beside another map, which no other file has in any letter case. `own` may be taken again. */
function pathFor({ paths }: Project, title: string, beside: string, own?: string): string {
  const words = title
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9]+/g);
  const stem = folderOf(beside) + (words?.join("-") ?? "level");
  const taken = new Set(paths.filter((path) => path !== own).map((path) => path.toLowerCase()));
  let path = `${stem}.cub`;
  for (let number = 2; taken.has(path.toLowerCase()); number++) path = `${stem}-${number}.cub`;
  return path;
}

/** How a line in `from` names a level. */
export const levelReference = (from: string, path: string) =>
  folderOf(from) === folderOf(path) ? baseName(path) : path;

/** Whether a line in `from` means this level. A name is tried beside that file, from the top, and then anywhere. */
export function refersTo({ files }: Project, from: string, written: string, path: string): boolean {
  const name = segmentsOf(written).join("/");
  const exact = [folderOf(from) + name, name].find((each) => files.has(each));
  return exact ? exact === path : baseName(name).toLowerCase() === baseName(path).toLowerCase();
}

/** Whatever leads to a level leads to its new path, or with none, to the level that follows anyway. */
async function redirect(edits: Edits, old: string, path?: string): Promise<void> {
  const { project } = edits.draft.map;
  for (const { path: from, lines } of await allHeaders(project)) {
    const next = path ? levelReference(from, path) : null;
    for (const line of lines.values()) {
      const written = fieldOf(line, line.name === "NEXT" ? "text" : "next");
      if (!written || !refersTo(project, from, written, old)) continue;
      if (line.name === "NEXT") await edits.setLine(from, line.name, asText(next));
      else if (line.name.startsWith(legendName(""))) {
        const stillEnds = !next && fieldOf(line, "kind") !== "exit" && { ends: "" };
        await edits.setLine(from, line.name, withFields(line.name, line.value, { next, ...stillEnds }));
      }
    }
  }
}

/** It goes after the level at that path, or else last, and is then shown. */
async function insertLevel(edits: Edits, after: string, title: string, text: Bytes) {
  const { draft } = edits;
  const levels = [...(await levelsOf(draft))];
  const path = pathFor(draft.map.project, title, after || draft.map.path);
  const index = levels.findIndex((level) => level.path === after);
  levels.splice(index < 0 ? levels.length : index + 1, 0, newEntry(draft, path));
  await writeLevels(edits, levels);
  edits.write(path, text);
  await edits.setLine(path, "NAME", asText(title));
  await edits.setLine(path, "NEXT", "");
  await edits.apply(path);
}

export async function addLevel(draft: Draft): Promise<void> {
  const look = LOOK_KEYS.flatMap((key) => {
    const line = lineOf(draft, key);
    return line?.reason === "map" ? [[key, line.value]] : [];
  });
  const exit = [..."XYZ"].find((symbol) => !isOfGame(lineOf(draft, legendName(symbol)))) ?? "X";
  const text = withLines(emptyLevel.replaceAll("X", exit), Object.fromEntries(look));
  const title = `Level ${(await levelsOf(draft)).length + 1}`;
  await insertLevel(new Edits(draft), "", title, bytesOf(text));
}

export async function copyLevel(draft: Draft, path: string): Promise<void> {
  const text = await draft.map.project.read(path);
  await insertLevel(new Edits(draft), path, `${levelTitle(draft, path).slice(0, 50)} copy`, text);
}

/** For a map of the project that the list lacks. */
export const listLevel = (draft: Draft, path: string) =>
  changeList(draft, (levels) => [...levels, newEntry(draft, path)]);

/** A change may have waited behind another, so it looks for its level afresh. */
function indexIn(levels: LevelInfo[], { path, written }: LevelInfo): number {
  const index = levels.findIndex((level) => level.path === path && level.written === written);
  if (index < 0) throw new UserError(`${written} is no longer among the levels.`);
  return index;
}

export const moveLevel = (draft: Draft, level: LevelInfo, to: number) =>
  changeList(draft, (levels) => {
    levels.splice(to, 0, ...levels.splice(indexIn(levels, level), 1));
    return levels;
  });

export const changeLevel = (draft: Draft, path: string, change: Partial<LevelInfo>) =>
  changeList(draft, (levels) =>
    levels.map((level) => (level.path === path ? { ...level, ...change, line: 0 } : level)),
  );

/** Its title changes. In a game's list, so does the name of its file. */
export async function renameLevel(draft: Draft, old: string, title: string | null): Promise<void> {
  const edits = new Edits(draft);
  await edits.setLine(old, "NAME", asText(title));
  const levels = draft.parsed.game?.levels ?? [];
  const isListed = levels.some(({ path }) => path === old);
  const path = title && isListed ? pathFor(draft.map.project, title, old, old) : old;
  if (path !== old) {
    const { written } = newEntry(draft, path);
    await redirect(edits, old, path);
    await writeLevels(
      edits,
      levels.map((level) => (level.path === old ? { ...level, written, line: 0 } : level)),
    );
    edits.write(path, await edits.read(old));
    edits.write(old, undefined);
  }
  await edits.apply(draft.map.path === old ? path : undefined);
}

export async function deleteLevel(draft: Draft, level: LevelInfo): Promise<void> {
  const levels = [...(await levelsOf(draft))];
  const index = indexIn(levels, level);
  const [{ path, written }] = levels.splice(index, 1);
  const neighbour = [...levels.slice(index), ...levels.slice(0, index).reverse()].find((other) => other.path);
  if (path && !neighbour) throw new UserError("A game needs at least one level.");
  const edits = new Edits(draft);
  await writeLevels(edits, levels);
  if (path) {
    await redirect(edits, path);
    edits.write(path, undefined);
  }
  const shown = path === draft.map.path ? (neighbour?.path ?? undefined) : undefined;
  await edits.applyWithUndo(`Deleted “${path ? levelTitle(draft, path) : written}”.`, shown);
}

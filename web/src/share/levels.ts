// The levels of a game, and their texts as they must be to play the same away from their project.

import type { GameInfo, GameLine, MapSource } from "#api";
import type { Bytes } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import { engine } from "../engine/instance.ts";
import { readOrEmpty } from "../project/limits.ts";
import type { Project } from "../project/project.ts";

export interface LevelLines {
  path: string;
  /** The game.cubcast that holds for it, though the project may have no such file yet. */
  gameFile: string;
  /** The lines that make it play the same with no guessing. */
  lines: GameLine[];
}

export const linesOf = (source: MapSource) => engine.api.gameLines(engine.api.gameFile(source));

export const listedLevels = (info: GameInfo | null) => info?.levels.flatMap(({ path }) => path ?? []) ?? [];

/** These, and then each that a `NEXT` or a `next=` leads to. */
export async function levelsFrom(project: Project, starts: string[], job: Job): Promise<string[]> {
  const paths = new Set(starts);
  for (const path of paths) {
    const { next, exits } = engine.api.mapRank(await engine.mounts.loadText({ project, path }));
    for (const later of next ? [next, ...exits] : exits) paths.add(later);
    await job.step();
  }
  return [...paths];
}

const spelling = ({ name, value }: GameLine) => `${name} ${value}`;

/**
 * The levels and their game.cubcast, with each guess written down: in that file if all its levels share it, and
 * otherwise in the level.
 */
export async function spellOutGuesses(project: Project, levels: LevelLines[]): Promise<Map<string, Bytes>> {
  const texts = new Map<string, Bytes>();
  for (const file of new Set(levels.map(({ gameFile }) => gameFile))) {
    const ofFile = levels.filter(({ gameFile }) => gameFile === file);
    const uses = new Map<string, number>();
    for (const line of ofFile.flatMap(({ lines }) => lines.map(spelling)))
      uses.set(line, (uses.get(line) ?? 0) + 1);
    let gameText = await readOrEmpty(project.files, file);
    const written = new Set(engine.api.gameLines(gameText).map(({ name }) => name));
    for (const { path, lines } of ofFile) {
      let text = await readOrEmpty(project.files, path);
      for (const line of lines.filter(({ name }) => !written.has(name))) {
        if (uses.get(spelling(line)) === ofFile.length) {
          gameText = engine.api.setLine(gameText, "game", line.name, line.value);
          written.add(line.name);
        } else text = engine.api.setLine(text, "map", line.name, line.value);
      }
      texts.set(path, text);
    }
    if (gameText.length > 0) texts.set(file, gameText);
  }
  return texts;
}

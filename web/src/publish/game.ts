// What is published of a project: the levels that a player can reach, the files that they use, and no more.

import type { Cover, GameInfo, HeaderLine, MapReport, ReportedDiagnostic } from "#api";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { GAME_FILE, isProjectFile, withoutCopyNumber } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { ownerOf } from "../engine/mounts.ts";
import { readOrEmpty } from "../project/limits.ts";
import { type Files, fileOf, type MapRef, type Project, type ProjectFile } from "../project/project.ts";
import { type LevelLines, levelsFrom, linesOf, listedLevels, spellOutGuesses } from "../share/levels.ts";
import { rankMaps } from "../shell/best-map.ts";

export interface Game {
  title: string;
  about: string;
  credits: string[];
  cover: Cover;
  /** The first comes first. */
  levels: string[];
  /** Where its title is kept, though the project may have no such file yet. */
  gameFile: string;
  /** For each level, the project's files and the built-in ones that no earlier level uses. */
  own: Files[];
  art: Files[];
  /** What its author should know before it goes out. */
  warnings: string[];
}

/** The game cannot be published, for a reason in this file. */
export class Refusal extends UserError {
  constructor(
    message: string,
    readonly path: string,
    readonly line: number,
  ) {
    super(message);
  }
}

interface Level extends LevelLines {
  report: MapReport;
  hasGoal: boolean;
  /** The legend lines of weapons that are not built in. */
  weapons: HeaderLine[];
}

/** The kinds of warning that a player would notice. */
const NOTICED = ["unwinnable", "missing-file", "missing-art", "broken-texture", "broken-sound", "bad-value"];

function describe(path: string, { line, column, message }: ReportedDiagnostic): string {
  return `${path}${line > 0 ? `:${line}:${column}` : ""}: ${message}`;
}

const isWeapon = ({ fields }: HeaderLine) =>
  fields.some(({ name, value }) => name === "kind" && value === "weapon");

async function readLevel(map: MapRef, opensGame: boolean, job: Job): Promise<Level> {
  const source = await engine.mounts.load(map, { opensGame, job });
  const report = engine.api.mapReport(source);
  const error = report.diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new Refusal(`A level does not play. ${describe(map.path, error)}`, map.path, error.line);
  const lines = engine.api.mapLines(source);
  const intro = lines.filter(({ name, reason }) => name === "INTRO" && reason === "guess");
  return {
    path: map.path,
    report,
    hasGoal: engine.api.mapContents(source).hasGoal,
    weapons: lines.filter(isWeapon),
    gameFile: report.gameFile ?? GAME_FILE,
    lines: [...linesOf(source), ...intro.map((line) => ({ ...line, isAnswer: false }))],
  };
}

/** The first, those that the game lists, and all that any of them leads to. */
async function readLevels(first: MapRef, info: GameInfo | null, job: Job): Promise<Level[]> {
  const { project } = first;
  const listed = new Set<string>();
  for (const { path, written, line } of info?.levels ?? []) {
    if (info && !path && !listed.has(written))
      throw new Refusal(
        `A level is missing. ${info.file}:${line}: there is no map \`${written}\``,
        info.file,
        line,
      );
    listed.add(written);
  }
  const paths = await levelsFrom(project, [first.path, ...listedLevels(info)], job);
  const levels: Level[] = [];
  for (const path of paths) {
    levels.push(await readLevel({ project, path }, path === first.path, job));
    await job.step(levels.length, paths.length);
  }
  return levels;
}

/** Each file goes with the first level that uses it. */
function filesByLevel(project: Project, levels: Level[], builtIn: boolean, taken: Set<string>) {
  return levels.map(({ report }) => {
    const files = new Map<string, ProjectFile>();
    for (const ref of report.files) {
      const file = ownerOf(project, ref).files.get(ref.path);
      if (!file || ref.builtIn !== builtIn || taken.has(ref.path) || isProjectFile(ref.path)) continue;
      files.set(ref.path, file);
      taken.add(ref.path);
    }
    return files;
  });
}

async function coverOf(first: MapRef, info: GameInfo | null, warnings: string[]): Promise<Cover> {
  if (info?.cover) {
    const cover = engine.api.coverOfPicture(
      await readOrEmpty(ownerOf(first.project, info.cover).files, info.cover.path),
    );
    if (cover.jpeg.length > 0) return cover;
    warnings.push(`${info.cover.path} holds no picture, so the cover is a view of the first level`);
  }
  return engine.api.coverOfMap(await engine.mounts.load(first));
}

function warningsOf(levels: Level[]): string[] {
  const ofLevels = levels.flatMap(({ path, report }) =>
    report.diagnostics.filter(({ kind }) => NOTICED.includes(kind)).map((found) => describe(path, found)),
  );
  const ofGame = levels.flatMap(({ gameFile, report }) =>
    report.gameDiagnostics
      .filter(({ severity }) => severity !== "note")
      .map((found) => describe(gameFile, found)),
  );
  const deadEnds = levels
    .filter(({ hasGoal, report }) => !hasGoal && report.next)
    .map(
      ({ path, report }) =>
        `${path}: nothing wins this level, so nobody gets on to ${report.next}; add an exit`,
    );
  return [...new Set([...ofLevels, ...deadEnds, ...ofGame])];
}

/** A weapon is carried by its symbol, so only into a level that defines it too. */
function weaponsLeftBehind(levels: Level[]): string[] {
  const byPath = new Map(levels.map((level) => [level.path, level]));
  return levels.flatMap(({ path, report, weapons }) => {
    const next = byPath.get(report.next ?? "");
    const lost = next ? weapons.filter(({ name }) => !next.weapons.some((kept) => kept.name === name)) : [];
    return lost.map(
      ({ name, line }) =>
        `${path}:${line}:1: this weapon is not carried into ${next?.path}, which lacks \`${name}\`; move the line to ${GAME_FILE}`,
    );
  });
}

/** Where no game.cubcast says how the game begins, it has to hold the map that its author is looking at. */
async function firstLevel(project: Project, job: Job, shown?: string): Promise<string> {
  const { best, others, tests } = await rankMaps(project, job);
  const path = best ?? others[0] ?? tests[0];
  if (!shown || engine.api.mapRank(await engine.mounts.loadText({ project, path })).first) return path;
  return (await levelsFrom(project, [path], job)).includes(shown) ? path : shown;
}

/** Rejects with a Refusal if a level does not play. */
export async function gatherGame(project: Project, job: Job, shown?: string): Promise<Game> {
  if (project.maps.length === 0) throw new UserError(`There is no .cub map in ${project.name}.`);
  await job.show();
  const first = { project, path: await firstLevel(project, job, shown) };
  const source = await engine.mounts.loadText(first);
  const info = engine.api.game(source);
  const ownTitle = engine.api.mapRank(source).title;
  const gameFile = info?.file ?? GAME_FILE;

  const levels = await readLevels(first, info, job);
  const warnings = [...warningsOf(levels), ...(info?.carry.weapons ? weaponsLeftBehind(levels) : [])];
  const texts = await spellOutGuesses(project, levels);
  const own = filesByLevel(project, levels, false, new Set(texts.keys()));
  // The title screen names the levels that were reached, so all their texts come at once.
  for (const [path, text] of texts) own[0].set(path, fileOf(text));
  const projectTitle = withoutCopyNumber(project.name).replace(/-(main|master)$/, "");
  return {
    title: info?.name || (levels.length === 1 && !project.isNamed && ownTitle) || projectTitle,
    about: info?.about ?? "",
    credits: engine.api.storyCards(info?.credits ?? ""),
    cover: await coverOf(first, info, warnings),
    levels: levels.map(({ path }) => path),
    gameFile,
    own,
    art: filesByLevel(project, levels, true, new Set()),
    warnings,
  };
}

/** Keeps a line such as `NAME` in the project's game.cubcast. An empty value removes it. */
export async function saveGameLine(project: Project, { gameFile }: Game, name: string, text: string) {
  const value = engine.api.withFields(name, "", [{ name: "text", value: text || null }]);
  project.write(
    gameFile,
    fileOf(engine.api.setLine(await readOrEmpty(project.files, gameFile), "game", name, value)),
  );
}

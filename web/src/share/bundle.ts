// Gathers a map with the files that it uses, in each of the forms in which they can travel.

import type { Extras } from "#api";
import { type Bytes, bytesOf, joinBytes } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import { folderOf, GAME_FILE, isProjectFile, safeFileName, stemOf } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { NO_EXTRAS, ownPaths } from "../engine/mounts.ts";
import type { Bundle } from "../link/link.ts";
import { type Files, fileOf, type MapRef, Project, type ProjectFile, titleOf } from "../project/project.ts";

/** The author's files as they are, copies of this many pixels a side, or built-in art in their place. */
export type Form = "exact" | number | "built-in";

/** A map is named after its file where it arrives, so the file takes the name that its author gave it. */
function sharedPath(map: MapRef, clean: (name: string) => string): string {
  const title = titleOf(map);
  return title === stemOf(map.path) ? map.path : `${folderOf(map.path)}${clean(title)}.cub`;
}

/** The project's files that a map uses, and a game.cubcast that stands in for the rest of the project. */
async function partsOf(map: MapRef, extras: Extras | undefined, job: Job) {
  const source = await engine.mounts.load(map, { extras, job });
  const uses = ownPaths(engine.api.mapReport(source).files).filter(
    (path) => path !== map.path && !isProjectFile(path),
  );
  const layouts = uses.map((path) => engine.api.mapFrames(source, { path, builtIn: false }));
  return { uses, layouts, gameFile: engine.api.gameFile(source) };
}

/** A run fits only the map as it was played. */
const extrasOf = (run?: Bytes) => run && engine.api.recordingInfo(run).extras;

/** Guesses are lines of `gameFile` by now, so their paths can be replaced like any others. */
async function withBuiltInArt(
  map: MapRef,
  gameFile: Bytes,
  job: Job,
): Promise<[map: Bytes, gameFile: Bytes]> {
  const assets = [...map.project.files].filter(([path]) => !isProjectFile(path));
  const project = new Project(map.project.name, "made", [...assets, [GAME_FILE, fileOf(gameFile)]]);
  const extras = { ...NO_EXTRAS, literal: true };
  const source = await engine.mounts.loadText({ project, path: map.path }, { extras, job });
  return [engine.api.withBuiltInArt(source, "map"), engine.api.withBuiltInArt(source, "game")];
}

export async function bundleOf(map: MapRef, form: Form, run: Bytes | undefined, job: Job): Promise<Bundle> {
  const { project } = map;
  if (project.origin === "builtin")
    return { map: map.path, files: new Map([[map.path, new Uint8Array()]]), run };
  const path = sharedPath(map, (name) => name.replace(/[/\\\p{Cc}]/gu, "-"));
  const { uses, layouts, gameFile } = await partsOf(map, extrasOf(run), job);
  const [text, game] =
    form === "built-in" ? await withBuiltInArt(map, gameFile, job) : [await project.read(map.path), gameFile];
  const files = new Map([[path, text]]);
  if (game.length > 0) files.set(GAME_FILE, game);
  if (form === "built-in") return { map: path, files, run };

  for (const [index, used] of uses.entries()) {
    const exact = await project.read(used);
    const small = form !== "exact" && engine.api.pictureShrink(exact, layouts[index], form);
    // Sound has no smaller copy, and a tiny picture may be smaller as it is.
    files.set(used, small && small.length > 0 && small.length < exact.length ? small : exact);
    await job.step();
  }
  return { map: path, files, run };
}

/** One game.cubcast for several levels, of which the first has the last word. */
function joinGameFiles([first, ...later]: Bytes[]): Bytes {
  const names = new Set(engine.api.gameLines(first).map(({ name }) => name));
  const lines = later.flatMap((text) => engine.api.gameLines(text));
  const more = lines.filter(({ name }) => !names.has(name) && names.add(name));
  return joinBytes([first, ...more.map(({ name, value }) => bytesOf(`${name} ${value}\n`))]);
}

/** The map, the levels that follow it, the files of each, and the run. */
export async function zipFilesOf(first: MapRef, run: Bytes | undefined, job: Job): Promise<Files> {
  const { project } = first;
  const paths = new Set<string>();
  const gameFiles: Bytes[] = [];
  const levels = new Set([first.path]);
  for (const path of levels) {
    const extras = extrasOf(run);
    const { uses, gameFile } = await partsOf({ project, path }, extras, job);
    const { next } = engine.api.mapReport(await engine.mounts.load({ project, path }, { extras, job }));
    for (const used of [path, ...uses]) paths.add(used);
    gameFiles.push(gameFile);
    if (next && project.files.has(next)) levels.add(next);
  }
  const shared = sharedPath(first, safeFileName);
  const files = new Map<string, ProjectFile>();
  for (const [path, file] of project.files)
    if (paths.has(path)) files.set(path === first.path ? shared : path, file);
  const gameFile = joinGameFiles(gameFiles);
  if (gameFile.length > 0) files.set(GAME_FILE, fileOf(gameFile));
  return run ? files.set(`${stemOf(shared)}.cubrec`, fileOf(run)) : files;
}

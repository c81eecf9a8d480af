// Where files belong that are dropped on a project that is already open.

import { type Bytes, sameBytes, textOf } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import { baseName, isAsset, isMap, isProjectFile, segmentsOf, withoutCopyNumber } from "../base/paths.ts";
import { readChecked } from "./limits.ts";
import type { Files, Project, ProjectFile } from "./project.ts";
import { filesFromRoot, type Selection } from "./selection.ts";

/** What the open maps make of a project's files. */
export interface FileUsage {
  /** Paths, as the maps spell them, that lead to no file. */
  missing: string[];
  /** Files that hold no picture. */
  broken: string[];
  used: string[];
}

/** How much a path wants a dropped file. */
const NEED = { none: 0, used: 1, lacking: 2 };

const keyOf = (path: string) => baseName(path).normalize().toLowerCase();

/** A row of numbers to compare in turn, the highest best; undefined if the file does not belong there. */
function fitOf(dropped: string, target: string, need: number): number[] | undefined {
  const [from, to] = [dropped, target].map((path) => segmentsOf(path.toLowerCase()).reverse());
  const parted = from.findIndex((name, index) => index < to.length && name !== to[index]);
  // `bonus/north.xpm` is not a newer `textures/north.xpm`, though it is better than none.
  if (parted >= 0 && need < NEED.lacking) return undefined;
  const shared = parted >= 0 ? parted : Math.min(from.length, to.length);
  const sameCase = baseName(dropped) === baseName(target);
  return [shared, Number(parted < 0), need, Number(sameCase), -from.length, -to.length];
}

/** The path in the project for each dropped file that stands for one of its files, or for a missing one. */
export function matchFiles(
  project: Project,
  dropped: Iterable<string>,
  usage: FileUsage,
): Map<string, string> {
  const needs = new Map(project.paths.filter(isAsset).map((path) => [path, NEED.none]));
  for (const path of usage.used) needs.set(path, NEED.used);
  const missing = usage.missing.map((path) =>
    segmentsOf(path)
      .filter((name) => name !== "..")
      .join("/"),
  );
  for (const path of [...usage.broken, ...missing]) needs.set(path, NEED.lacking);
  const byName = new Map<string, string[]>();
  for (const path of needs.keys()) {
    const named = byName.get(keyOf(path));
    if (named) named.push(path);
    else byName.set(keyOf(path), [path]);
  }

  const pairs = [...dropped].flatMap((from) =>
    (byName.get(keyOf(from)) ?? []).flatMap((to) => {
      const fit = fitOf(from, to, needs.get(to) ?? NEED.none);
      return fit ? { from, to, fit } : [];
    }),
  );
  pairs.sort((a, b) => b.fit.map((value, index) => value - a.fit[index]).find(Boolean) ?? 0);
  const matches = new Map<string, string>();
  for (const { from, to } of pairs) if (!matches.has(from) && needs.delete(to)) matches.set(from, to);
  return matches;
}

/** Matched files at their places, and other maps, images and sound where they came. */
export function placeFiles(files: Files, matches: Map<string, string>): Files {
  const others = [...files].filter(([path]) => isAsset(path) && !matches.has(path));
  const matched = [...files].flatMap(([path, file]) => {
    const to = matches.get(path);
    return to === undefined ? [] : [[to, file] as const];
  });
  return new Map([...others, ...matched]);
}

/** GitHub names a download after its branch, and browsers number a second one. */
export const repositoryName = (name: string) =>
  withoutCopyNumber(name)
    .replace(/-(main|master)$/, "")
    .toLowerCase();

export interface Update {
  /** At their paths in the project. */
  files: Files;
  /** False where the user has renamed the project, so that only the contents can tell. */
  matchesByName: boolean;
}

/** Undefined unless the selection's paths make it that project again, or some of its maps. */
export function asUpdate(project: Project, selection: Selection, usage: FileUsage): Update | undefined {
  if (selection.root || selection.zip) {
    const files = filesFromRoot(selection);
    const matchesByName = repositoryName(selection.name) === repositoryName(project.name);
    const sharesMap = project.maps.some((path) => files.has(path));
    if (sharesMap && (matchesByName || project.isNamed)) return { files, matchesByName };
    if (selection.zip) return undefined;
  }
  const matches = matchFiles(project, selection.files.keys(), usage);
  // Another project's folder may hold a `maps/map.cub` too, but its own name is not in this one's paths.
  const isPart = (path: string) => (matches.get(path)?.length ?? 0) >= path.length;
  const maps = [...selection.files.keys()].filter(isMap);
  if (2 * maps.filter(isPart).length < maps.length) return undefined;
  return { files: placeFiles(selection.files, matches), matchesByName: true };
}

/** Whether two texts have at least half of their distinct lines in common (the Jaccard index). */
function areAlike(a: Bytes, b: Bytes): boolean {
  const [first, second] = [a, b].map((text) => new Set(textOf(text).match(/\S[^\r\n]*/g)));
  const shared = [...first].filter((line) => second.has(line)).length;
  return 2 * shared >= first.size + second.size - shared;
}

/**
 * Whether the contents bear out what the names suggest: very many projects are a `cub3D` with a `map.cub`.
 * At least half of the maps, images and sound must be unchanged, or be maps that are much as they were.
 */
export async function isSameWork(project: Project, files: Files, changes: Files): Promise<boolean> {
  const assets = [...files].filter(([path]) => isAsset(path) && !isProjectFile(path));
  let same = 0;
  for (const [path, file] of assets) {
    const old = changes.has(path) && isMap(path) && (await project.read(path).catch(() => undefined));
    if (!changes.has(path) || (old && areAlike(old, await file.read()))) same++;
  }
  return 2 * same >= assets.length;
}

/**
 * Leaves out the files that the project already holds byte for byte, and rejects if one that cannot be read would
 * replace one that can. Only the paths that `matters` picks are read.
 */
export async function changedFiles(
  project: Project,
  files: Files,
  matters: (path: string) => boolean,
  job?: Job,
): Promise<Map<string, ProjectFile>> {
  const changed = new Map<string, ProjectFile>();
  for (const [index, [path, file]] of [...files].entries()) {
    const old = matters(path) && project.files.get(path);
    const oldBytes = old && (await readChecked(path, old).catch(() => undefined));
    if (!oldBytes || !sameBytes(oldBytes, await readChecked(path, file))) changed.set(path, file);
    await job?.step(index, files.size);
  }
  return changed;
}

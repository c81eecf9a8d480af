// Where files belong that are dropped on a project that is already open.

import { type Bytes, sameBytes } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import { baseName, isAsset, isMap, segmentsOf, withoutCopyNumber } from "../base/paths.ts";
import { checkFileSize } from "./limits.ts";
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
  for (const path of needs.keys())
    (byName.get(keyOf(path)) ?? byName.set(keyOf(path), []).get(keyOf(path)))?.push(path);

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
const repositoryName = (name: string) =>
  withoutCopyNumber(name)
    .replace(/-(main|master)$/, "")
    .toLowerCase();

/** The selection's files at their paths in the project, if it is that project again or some of its maps. */
export function asUpdate(project: Project, selection: Selection, usage: FileUsage): Files | undefined {
  const sharesHalf = (paths: string[], isShared: (path: string) => boolean) =>
    2 * paths.filter(isShared).length >= paths.length;
  if (selection.root || selection.zip) {
    const files = filesFromRoot(selection);
    const maps = [...files.keys()].filter(isMap);
    const isShared = (path: string) => project.files.has(path);
    const sameName = repositoryName(selection.name) === repositoryName(project.name);
    if (sameName ? maps.some(isShared) : project.isNamed && sharesHalf(maps, isShared)) return files;
    if (selection.zip) return undefined;
  }
  const matches = matchFiles(project, selection.files.keys(), usage);
  // Another project's folder may hold a `maps/map.cub` too, but its own name is not in this one's paths.
  const isPart = (path: string) => (matches.get(path)?.length ?? 0) >= path.length;
  return sharesHalf([...selection.files.keys()].filter(isMap), isPart)
    ? placeFiles(selection.files, matches)
    : undefined;
}

export async function readChecked(path: string, file: ProjectFile): Promise<Bytes> {
  checkFileSize(path, file.size);
  return file.read();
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

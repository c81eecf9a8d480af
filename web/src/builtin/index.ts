// The built-in maps and art, as a project whose files are downloaded in packages as they are needed.

import * as catalogue from "#catalogue";
import { Project } from "../project/project.ts";
import type { OnProgress } from "./download.ts";
import { downloadPackages, Package } from "./package.ts";

export interface BuiltinMap {
  /** Such as "campus-1.cub". */
  name: string;
  /** Such as "maps/campus-1.cub". */
  path: string;
  title: string;
  episode: "campus" | "medina" | "tide" | "plain" | "arena";
  /** In seconds; 0 for none. */
  par: number;
  /** The address of a view of it, 288 by 162. */
  picture: string;
}

/** In the order of play. */
export const builtinMaps: readonly BuiltinMap[] = catalogue.maps.map(({ packages: _, ...map }) => ({
  ...map,
  path: `maps/${map.name}`,
}));

/** The address of a view of the first map, 960 by 540. */
export const heroPicture = catalogue.hero;

const packages = catalogue.packages.map((listing) => new Package(listing));

/** A map's path also stands for all that the map uses. */
function packagesOf(paths: string[]): Package[] {
  const ofMaps = catalogue.maps
    .filter(({ name }) => paths.includes(`maps/${name}`))
    .flatMap((map) => map.packages);
  return packages.filter(
    ({ files }, index) => ofMaps.includes(index) || paths.some((path) => files.has(path)),
  );
}

/** Downloads what holds these files, which needs no engine. Rejects with a DownloadError. */
export function prefetch(paths: string[], onProgress?: OnProgress, allowsDrafts = false): Promise<void> {
  const wanted = packagesOf(paths).map((whole) => (allowsDrafts ? whole.soonest : whole));
  return downloadPackages(wanted, onProgress);
}

/** Downloads and decodes what a map can begin with. */
export async function readDraftsAhead(path: string): Promise<void> {
  await Promise.all(packagesOf([path]).map(({ soonest }) => soonest.readAhead()));
}

/** A built-in file, or its draft while it has yet to be downloaded. */
export const soonestFile = (path: string) =>
  packages.find(({ files }) => files.has(path))?.soonest.files.get(path);

/** Downloads the whole game, a package at a time so as to leave room for what the player asks for. */
export async function prefetchAll(): Promise<void> {
  for (const { download } of packages) await download.content();
}

/** Its art is within reach of every other project. */
export const builtinProject = new Project(
  "cubcast",
  "builtin",
  packages.flatMap(({ files }) => [...files]),
);

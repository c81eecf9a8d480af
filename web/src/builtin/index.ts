// The built-in maps and art, as a project whose files are downloaded in packages as they are needed.

import * as catalogue from "#catalogue";
import type { Bytes } from "../base/bytes.ts";
import { Project, type ProjectFile } from "../project/project.ts";
import { Download, type OnProgress } from "./download.ts";

export interface BuiltinMap {
  /** Such as "campus-1.cub". */
  name: string;
  /** Such as "maps/campus-1.cub". */
  path: string;
  title: string;
  episode: "campus" | "medina" | "plain";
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

const packages = catalogue.packages.map(({ name, url, size, files }) => ({
  name,
  files,
  download: new Download(url, size),
}));
type Package = (typeof packages)[number];

/** A map's path also stands for all that the map uses. */
function packagesOf(paths: Iterable<string>): Package[] {
  const wanted = new Set(paths);
  const ofMaps = catalogue.maps
    .filter(({ name }) => wanted.has(`maps/${name}`))
    .flatMap((map) => map.packages);
  return packages.filter(
    ({ name, files }) => ofMaps.includes(name) || files.some(([path]) => wanted.has(path)),
  );
}

/** Downloads what holds these files, which needs no engine. Rejects with a DownloadError. */
export function prefetch(paths: Iterable<string>, onProgress?: OnProgress): Promise<void> {
  return Download.all(
    packagesOf(paths).map(({ download }) => download),
    onProgress,
  );
}

/** Downloads the whole game, a package at a time so as to leave room for what the player asks for. */
export async function prefetchAll(): Promise<void> {
  for (const { download } of packages) await download.content();
}

function filesOf({ download, files }: Package): [string, ProjectFile][] {
  let unpacked: Promise<Bytes> | undefined;
  const unpack = async (content: Blob) =>
    new Uint8Array(
      await new Response(content.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    );
  let offset = 0;
  return files.map(([path, size]) => {
    const start = offset;
    offset += size;
    const read = async () => {
      const content = await download.content();
      unpacked ??= unpack(content);
      return (await unpacked).subarray(start, start + size);
    };
    return [path, { size, read, blob: async () => new Blob([await read()]) }];
  });
}

/** Its art is within reach of every other project. */
export const builtinProject = new Project("cubcast", "builtin", packages.flatMap(filesOf));

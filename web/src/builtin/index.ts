// The built-in maps and art, which reach the engine's file system in packages as they are needed.
// A path here may start with BUILTIN_ROOT or not. That of a built-in map also stands for all that the map uses.

import * as catalogue from "#catalogue";
import { Download, type Progress } from "./download.ts";

export { DownloadError } from "./download.ts";

export const BUILTIN_ROOT = "/builtin";

export interface BuiltinMap {
  /** Such as "campus-1.cub". */
  name: string;
  /** From BUILTIN_ROOT, such as "maps/campus-1.cub". */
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

/** Of every built-in file, from BUILTIN_ROOT. */
export const builtinPaths: readonly string[] = packages.flatMap(({ files }) => files.map(([path]) => path));

function packagesOf(paths: Iterable<string>): Package[] {
  const prefix = `${BUILTIN_ROOT}/`;
  const wanted = new Set(
    [...paths].map((path) => (path.startsWith(prefix) ? path.slice(prefix.length) : path)),
  );
  const ofMaps = catalogue.maps
    .filter(({ name }) => wanted.has(`maps/${name}`))
    .flatMap((map) => map.packages);
  return packages.filter(
    ({ name, files }) => ofMaps.includes(name) || files.some(([path]) => wanted.has(path)),
  );
}

/** Downloads what holds these files, which needs no engine. Rejects with a DownloadError. */
export function prefetch(paths: Iterable<string>, onProgress?: Progress): Promise<void> {
  return Download.all(
    packagesOf(paths).map(({ download }) => download),
    onProgress,
  );
}

/** Downloads the whole game, a package at a time so as to leave room for what the player asks for. */
export async function prefetchAll(): Promise<void> {
  for (const { download } of packages) await download.content();
}

/** What this module needs of Emscripten's FS. */
export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options?: object): void;
}

/** The built-in files of one engine. All exist from the start, empty, so that the engine can find them by name. */
export class BuiltinFiles {
  readonly #fs: FileSystem;
  readonly #unpacked = new Map<Package, Promise<void>>();

  constructor(fs: FileSystem) {
    this.#fs = fs;
    for (const path of builtinPaths) {
      fs.mkdirTree(`${BUILTIN_ROOT}/${path.slice(0, path.lastIndexOf("/"))}`);
      this.#write(path, new Uint8Array());
    }
  }

  /** Gives these files their content, and ignores paths that are not built in. Rejects with a DownloadError. */
  async ensure(paths: Iterable<string>, onProgress?: Progress): Promise<void> {
    const wanted = [...paths];
    await prefetch(wanted, onProgress);
    for (const holder of packagesOf(wanted)) {
      if (!this.#unpacked.has(holder)) this.#unpacked.set(holder, this.#unpack(holder));
      await this.#unpacked.get(holder);
    }
  }

  async #unpack({ download, files }: Package): Promise<void> {
    const stream = (await download.content()).stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    let offset = 0;
    for (const [path, length] of files) {
      this.#write(path, bytes.subarray(offset, offset + length));
      offset += length;
    }
  }

  #write(path: string, content: Uint8Array): void {
    this.#fs.writeFile(`${BUILTIN_ROOT}/${path}`, content, { canOwn: true });
  }
}

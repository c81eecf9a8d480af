// A project is a named set of files: a folder, a zip, loose files, a link, an address or a library entry.
// It is the page's only record of them. The engine's file system, My maps, the list of maps and the editor all
// follow it, by its `revision` or through `onChange`. A file is read only when something needs it.

import { type Bytes, bytesOf, sameBytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { isMap, isProjectFile, naturalOrder, stemOf, withoutCopyNumber, withSuffix } from "../base/paths.ts";

/** It never changes: a path is given a new one. */
export interface ProjectFile {
  /** Unpacked, in bytes; 0 where asking would be slow. */
  readonly size: number;
  /** The content, if it is in memory. */
  readonly bytes?: Bytes;
  read(): Promise<Bytes>;
  blob(): Promise<Blob>;
  /** As a package holds it, if it comes from one. */
  packed?(): Promise<Bytes>;
  /** For a file on disk: the file itself, unread, for one look that keeps no copy. */
  open?(): Promise<Blob>;
}

export type Files = ReadonlyMap<string, ProjectFile>;
export type Origin = "builtin" | "dropped" | "made" | "library" | "link" | "url" | "day" | "host";

/** One map of a project. */
export interface MapRef {
  readonly project: Project;
  readonly path: string;
}

/** The file of a map that is begun in the editor. */
export const NEW_MAP_PATH = "map.cub";

export class Project {
  /** Its key in My maps, once it is kept there. */
  libraryId?: string;
  /** Whether the user chose its name. */
  isNamed = false;
  /** The files that were made or changed in the page, and have not been downloaded since. */
  readonly edited = new Set<string>();
  /** Counts the changes to its files. */
  revision = 0;
  private readonly contents: Map<string, ProjectFile>;
  private readonly listeners = new Set<() => void>();
  private listing?: { paths: string[]; maps: string[]; projectFiles: string[] };

  constructor(
    public name: string,
    readonly origin: Origin,
    files: Iterable<readonly [string, ProjectFile]> = [],
  ) {
    this.contents = new Map(files);
  }

  /** By path from the project's root, such as `maps/a.cub`. */
  get files(): Files {
    return this.contents;
  }

  /** The same array until a file comes or goes. */
  get paths(): readonly string[] {
    return this.listed().paths;
  }

  /** The paths of its maps, in natural order. */
  get maps(): readonly string[] {
    return this.listed().maps;
  }

  /** The paths of each game.cubcast and evidence.cubcast. */
  get projectFiles(): readonly string[] {
    return this.listed().projectFiles;
  }

  /** Returns a function that stops listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async read(path: string): Promise<Bytes> {
    const file = this.contents.get(path);
    if (!file) throw new UserError(`${this.name} has no file named ${path}.`);
    return file.read();
  }

  /** A change made in the page. */
  write(path: string, file: ProjectFile): void {
    this.edited.add(path);
    this.update([[path, file]]);
  }

  /** Sets files as one change; `undefined` removes one. Returns the changes that would undo it. */
  update(changes: Iterable<readonly [string, ProjectFile | undefined]>): [string, ProjectFile | undefined][] {
    const undo: [string, ProjectFile | undefined][] = [];
    for (const [path, file] of changes) {
      undo.unshift([path, this.contents.get(path)]);
      if (this.contents.has(path) !== Boolean(file)) this.listing = undefined;
      if (file) this.contents.set(path, file);
      else this.contents.delete(path);
    }
    if (undo.length === 0) return undo;
    this.revision++;
    for (const listener of this.listeners) listener();
    return undo;
  }

  /** The path for a version of a file beside it, as `NAME-suffix.cub`, which holds nothing else. */
  async pathBeside(file: string, suffix: string, content: Bytes): Promise<string> {
    for (let number = 1; ; number++) {
      const path = withSuffix(file, number > 1 ? `-${suffix}-${number}` : `-${suffix}`);
      if (!this.contents.has(path) || sameBytes(await this.read(path), content)) return path;
    }
  }

  private listed() {
    if (!this.listing) {
      const paths = [...this.contents.keys()];
      this.listing = {
        paths,
        maps: paths.filter(isMap).sort(naturalOrder),
        projectFiles: paths.filter(isProjectFile),
      };
    }
    return this.listing;
  }
}

export const sameMap = (a: MapRef | undefined, b: MapRef) => a?.project === b.project && a.path === b.path;

/** The name under which a map is shared and exported: its project's, where that stands for this one map. */
export function titleOf({ project, path }: MapRef): string {
  const isWhole = project.maps.length === 1 && (project.isNamed || path === NEW_MAP_PATH);
  return isWhole ? withoutCopyNumber(project.name) : stemOf(path);
}

export function fileOf(content: Blob | Bytes | string): ProjectFile {
  if (content instanceof Blob) {
    const read = async () => new Uint8Array(await content.arrayBuffer());
    return { size: content.size, read, blob: async () => content };
  }
  const bytes = typeof content === "string" ? bytesOf(content) : content;
  return { size: bytes.length, bytes, read: async () => bytes, blob: async () => new Blob([bytes]) };
}

/** A browser can move a Blob out of memory, but making or reading one is a trip to another process. */
const KEPT_AS_BYTES = 16 << 10;

/** A file on disk or in a zip. It keeps what it first read, since a browser cannot read a file that was saved since. */
export function snapshotOf(size: number, load: () => Promise<Bytes>): ProjectFile {
  let copy: ProjectFile | undefined;
  const read = async () => {
    if (copy) return copy.read();
    const bytes = await load();
    copy ??= fileOf(bytes.length > KEPT_AS_BYTES ? new Blob([bytes]) : bytes);
    return bytes;
  };
  const blob = async (): Promise<Blob> => copy?.blob() ?? read().then(blob);
  return { size, read, blob };
}

// A project is a named set of files: a folder, a zip, loose files, a link, an address or a library entry.
// Its files are read only when a map needs them. The engine sees it under a root of its own (mount.ts),
// so two projects never see each other's files.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface ProjectFile {
  /** Unpacked, in bytes. */
  readonly size: number;
  read(): Promise<Bytes>;
}

export type Origin = "builtin" | "dropped" | "made" | "library" | "link" | "url";

export class Project {
  /** By path from the project's root, such as `maps/a.cub`. A file is changed by setting a new one. */
  readonly files: Map<string, ProjectFile>;
  /** Its key in My maps, once it is kept there. */
  libraryId?: string;

  constructor(
    public name: string,
    readonly origin: Origin,
    files: Iterable<[string, ProjectFile]> = [],
  ) {
    this.files = new Map(files);
  }

  /** The paths of its maps, in natural order. */
  maps(): string[] {
    return [...this.files.keys()].filter(isMap).sort(new Intl.Collator("en", { numeric: true }).compare);
  }

  write(path: string, content: Bytes | string): void {
    this.files.set(path, fileOf(content));
  }

  async read(path: string): Promise<Bytes> {
    const file = this.files.get(path);
    if (!file) throw new Error(`${this.name} has no file named ${path}.`);
    return file.read();
  }

  async readText(path: string): Promise<string> {
    return textOf(await this.read(path));
  }

  /** Writes a version of a map beside it, as `NAME-suffix.cub`, and never over a file that differs. */
  async writeBeside(map: string, suffix: string, content: Bytes | string): Promise<MapRef> {
    const file = fileOf(content);
    const bytes = await file.read();
    for (let number = 1; ; number++) {
      const path = `${folderOf(map)}${stemOf(map)}-${suffix}${number > 1 ? `-${number}` : ""}.cub`;
      if (!this.files.has(path)) this.files.set(path, file);
      else if (!sameBytes(await this.read(path), bytes)) continue;
      return { project: this, path };
    }
  }
}

/** One map of a project. */
export interface MapRef {
  project: Project;
  path: string;
}

export function fileOf(content: Blob | Bytes | string): ProjectFile {
  const blob = content instanceof Blob ? content : new Blob([content]);
  return { size: blob.size, read: async () => new Uint8Array(await blob.arrayBuffer()) };
}

/** Keeps a byte order mark. Bytes that are not UTF-8 become U+FFFD. */
export const textOf = (bytes: Uint8Array) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

export const sameBytes = (a: Uint8Array, b: Uint8Array) =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

export const isMap = (path: string) => /\.cub$/i.test(path);
export const isImage = (path: string) => /\.(xpm|xpm42|png|jpe?g|bmp)$/i.test(path);
/** Maps, images and sound: what is worth keeping of a repository. */
export const isAsset = (path: string) => isMap(path) || isImage(path) || /\.wav$/i.test(path);

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
/** A map's name, without its folder and ending. */
export const stemOf = (path: string) => baseName(path).replace(/\.cub$/i, "");
/** With its closing slash; empty at the root. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

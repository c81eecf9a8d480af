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
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await this.read(path));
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

export const isMap = (path: string) => /\.cub$/i.test(path);
export const isImage = (path: string) => /\.(xpm|xpm42|png|jpe?g|bmp)$/i.test(path);
/** Maps, images and sound: what is worth keeping of a repository. */
export const isAsset = (path: string) => isMap(path) || isImage(path) || /\.wav$/i.test(path);

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
/** With its closing slash; empty at the root. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

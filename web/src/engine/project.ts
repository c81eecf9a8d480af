// A folder of its own in the engine's file system. Its maps reach its files and the built-in art, and nothing else.
// It knows the names of all its files, so that the engine can say which of them a map needs before any is read.

import { BUILTIN_ROOT } from "../builtin/index.ts";
import { type Core, OutOfMemory } from "./core.ts";

export class Project {
  readonly root: string;
  readonly #core: Core;
  readonly #names = new Set<string>();
  readonly #written = new Set<string>();
  #handle = 0;

  constructor(core: Core, root: string, names: Iterable<string>) {
    this.#core = core;
    this.root = root;
    this.list(names);
  }

  /** Paths from the root, with forward slashes. */
  get names(): ReadonlySet<string> {
    return this.#names;
  }

  /** A `WebProject *` for C, good until the names change. */
  get handle(): number {
    this.#handle ||= this.#core.call("web_project_new", this.root, BUILTIN_ROOT, [...this.#names].join("\n"));
    if (!this.#handle) throw new OutOfMemory();
    return this.#handle;
  }

  /** Adds the names of files that may be written later. */
  list(names: Iterable<string>): void {
    const before = this.#names.size;
    for (const name of names) this.#names.add(name);
    if (this.#names.size !== before) this.#forget();
  }

  /** Whether the file's content is there, and not only its name. */
  has(name: string): boolean {
    return this.#core.module.FS.analyzePath(this.#path(name), false).exists;
  }

  write(name: string, content: Uint8Array | string): void {
    const path = this.#path(name);
    this.#core.module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    // As a new file, it cannot be taken for the old one, whose picture the engine may have kept.
    if (this.#written.has(name)) this.#core.module.FS.unlink(path);
    this.#core.module.FS.writeFile(path, content);
    this.#written.add(name);
    this.list([name]);
  }

  read(name: string): Uint8Array {
    return this.#core.module.FS.readFile(this.#path(name));
  }

  remove(name: string): void {
    if (this.#written.delete(name)) this.#delete(this.#path(name));
    if (this.#names.delete(name)) this.#forget();
  }

  /** Frees its files. A map of it that is running carries on. */
  close(): void {
    for (const name of [...this.#names]) this.remove(name);
  }

  /** Takes with it the folders that it leaves empty. */
  #delete(path: string): void {
    const { FS } = this.#core.module;
    FS.unlink(path);
    const above = (file: string) => file.slice(0, file.lastIndexOf("/"));
    for (let folder = above(path); folder.startsWith(this.root); folder = above(folder)) {
      try {
        FS.rmdir(folder);
      } catch {
        return; // it holds other files
      }
    }
  }

  /** The name in this project of a file that the engine found, or null if it lies elsewhere. */
  nameOf(file: string): string | null {
    return file.startsWith(`${this.root}/`) ? file.slice(this.root.length + 1) : null;
  }

  #path(name: string): string {
    if (name.split("/").some((part) => part === ".." || part === ""))
      throw new Error(`"${name}" is not a path inside the project.`);
    return `${this.root}/${name}`;
  }

  #forget(): void {
    if (this.#handle) this.#core.call("web_project_free", this.#handle);
    this.#handle = 0;
  }
}

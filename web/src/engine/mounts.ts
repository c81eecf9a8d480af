// Mirrors projects into the engine's file system, each under a root of its own. The engine learns the names
// of all their files, and gets the content of only those that a map needs. The last few projects stay
// mounted, so memory does not grow with the number opened.

import type { Api, Extras, FileRef, MapSource, Mount } from "#api";
import type { Bytes } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import { folderOf, isMap, isSound } from "../base/paths.ts";
import { builtinProject, prefetch } from "../builtin/index.ts";
import { downloadPackages, type Package } from "../builtin/package.ts";
import { checkFileSize } from "../project/limits.ts";
import type { MapRef, Project, ProjectFile } from "../project/project.ts";

interface Mirror {
  root: string;
  /** The project's files that have been written. */
  written: Map<string, ProjectFile>;
  /** The handle, and the project's `paths` and `revision` that it was last brought in line with. */
  mount?: Mount;
  paths?: readonly string[];
  revision?: number;
}

/** How a map is read. Both are as in MapSource. */
export interface Reading {
  extras?: Extras;
  opensGame?: boolean;
}

export const NO_EXTRAS: Extras = { weapon: false, sky: false, music: false, literal: false, mode: "alone" };

const BUILTIN_ROOT = "/builtin";
const MOUNT_LIMIT = 4;
/** Each read is a trip to another process, and an animation has many files. */
const READS_AT_ONCE = 16;
/** The engine may take a while over a file of more bytes than this. */
export const SLOW_SIZE = 1 << 20;

/** The project that holds a file which a map of `project` uses. */
export const ownerOf = (project: Project, { builtIn }: FileRef) => (builtIn ? builtinProject : project);

/** The paths of those files that are not built in. */
export const ownPaths = (files: FileRef[]) => files.flatMap(({ path, builtIn }) => (builtIn ? [] : path));

export class Mounts {
  /** The project of the engine's open map, whose files it may read again at any time. */
  pinned?: Project;
  private readonly builtin: Mirror = { root: BUILTIN_ROOT, written: new Map() };
  /** The most recently used comes last. */
  private readonly mirrors = new Map<Project, Mirror>();
  private revision = 0;

  constructor(
    private readonly api: Api,
    private readonly fs: typeof FS,
  ) {
    // The engine finds built-in art by looking for it, so each file exists, empty, from the start.
    for (const path of builtinProject.paths) this.writeFile(`${BUILTIN_ROOT}/${path}`, new Uint8Array());
  }

  /** The map as the engine's calls take it, good until the next `await`. `load` brings in its files. */
  source({ project, path }: MapRef, { extras = NO_EXTRAS, opensGame = false }: Reading = {}): MapSource {
    for (const needed of [path, ...project.projectFiles]) {
      const file = project.files.get(needed);
      if (file?.bytes) this.store(this.mirrorOf(project), needed, file, file.bytes);
    }
    return { mount: this.mountOf(project), path, extras, opensGame, revision: this.revision };
  }

  /** Good until the next `await`. */
  mountOf(project: Project): Mount {
    return this.mirrorOf(project).mount as Mount;
  }

  /** Brings in a map's text and its project's own files, which is enough for all but its pictures and sound. */
  async loadText(map: MapRef, { job, ...reading }: Reading & { job?: Job } = {}): Promise<MapSource> {
    const { project } = map;
    const builtIn = project === builtinProject;
    const texts = () => [map.path, ...project.projectFiles].map((path) => ({ path, builtIn }));
    do await this.loadFiles(project, texts(), job);
    while (!texts().every((file) => this.isLoaded(project, file)));
    return this.source(map, reading);
  }

  /** Brings in a map and all that it uses, but for large sounds. It is quick when they are there. */
  async load(map: MapRef, options: Reading & { job?: Job } = {}): Promise<MapSource> {
    for (;;) {
      await this.preload(map, options);
      const source = this.source(map, options);
      const files = this.lacking(map.project, [
        ...this.api.mapFiles(source),
        ...this.api.mapFilesOpened(source),
      ]);
      if (files.length === 0) return source;
      await this.loadFiles(map.project, files, options.job);
    }
  }

  /** In place of `load`, for a built-in map. Its files still count as lacking, so nothing else ever gets them. */
  async loadDraft(
    map: MapRef,
    draft: Package,
    { job, ...reading }: Reading & { job: Job },
  ): Promise<MapSource> {
    await downloadPackages([draft], (share) => job.step(share, 1).catch(() => {}));
    for (const [path, bytes] of await draft.readAll())
      if (!this.builtin.written.has(path)) this.writeFile(`${BUILTIN_ROOT}/${path}`, bytes);
    await job.step();
    this.revision++;
    return this.source(map, reading);
  }

  /** The part of `load` that leaves the map's pictures undecoded, and so never holds the page for long. */
  async preload(map: MapRef, options: Reading & { job?: Job } = {}): Promise<void> {
    // A guess may change once its picture can be looked at. While files are read, the project may change too,
    // or others may push it out.
    for (;;) {
      await this.loadText(map, options);
      const files = this.lacking(map.project, this.api.mapFiles(this.source(map, options)));
      if (files.length === 0) return;
      await this.loadFiles(map.project, files, options.job);
    }
  }

  /** The project's own files that a map uses, with its game's intro. None of them is read. */
  async filesUsedBy(map: MapRef): Promise<string[]> {
    return ownPaths(this.api.mapFiles(await this.loadText(map, { opensGame: true })));
  }

  /** Those that the engine has yet to get. Nothing waits for a large sound, which can join a running game. */
  lacking(project: Project, files: FileRef[]): FileRef[] {
    const canFollow = ({ path }: FileRef) =>
      isSound(path) && (project.files.get(path)?.size ?? 0) > SLOW_SIZE;
    return files.filter((file) => !this.isLoaded(project, file) && !canFollow(file));
  }

  async loadFiles(project: Project, files: FileRef[], job?: Job): Promise<void> {
    const wanted = files.filter((file) => !this.isLoaded(project, file));
    const builtIn = wanted.filter((file) => file.builtIn).map(({ path }) => path);
    await prefetch(builtIn, (share) => job?.step(share, 1).catch(() => {}));
    const loadOne = async (ref: FileRef) => {
      const owner = ownerOf(project, ref);
      const file = owner.files.get(ref.path);
      checkFileSize(ref.path, file?.size ?? 0);
      const bytes = await owner.read(ref.path);
      if (file && owner.files.get(ref.path) === file) this.store(this.mirrorOf(owner), ref.path, file, bytes);
      return bytes.length > SLOW_SIZE && !ref.builtIn;
    };
    for (let at = 0; at < wanted.length; at += READS_AT_ONCE) {
      const areSlow = await Promise.all(wanted.slice(at, at + READS_AT_ONCE).map(loadOne));
      await job?.step(at, wanted.length);
      if (areSlow.includes(true)) await job?.show();
    }
  }

  /** Lets the engine read these files of a project during one call, and then takes them away. */
  withFiles<Result>(project: Project, files: Map<string, Bytes>, call: (mount: Mount) => Result): Result {
    const mirror = this.mirrorOf(project);
    const lent = [...files].filter(([path]) => !mirror.written.has(path));
    for (const [path, bytes] of lent) this.writeFile(`${mirror.root}/${path}`, bytes);
    try {
      return call(mirror.mount as Mount);
    } finally {
      this.remove(
        mirror,
        lent.map(([path]) => path),
      );
    }
  }

  isLoaded(project: Project, file: FileRef): boolean {
    const owner = ownerOf(project, file);
    const written = (owner === builtinProject ? this.builtin : this.mirrors.get(owner))?.written.get(
      file.path,
    );
    return written !== undefined && written === owner.files.get(file.path);
  }

  /** Up to date with the project's list of files, and without any that it has replaced. */
  private mirrorOf(project: Project): Mirror {
    const mirror = project === builtinProject ? this.builtin : this.touch(project);
    if (mirror.revision === project.revision) return mirror;
    const stale = [...mirror.written].flatMap(([path, file]) =>
      project.files.get(path) === file ? [] : path,
    );
    this.remove(mirror, stale);
    // A mount remembers what it has learnt of a project's pictures.
    if (mirror.paths !== project.paths || !stale.every(isMap)) {
      const mount = this.api.mount(mirror.root, BUILTIN_ROOT, project.paths.join("\n"));
      if (mirror.mount) this.api.unmount(mirror.mount);
      Object.assign(mirror, { mount, paths: project.paths });
    }
    mirror.revision = project.revision;
    this.revision++;
    return mirror;
  }

  /** Marks a project as the most recently used, and drops the least. */
  private touch(project: Project): Mirror {
    const mirror = this.mirrors.get(project) ?? { root: `/projects/${++this.revision}`, written: new Map() };
    this.mirrors.delete(project);
    this.mirrors.set(project, mirror);
    for (const [oldest, old] of this.mirrors) {
      if (this.mirrors.size <= MOUNT_LIMIT) break;
      if (oldest === this.pinned) continue;
      this.remove(old, [...old.written.keys()]);
      if (old.mount) this.api.unmount(old.mount);
      this.mirrors.delete(oldest);
    }
    return mirror;
  }

  private store(mirror: Mirror, path: string, file: ProjectFile, bytes: Bytes): void {
    if (mirror.written.has(path)) return;
    this.writeFile(`${mirror.root}/${path}`, bytes);
    mirror.written.set(path, file);
    this.revision++;
  }

  private writeFile(path: string, bytes: Bytes): void {
    this.fs.mkdirTree(folderOf(path));
    this.fs.writeFile(path, bytes, { canOwn: true } as object);
  }

  /** Takes with them the folders that they leave empty. A new file at one of these paths is never taken for the old. */
  private remove({ root, written }: Mirror, paths: string[]): void {
    const above = (path: string) => folderOf(path).slice(0, -1);
    const folders = new Set<string>();
    for (const path of paths) {
      written.delete(path);
      this.fs.unlink(`${root}/${path}`);
      for (let folder = above(`${root}/${path}`); folder.startsWith(root); folder = above(folder))
        folders.add(folder);
    }
    // The deepest first. An empty one lists only . and ..
    for (const folder of [...folders].sort((a, b) => b.length - a.length))
      if (this.fs.readdir(folder).length === 2) this.fs.rmdir(folder);
  }
}

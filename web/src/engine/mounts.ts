// Mirrors projects into the engine's file system, each under a root of its own. The engine learns the names
// of all their files, and gets the content of only those that a map needs. The last few projects stay
// mounted, so memory does not grow with the number opened.

import type { Api, Extras, FileRef, MapReport, MapSource, Mount } from "#api";
import type { Bytes } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import { folderOf, isMap, isSound } from "../base/paths.ts";
import { builtinProject, prefetch, soonestFile } from "../builtin/index.ts";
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

/** How its files are brought in. */
export interface Loading extends Reading {
  job?: Job;
  /** Whether a built-in file that has yet to be downloaded may come as its draft. For other calls it stays lacking. */
  allowsDrafts?: boolean;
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
    const paths = builtinProject.paths.map((path) => `${BUILTIN_ROOT}/${path}`);
    for (const folder of new Set(paths.map(folderOf))) fs.mkdirTree(folder);
    for (const path of paths) fs.writeFile(path, new Uint8Array());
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
  async loadText(map: MapRef, loading: Loading = {}): Promise<MapSource> {
    const { project } = map;
    const builtIn = project === builtinProject;
    const texts = () => [map.path, ...project.projectFiles].map((path) => ({ path, builtIn }));
    do await this.loadFiles(project, texts(), loading);
    while (this.lacking(project, texts(), loading).length > 0);
    return this.source(map, loading);
  }

  /** Brings in a map and all that it uses, but for large sounds. It is quick when they are there. */
  async load(map: MapRef, loading: Loading = {}): Promise<MapSource> {
    for (;;) {
      await this.preload(map, loading);
      const source = this.source(map, loading);
      const used = [...this.api.mapFiles(source), ...this.api.mapFilesOpened(source)];
      const files = this.lacking(map.project, used, loading);
      if (files.length === 0) return source;
      await this.loadFiles(map.project, files, loading);
    }
  }

  /** The maps of a list mostly share their files, and then this takes one parse where `load` would add another. */
  async report(map: MapRef, loading: Loading = {}): Promise<MapReport> {
    const report = this.api.mapReport(await this.loadText(map, loading));
    if (this.lacking(map.project, report.files).length === 0) return report;
    return this.api.mapReport(await this.load(map, loading));
  }

  /** The part of `load` that leaves the map's pictures undecoded, and so never holds the page for long. */
  async preload(map: MapRef, loading: Loading = {}): Promise<void> {
    // A guess may change once its picture can be looked at. While files are read, the project may change too,
    // or others may push it out.
    for (;;) {
      await this.loadText(map, loading);
      const files = this.lacking(map.project, this.api.mapFiles(this.source(map, loading)), loading);
      if (files.length === 0) return;
      await this.loadFiles(map.project, files, loading);
    }
  }

  /** The project's own files that a map uses, with its game's intro. None of them is read. */
  async filesUsedBy(map: MapRef): Promise<string[]> {
    return ownPaths(this.api.mapFiles(await this.loadText(map, { opensGame: true })));
  }

  /** Those that the engine has yet to get. Nothing waits for a large sound, which can join a running game. */
  lacking(project: Project, files: FileRef[], { allowsDrafts }: Loading = {}): FileRef[] {
    const canFollow = ({ path }: FileRef) =>
      isSound(path) && (project.files.get(path)?.size ?? 0) > SLOW_SIZE;
    return files.filter((file) => !this.isLoaded(project, file, allowsDrafts) && !canFollow(file));
  }

  async loadFiles(project: Project, files: FileRef[], { job, allowsDrafts }: Loading = {}): Promise<void> {
    const wanted = files.filter((file) => !this.isLoaded(project, file, allowsDrafts));
    const builtIn = wanted.filter((file) => file.builtIn).map(({ path }) => path);
    await prefetch(builtIn, (share) => job?.step(share, 1).catch(() => {}), allowsDrafts);
    const loadOne = async (ref: FileRef) => {
      const owner = ownerOf(project, ref);
      const whole = owner.files.get(ref.path);
      const file = ref.builtIn && allowsDrafts ? soonestFile(ref.path) : whole;
      checkFileSize(ref.path, file?.size ?? 0);
      const bytes = await (file ? file.read() : owner.read(ref.path));
      if (file && owner.files.get(ref.path) === whole && !this.isLoaded(project, ref))
        this.store(this.mirrorOf(owner), ref.path, file, bytes);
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

  isLoaded(project: Project, file: FileRef, allowsDrafts = false): boolean {
    const owner = ownerOf(project, file);
    const isBuiltIn = owner === builtinProject;
    const written = (isBuiltIn ? this.builtin : this.mirrors.get(owner))?.written.get(file.path);
    return written !== undefined && ((isBuiltIn && allowsDrafts) || written === owner.files.get(file.path));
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
    if (mirror.written.get(path) === file) return;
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

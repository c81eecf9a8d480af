// Shows projects to the engine. It learns the names of all their files, and gets the content of only those
// that a map needs. The last few projects stay mounted, so memory does not grow with the number opened.

import type { Extras, Project as Folder, MapSource } from "../engine/index.ts";
import { engine } from "../runtime.ts";
import { type Job, Refusal, withProgress } from "../ui/notices.ts";
import { checkFileSize } from "./limits.ts";
import type { MapRef, Project, ProjectFile } from "./project.ts";

export interface MountOptions {
  /** Stands for the map file's content. */
  text?: string;
  extras?: Extras;
  job?: Job;
}

interface Mount {
  folder: Folder;
  written: Map<string, ProjectFile>;
}

const MOUNT_LIMIT = 4;
/** The engine may take a while over a file of more bytes than this. */
const SLOW_SIZE = 1 << 20;
/** The engine may take over 100 ms on a map of more bytes than this. */
const SLOW_MAP_SIZE = 400_000;
/** The most recently used comes last. */
const mounts = new Map<Project, Mount>();

function unmountOldest(): void {
  for (const [project, { folder }] of mounts) {
    if (mounts.size <= MOUNT_LIMIT) return;
    if (folder === engine.source?.project) continue;
    folder.close();
    mounts.delete(project);
  }
}

function mountOf(project: Project): Mount {
  const found = mounts.get(project) ?? { folder: engine.createProject(), written: new Map() };
  mounts.delete(project);
  mounts.set(project, found);
  unmountOldest();
  for (const name of found.folder.names) {
    if (project.files.has(name)) continue;
    found.folder.remove(name);
    found.written.delete(name);
  }
  found.folder.list(project.files.keys());
  return found;
}

async function transfer(project: Project, { folder, written }: Mount, path: string, job?: Job) {
  const file = project.files.get(path);
  if (!file) throw new Refusal(`${project.name} has no file named ${path}.`);
  if (written.get(path) === file) return;
  checkFileSize(path, file.size);
  try {
    folder.write(path, await file.read());
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${path} cannot be read. If it has changed or moved, open it again.`, { cause: error });
  }
  written.set(path, file);
  if (file.size > SLOW_SIZE) await job?.show();
}

async function ensureBuiltIn(paths: string[], job?: Job): Promise<void> {
  await engine.files.ensure(paths, (share) => job?.step(share, 1).catch(() => {}));
  await job?.step(); // says if it was cancelled meanwhile
}

/** Readies a map for the engine's calls. Call it again before each use: it is quick when nothing changed. */
export async function mount({ project, path }: MapRef, options: MountOptions = {}): Promise<MapSource> {
  const { text, extras, job } = options;
  if (project.origin === "builtin") {
    const source = { project: engine.builtIn, path, text };
    await ensureBuiltIn([path], job);
    await ensureBuiltIn(engine.needs(source, extras).builtIn, job);
    return source;
  }
  const mounted = mountOf(project);
  if (text === undefined) await transfer(project, mounted, path, job);
  const source = { project: mounted.folder, path, text };
  const needs = engine.needs(source, extras);
  for (const [index, name] of needs.project.entries()) {
    await transfer(project, mounted, name, job);
    await job?.step(index, needs.project.length);
  }
  await ensureBuiltIn(needs.builtIn, job);
  // Other projects may have pushed this one out while its files were being read.
  return mounts.get(project) === mounted ? source : mount({ project, path }, options);
}

/** Runs work whose time grows with a map: at once, or for a very large map under a progress bar. */
export async function patiently<Result>(
  { project, path }: MapRef,
  label: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  if ((project.files.get(path)?.size ?? 0) <= SLOW_MAP_SIZE) return work();
  return withProgress(label, (job) => job.show().then(work));
}

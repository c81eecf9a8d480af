// Keeps projects in My maps, and saves each as its files change. Work that cannot be stored stays here, in
// sight, until it is stored or downloaded.

import { checksum, forEachChunk } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { timeSlicer, yieldToBrowser } from "../base/job.ts";
import { isAsset, isMap } from "../base/paths.ts";
import { checkFileSize } from "../project/limits.ts";
import { type Files, fileOf, type MapRef, Project, type ProjectFile } from "../project/project.ts";
import * as db from "./library-db.ts";

export interface LibraryHost {
  /** The project's own files that a map uses. An image may have any name; only the engine can tell. */
  filesUsedBy(map: MapRef): Promise<string[]>;
  /** Whether the engine has been given this file for some map, as after an edit that names it. */
  isInUse(project: Project, path: string): boolean;
  warn(message: string): unknown;
  onFirstSave(): unknown;
  /** Returns a function to call once the project is stored after all. */
  onRefused(project: Project, reason: string): () => void;
}

interface SaveState {
  entry?: db.Entry;
  /** The project's revision that was last stored or downloaded. */
  safeRevision?: number;
  /** The save under way, and the one that waits for it. */
  running?: Promise<boolean>;
  queued?: Promise<boolean>;
  onStored?: () => void;
}

/** Why storage failed, as a sentence. */
export function storageProblem(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full ? "This browser's storage is full." : "This browser does not let the page store anything.";
}

const digests = new WeakMap<ProjectFile, string>();

async function digestOf(file: ProjectFile): Promise<string> {
  if (!digests.has(file)) {
    const bytes = await file.read();
    let sum: number | undefined;
    await forEachChunk(bytes, 4 << 20, yieldToBrowser, (chunk) => {
      sum = checksum(chunk, sum);
    });
    digests.set(file, `${bytes.length}:${sum}`);
  }
  return digests.get(file) as string;
}

export class Library {
  /** Projects that storage has refused. */
  readonly unsaved = new Set<Project>();
  /** Projects that are being saved, or that storage has refused. */
  private readonly pending = new Set<Project>();
  private readonly states = new WeakMap<Project, SaveState>();
  /** Files that a map is known to use, and all that were there when the maps were last asked. */
  private readonly used = new WeakSet<ProjectFile>();
  private readonly examined = new WeakSet<ProjectFile>();
  private readonly unreadable = new WeakSet<ProjectFile>();

  constructor(private readonly host: LibraryHost) {}

  /** Resolves, with whether it worked, once the project is stored as it is now. Later changes follow. */
  save(project: Project): Promise<boolean> {
    const state = this.stateOf(project);
    this.pending.add(project);
    state.queued ??= Promise.resolve(state.running).then(() => {
      state.queued = undefined;
      state.running = this.trySave(project, state);
      return state.running;
    });
    return state.queued;
  }

  async open(id: string): Promise<Project> {
    const { entry, files } = await db.readEntry(id);
    const contents = [...files].map(([path, { blob, digest }]) => {
      const file = fileOf(blob);
      digests.set(file, digest);
      this.used.add(file);
      return [path, file] as const;
    });
    const project = new Project(entry.name, "library", contents);
    for (const path of db.editedPaths(entry)) project.edited.add(path);
    this.adopt(project, entry);
    return project;
  }

  async rename(project: Project, name: string): Promise<boolean> {
    const state = this.stateOf(project);
    await (state.queued ?? state.running);
    Object.assign(project, { name, isNamed: true });
    if (state.entry) await db.renameEntry(state.entry.id, name);
    return this.save(project);
  }

  async isDeleted({ libraryId }: Project): Promise<boolean> {
    const entries = libraryId && (await db.listEntries().catch(() => undefined));
    return entries ? !entries.some(({ id }) => id === libraryId) : false;
  }

  /** Those with edits that are neither stored nor downloaded. */
  atRisk(): Project[] {
    return [...this.pending].filter(
      (project) => project.edited.size > 0 && project.revision !== this.stateOf(project).safeRevision,
    );
  }

  /** Says that the user now has this revision of the project as a file. */
  async markDownloaded(project: Project, revision: number): Promise<void> {
    if (project.revision !== revision) return;
    const state = this.stateOf(project);
    state.safeRevision = revision;
    project.edited.clear();
    if (state.entry && !this.unsaved.has(project)) await db.markDownloaded(state.entry).catch(() => {});
  }

  discard(project: Project): void {
    this.pending.delete(project);
    this.unsaved.delete(project);
    db.announceChange();
  }

  /** Its maps, images and sound, without any that cannot be read. */
  async filesToKeep(project: Project): Promise<Files> {
    await this.findUsedFiles(project);
    const files = new Map<string, ProjectFile>();
    const problems: string[] = [];
    for (const [path, file] of [...project.files]) {
      if (!isAsset(path) && this.host.isInUse(project, path)) this.used.add(file);
      if (!(isAsset(path) || this.used.has(file)) || this.unreadable.has(file)) continue;
      try {
        checkFileSize(path, file.size);
        await digestOf(file);
        files.set(path, file);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.unreadable.add(file);
        problems.push(error.message);
      }
    }
    if (problems.length > 0) {
      const others = problems.length > 1 ? ` and ${problems.length - 1} more` : "";
      this.host.warn(`${problems[0]} My maps keeps “${project.name}” without that file${others}.`);
    }
    return files;
  }

  async contentsOf(project: Project): Promise<db.Contents> {
    const files: db.StoredFiles = new Map();
    for (const [path, file] of await this.filesToKeep(project))
      files.set(path, { blob: await file.blob(), digest: await digestOf(file) });
    return { files, edited: [...project.edited].filter((path) => files.has(path)), isNamed: project.isNamed };
  }

  private stateOf(project: Project): SaveState {
    let state = this.states.get(project);
    if (!state) {
      state = {};
      this.states.set(project, state);
      project.onChange(() => this.save(project));
    }
    return state;
  }

  private adopt(project: Project, entry: db.Entry): void {
    this.stateOf(project).entry = entry;
    Object.assign(project, { libraryId: entry.id, name: entry.name, isNamed: entry.isNamed ?? false });
  }

  /** Parses the maps only when files have come from outside, and not for each edit. */
  private async findUsedFiles(project: Project): Promise<void> {
    const all = [...project.files];
    const isNew = ([path, file]: [string, ProjectFile]) =>
      !this.examined.has(file) && !project.edited.has(path) && (isMap(path) || !isAsset(path));
    if (all.every(([path, file]) => isAsset(path) || this.used.has(file)) || !all.some(isNew)) return;
    const yieldIfDue = timeSlicer();
    for (const path of project.maps) {
      // A map that cannot be read is reported when it is stored.
      for (const name of await this.host.filesUsedBy({ project, path }).catch(() => [])) {
        const file = project.files.get(name);
        if (file) this.used.add(file);
      }
      await yieldIfDue();
    }
    for (const [, file] of all) this.examined.add(file);
  }

  private async write(project: Project, { entry: base }: SaveState): Promise<void> {
    const contents = await this.contentsOf(project);
    if (![...contents.files.keys()].some(isMap)) return;
    const entry = await (base
      ? db.updateEntry(base, contents)
      : db.addEntry(project.name, contents, project.origin !== "made"));
    if (base && entry.id !== base.id)
      this.host.warn(
        `“${base.name}” was changed or deleted elsewhere, so your version is now “${entry.name}”.`,
      );
    if (!base) {
      // The files may have been there already. Those from the disk show that there is a copy; a link's do not.
      if (project.origin !== "dropped") for (const path of db.editedPaths(entry)) project.edited.add(path);
      else if (contents.edited.length === 0 && db.editedPaths(entry).length > 0)
        await db.markDownloaded(entry);
      this.host.onFirstSave();
    }
    this.adopt(project, entry);
  }

  private async trySave(project: Project, state: SaveState): Promise<boolean> {
    const { revision } = project;
    try {
      await this.write(project, state);
    } catch (error) {
      if (!this.unsaved.has(project)) {
        this.unsaved.add(project);
        db.announceChange();
        state.onStored = this.host.onRefused(project, storageProblem(error));
      }
      return false;
    }
    state.safeRevision = revision;
    if (!state.queued) this.pending.delete(project);
    if (this.unsaved.delete(project)) db.announceChange();
    state.onStored?.();
    return true;
  }
}

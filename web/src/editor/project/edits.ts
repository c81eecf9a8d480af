// Gathers changes to any of a project's files, which then become one step of the history.

import type { HeaderLine, MapSource } from "#api";
import { type Bytes, sameBytes } from "../../base/bytes.ts";
import { UserError } from "../../base/errors.ts";
import { isGameFile, isMap } from "../../base/paths.ts";
import { engine } from "../../engine/instance.ts";
import { fileOf, type Project, type ProjectFile } from "../../project/project.ts";
import { showUndoToast } from "../../shell/undo-toast.ts";
import { withProgress } from "../../ui/progress-bar.ts";
import type { Draft } from "../draft.ts";
import { undoStep } from "../history.ts";
import { isOfGame } from "../lines.ts";

export class Edits {
  private readonly files = new Map<string, ProjectFile | undefined>();

  constructor(readonly draft: Draft) {}

  /** With the changes so far. A file that does not exist is empty. */
  async read(path: string): Promise<Bytes> {
    const file = (this.files.has(path) ? this.files : this.draft.map.project.files).get(path);
    return file?.read() ?? new Uint8Array();
  }

  /** `undefined` removes the file. */
  write(path: string, content: Bytes | undefined): void {
    this.files.set(path, content && fileOf(content));
  }

  async rewrite(path: string, change: (text: Bytes) => Bytes): Promise<void> {
    const old = await this.read(path);
    const text = change(old);
    if (!sameBytes(old, text)) this.write(path, text);
  }

  /** In a map or a game.cubcast. An empty value removes the line. */
  setLine(path: string, name: string, value: string): Promise<void> {
    const origin = isGameFile(path) ? "game" : "map";
    return this.rewrite(path, (text) => engine.api.setLine(text, origin, name, value));
  }

  /** The editor goes on with the map at `path`. */
  apply(path?: string): Promise<void> {
    return this.draft.change([...this.files], path);
  }

  /** The same, and says so with an offer to undo it. */
  async applyWithUndo(message: string, path?: string): Promise<void> {
    await this.apply(path);
    const { map, view } = this.draft;
    showUndoToast(map.project, map.project.revision, message, { label: "Undo", run: () => undoStep(view) });
  }
}

/** A map or a game.cubcast, with the lines that it has itself, by their names. */
export interface Header {
  path: string;
  lines: Map<string, HeaderLine>;
}

export function readHeader(source: MapSource): Header {
  const isOwn = isMap(source.path) ? ({ reason }: HeaderLine) => reason === "map" : isOfGame;
  const lines = engine.api.mapLines(source).filter(isOwn);
  return { path: source.path, lines: new Map(lines.map((line) => [line.name, line])) };
}

/** Asks the engine about each of these files in turn. One that cannot be read is passed over. */
export function readEach<Result>(
  project: Project,
  paths: readonly string[],
  read: (source: MapSource) => Result,
) {
  return withProgress("Reading the levels", async (job) => {
    const results: Result[] = [];
    for (const [index, path] of paths.entries()) {
      try {
        results.push(read(await engine.mounts.loadText({ project, path }, { opensGame: true })));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
      await job.step(index, paths.length);
    }
    return results;
  });
}

export const gameFilesOf = (project: Project) => project.projectFiles.filter(isGameFile);

export const allHeaders = (project: Project) =>
  readEach(project, [...project.maps, ...gameFilesOf(project)], readHeader);

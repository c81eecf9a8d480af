// All of My maps as one zip, and back. docs/stored-formats.md describes the format.

import { textOf } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { safeFileName } from "../base/paths.ts";
import { type Files, fileOf, Project, type ProjectFile } from "../project/project.ts";
import type { Library } from "./library.ts";
import { addEntry, type Contents, type Entry, holds, listEntries } from "./library-db.ts";

export const INDEX = "cubcast-library.json";
const VERSION = 1;

interface Index {
  version: number;
  projects: { name: string; folder: string; isNamed?: boolean }[];
}

export async function exportedFiles(library: Library, projects: Project[]): Promise<Files> {
  const index: Index = { version: VERSION, projects: [] };
  const files = new Map<string, ProjectFile>();
  for (const project of projects) {
    const { name, isNamed } = project;
    const folder = `${index.projects.length + 1} ${safeFileName(name)}/`;
    index.projects.push({ name, folder, isNamed });
    for (const [path, file] of await library.filesToKeep(project)) files.set(folder + path, file);
  }
  return files.set(INDEX, fileOf(`${JSON.stringify(index, null, 2)}\n`));
}

async function readIndex(zipName: string, files: Files): Promise<Index> {
  const file = files.get(INDEX);
  if (!file) throw new UserError(`${zipName} is not an export of My maps. To play it, drop it on the page.`);
  const index = await new Response(textOf(await file.read())).json().catch(() => undefined);
  if (index?.version > VERSION)
    throw new UserError(`${zipName} comes from a newer version of cubcast. Reload the page to update it.`);
  const isProject = (project?: Record<string, unknown>) =>
    typeof project?.name === "string" && typeof project.folder === "string";
  if (index?.version !== VERSION || !Array.isArray(index.projects) || !index.projects.every(isProject))
    throw new UserError(`${zipName} is damaged: its list of maps cannot be read.`);
  return index;
}

interface Imported {
  name: string;
  contents: Contents;
}

/**
 * An entry stands for one imported project at most, so a duplicate does not hide the map that it was made from.
 * It must have that project's files, and its name too, unless an earlier import found that name taken.
 */
function notYetThere(imported: Imported[], entries: Entry[]): Imported[] {
  const unclaimed = new Set(entries);
  const claims = ({ contents }: Imported, fits: (entry: Entry) => boolean) =>
    [...unclaimed].some((entry) => fits(entry) && holds(entry, contents.files) && unclaimed.delete(entry));
  const taken = new Set(entries.map(({ name }) => name.toLowerCase()));
  return imported
    .filter((one) => !claims(one, ({ name }) => name === one.name))
    .filter((one) => !claims(one, () => taken.has(one.name.toLowerCase())));
}

/** Adds to My maps, and replaces nothing. Resolves with how many projects were new. */
export async function importLibrary(
  library: Library,
  zipName: string,
  files: Files,
  job?: Job,
): Promise<number> {
  const { projects } = await readIndex(zipName, files);
  const imported: Imported[] = [];
  for (const [index, { name, folder, isNamed }] of projects.entries()) {
    const own = [...files].flatMap(([path, file]) =>
      path.startsWith(folder.normalize()) ? [[path.slice(folder.normalize().length), file] as const] : [],
    );
    for (const [, file] of own) await file.blob(); // a damaged zip is refused before anything is added
    const project = Object.assign(new Project(name, "library", own), { isNamed: isNamed === true });
    if (project.maps.length === 0) throw new UserError(`${zipName} is damaged: “${name}” has no map.`);
    // The oldest goes in first, so that the order is kept.
    imported.unshift({ name, contents: await library.contentsOf(project) });
    await job?.step(index + 1, projects.length);
  }
  const added = notYetThere(imported, await listEntries());
  for (const { name, contents } of added) await addEntry(name, contents);
  return added.length;
}

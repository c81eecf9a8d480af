// Zips: of one project, and of all of My maps. docs/editor.md describes the library's.

import { Zip, ZipDeflate } from "fflate";
import { fileOf, Project, type ProjectFile } from "../project/project.ts";
import { listZip } from "../project/zip.ts";
import { download } from "../ui/dom.ts";
import { type Job, Refusal, withProgress } from "../ui/notices.ts";
import { inPieces } from "./bytes.ts";
import { openKept, storedFiles, unsaved } from "./keep.ts";
import { addEntry, listEntries } from "./store.ts";

const INDEX = "cubcast-library.json";
const VERSION = 1;

interface Index {
  version: number;
  projects: { name: string; folder: string }[];
}

/** A name that any file system takes. */
export const fileName = (name: string) =>
  name
    .replace(/[^\p{L}\p{N} _()-]+/gu, "_")
    .slice(0, 80)
    .trim() || "map";

/** `name` is without its ending. */
export function downloadFiles(name: string, files: Map<string, ProjectFile>): Promise<void> {
  return withProgress("Making the zip", async (job) => {
    const pieces: BlobPart[] = [];
    const zip = new Zip((error, piece) => {
      if (error) throw error;
      pieces.push(piece.slice());
    });
    for (const [index, [path, file]] of [...files].entries()) {
      const member = new ZipDeflate(path, { level: 4 });
      zip.add(member);
      await inPieces(await file.read(), 1 << 17, job.step, (piece, last) => member.push(piece, last));
      await job.step(index + 1, files.size);
    }
    zip.end();
    download(`${fileName(name)}.zip`, new Blob(pieces, { type: "application/zip" }));
  });
}

export async function exportLibrary(): Promise<void> {
  const entries = await listEntries();
  const projects = [...(await Promise.all(entries.map(({ id }) => openKept(id)))), ...unsaved];
  const index: Index = { version: VERSION, projects: [] };
  const files = new Map<string, ProjectFile>();
  for (const { name, files: own } of projects) {
    const folder = `${index.projects.length + 1} ${fileName(name)}/`;
    index.projects.push({ name, folder });
    for (const [path, file] of own) files.set(folder + path, file);
  }
  files.set(INDEX, fileOf(`${JSON.stringify(index, null, 2)}\n`));
  await downloadFiles("cubcast-library", files);
}

async function readIndex(zip: File, files: Map<string, ProjectFile>): Promise<Index> {
  const file = files.get(INDEX);
  if (!file) throw new Refusal(`${zip.name} is not an export of My maps. To play it, drop it on the page.`);
  const index = await new Response(await file.read()).json().catch(() => undefined);
  if (index?.version > VERSION)
    throw new Refusal(`${zip.name} comes from a newer version of cubcast. Reload the page to update it.`);
  const isProject = (project?: Record<string, unknown>) =>
    typeof project?.name === "string" && typeof project.folder === "string";
  if (index?.version !== VERSION || !Array.isArray(index.projects) || !index.projects.every(isProject))
    throw new Refusal(`${zip.name} is damaged: its list of maps cannot be read.`);
  return index;
}

/** Adds to My maps, and replaces nothing. Resolves with how many projects were new. */
export async function importLibrary(zip: File, job: Job): Promise<number> {
  const files = new Map(await listZip(zip, zip.name, job));
  const { projects } = await readIndex(zip, files);
  const known = new Set((await listEntries()).map(({ id }) => id));
  let added = 0;
  // The oldest goes in first, so that the order is kept.
  for (const [index, { name, folder }] of projects.toReversed().entries()) {
    const project = new Project(name, "library");
    for (const [path, file] of files)
      if (path.startsWith(folder)) project.write(path.slice(folder.length), await file.read());
    if (project.maps().length === 0) throw new Refusal(`${zip.name} is damaged: “${name}” has no map.`);
    const { id } = await addEntry(name, await storedFiles(project), (twin) => known.has(twin.id));
    if (!known.has(id)) added++;
    await job.step(index + 1, projects.length);
  }
  return added;
}

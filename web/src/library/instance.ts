// The page's one library, and how it speaks to the user.

import { count } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import type { Files, Project } from "../project/project.ts";
import { Library } from "../storage/library.ts";
import { announceChange, listEntries } from "../storage/library-db.ts";
import { exportedFiles, importLibrary } from "../storage/library-export.ts";
import { downloadZip } from "../ui/download-zip.ts";
import { showAlert, showToast } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";

export const library: Library = new Library({
  filesUsedBy: (map) => engine.mounts.filesUsedBy(map),
  isInUse: (project, path) => engine.mounts.isLoaded(project, { path, builtIn: false }),
  warn: showToast,
  // The answer may wait on the user; My maps then looks again.
  onFirstSave: () => navigator.storage?.persist?.().then(announceChange, () => {}),
  onRefused(project, reason) {
    const download = { label: "Download it", run: () => downloadProject(project) };
    const alert = showAlert(`${reason} “${project.name}” will be gone when this tab closes.`, download);
    return () => alert.remove();
  },
});

addEventListener("beforeunload", (event) => {
  if (library.atRisk().length > 0) event.preventDefault();
});

/** Whether the browser has promised not to clear the storage by itself. */
export const isPersistent = async () => (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

async function downloadProjects(
  name: string,
  projects: Project[],
  gather: () => Promise<Files>,
): Promise<void> {
  const revisions = projects.map(({ revision }) => revision);
  await downloadZip(name, await gather());
  for (const [index, project] of projects.entries()) await library.markDownloaded(project, revisions[index]);
}

export const downloadProject = (project: Project) =>
  downloadProjects(project.name, [project], () => library.filesToKeep(project));

export async function exportAll(): Promise<void> {
  const stored = await Promise.all((await listEntries()).map(({ id }) => library.open(id)));
  const projects = [...stored, ...library.unsaved];
  await downloadProjects("cubcast-library", projects, () => exportedFiles(library, projects));
}

export async function importAll(zipName: string, files: Files): Promise<void> {
  const added = await withProgress("Importing", (job) => importLibrary(library, zipName, files, job));
  showToast(added ? `Added ${count(added, "project")} to My maps.` : "My maps already holds all of these.");
}

// Textures and sound that are dropped on an open project.

import { withAnswersOf } from "../art/answers.ts";
import { isProjectFile } from "../base/paths.ts";
import { count, some } from "../base/words.ts";
import { usageOf } from "../check/project-check.ts";
import { checkProjectSize, readChecked } from "../project/limits.ts";
import { changedFiles, type FileUsage, matchFiles, placeFiles } from "../project/merge.ts";
import type { Selection } from "../project/selection.ts";
import { reloadSession, session } from "../shell/session.ts";
import type { OpenProject } from "../shell/shell.ts";
import { showUndoToast } from "../shell/undo-toast.ts";
import { currentPage } from "../shell/views.ts";
import { closeDialogs } from "../ui/dialog.ts";
import { clearScreenToasts, showFailure, showToast } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { keepIfMap } from "./open-project.ts";

function describe(name: string, added: string[], replaced: string[], { missing, broken }: FileUsage): string {
  const sentences = [
    added.length + replaced.length === 0 && `${name} has just these files already.`,
    added.length > 0 && `Added ${count(added.length, "file")} to ${name}.`,
    replaced.length > 0 && `Replaced ${some(replaced)}.`,
    missing.length > 0 && `Still missing: ${some(missing)}.`,
    broken.length > 0 && `Still not a picture: ${some(broken)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** False if none of the files is of any use to the project. */
export async function addFiles(open: OpenProject, { files }: Selection): Promise<boolean> {
  const { project } = open;
  const page = currentPage();
  const matches = matchFiles(project, files.keys(), await usageOf(open));
  const forPage = new Map(
    [...files].filter(([path]) => page?.addFiles && !matches.has(path) && !isProjectFile(path)),
  );
  const forProject = new Map([...files].filter(([path]) => !forPage.has(path)));
  const placed = await withAnswersOf(project, placeFiles(forProject, matches));

  if (placed.size > 0) {
    checkProjectSize(project.name, new Map([...project.files, ...placed]));
    const changed = await withProgress("Reading your files", async (job) => {
      for (const [path, file] of placed)
        if (!project.files.has(path)) await readChecked(path, file).then(() => job.step());
      return changedFiles(project, placed, () => true, job);
    });
    const replaced = [...changed.keys()].filter((path) => project.files.has(path));
    const added = [...changed.keys()].filter((path) => !project.files.has(path));
    const refresh = async () => {
      if (session?.map.project === project) await reloadSession();
    };
    const undo = project.update(changed);
    const { revision } = project;
    await refresh().catch(showFailure);
    const message = describe(project.name, added, replaced, await usageOf(open));
    closeDialogs(); // they name what was missing; the pause menu comes back by itself
    clearScreenToasts();
    const revert = { label: "Undo", run: () => project.update(undo) && refresh() };
    if (replaced.length > 0) showUndoToast(project, revision, message, revert);
    else showToast(message);
    await keepIfMap(project);
  }
  if (forPage.size > 0) await page?.addFiles?.(forPage);
  return placed.size + forPage.size > 0;
}

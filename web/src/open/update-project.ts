// A corrected map, or the whole folder again, dropped on the project that is open.

import type { Job } from "../base/job.ts";
import { baseName, isAsset, isMap } from "../base/paths.ts";
import { some } from "../base/words.ts";
import { answersIn, withAnswers } from "../check/answers.ts";
import { usageOf } from "../check/project-check.ts";
import { checkProjectSize } from "../project/limits.ts";
import { asUpdate, changedFiles } from "../project/merge.ts";
import { type Files, Project, type ProjectFile, sameMap } from "../project/project.ts";
import type { Selection } from "../project/selection.ts";
import { reloadSession, session } from "../shell/session.ts";
import type { OpenProject, Shell } from "../shell/shell.ts";
import { currentPage } from "../shell/views.ts";
import { closeDialogs } from "../ui/dialog.ts";
import { showFailure, showToast } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { keepIfMap } from "./open-project.ts";

/** The files that differ, once the new maps have the meanings that were given to the old ones' symbols. */
async function changesTo(
  project: Project,
  files: Files,
  matters: (path: string) => boolean,
  job: Job,
): Promise<Map<string, ProjectFile>> {
  const changes = await changedFiles(project, files, matters, job);
  const incoming = new Project(project.name, "dropped", changes);
  const replaced = incoming.maps.filter((path) => project.files.has(path));
  const answered = await withAnswers(incoming, incoming.maps, await answersIn(project, replaced, job), job);
  const differing = await changedFiles(project, answered, matters, job);
  for (const path of answered.keys()) changes.delete(path);
  return new Map([...changes, ...differing]);
}

/** A map that was edited in the page exists nowhere else, so it moves aside. */
async function copiesOfEdits(project: Project, changes: Files): Promise<Map<string, ProjectFile>> {
  const copies = new Map<string, ProjectFile>();
  for (const [path, file] of project.files)
    if (isMap(path) && project.edited.has(path) && changes.has(path))
      copies.set(await project.pathBeside(path, "edited", await file.read()), file);
  return copies;
}

/** The editor and the list of maps follow their project by themselves. */
async function showUpdated(
  shell: Shell,
  open: OpenProject,
  dropped: string[],
  changes: Files,
): Promise<void> {
  const { project, path, options } = open;
  const shown = dropped.length === 1 ? dropped[0] : path;
  const page = currentPage()?.showing;
  closeDialogs();
  if (shown === undefined || (page?.project === project && (page.path || dropped.length > 1))) return;
  const map = { project, path: shown };
  if (dropped.length > 1 && sameMap(session?.map, map) && !changes.has(shown)) await reloadSession();
  else await shell.play(map, { exit: options.exit, isTestRun: options.isTestRun });
}

/** False, having changed nothing, if the selection is some other project. */
export async function updateProject(
  shell: Shell,
  open: OpenProject,
  selection: Selection,
  openAsNew: () => Promise<void>,
): Promise<boolean> {
  const { project } = open;
  const usage = await usageOf(open);
  const used = new Set([...usage.used, open.path ?? ""]);
  const matters = (path: string) => isAsset(path) || used.has(path);
  const files = asUpdate(project, selection, { ...usage, used: [...used] });
  if (!files) return false;
  checkProjectSize(project.name, new Map([...project.files, ...files]));
  const changes = await withProgress("Reading your files", (job) => changesTo(project, files, matters, job));
  const copies = await copiesOfEdits(project, changes);

  const editedBefore = [...project.edited];
  for (const changed of changes.keys()) project.edited.delete(changed);
  for (const copy of copies.keys()) project.edited.add(copy);
  const undo = project.update([...copies, ...changes]);
  await showUpdated(shell, open, [...files.keys()].filter(isMap), changes).catch(showFailure);

  const separate = () => {
    project.edited.clear();
    for (const edited of editedBefore) project.edited.add(edited);
    project.update(undo);
    return openAsNew();
  };
  const names = [...changes.keys()].filter(matters).map(baseName);
  const kept = copies.size > 0 ? ` What you edited here is now ${some([...copies.keys()])}.` : "";
  if (names.length > 0)
    showToast(`Updated ${some(names)} in ${project.name}.${kept}`, {
      label: "Open separately instead",
      run: separate,
    });
  else showToast(`Nothing in ${project.name} has changed.`);
  await keepIfMap(project);
  return true;
}

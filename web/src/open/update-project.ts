// A corrected map, or the whole folder again, dropped on the project that is open.

import { withAnswersOf } from "../art/answers.ts";
import { baseName, isAsset, isMap, isProjectFile } from "../base/paths.ts";
import { some } from "../base/words.ts";
import { usageOf } from "../check/project-check.ts";
import { engine } from "../engine/instance.ts";
import { checkProjectSize } from "../project/limits.ts";
import { asUpdate, changedFiles, isSameWork } from "../project/merge.ts";
import { type Files, Project, type ProjectFile, sameMap } from "../project/project.ts";
import type { Selection } from "../project/selection.ts";
import { reloadSession, session } from "../shell/session.ts";
import type { OpenProject, Shell } from "../shell/shell.ts";
import { showUndoToast } from "../shell/undo-toast.ts";
import { currentPage } from "../shell/views.ts";
import { ask, closeDialogs } from "../ui/dialog.ts";
import { showFailure, showToast } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { keepIfMap } from "./open-project.ts";

/** A file that was edited or added in the page may exist nowhere else, so it moves aside. Answers are carried over. */
async function copiesOfEdits(project: Project, changes: Files): Promise<Map<string, ProjectFile>> {
  const copies = new Map<string, ProjectFile>();
  for (const [path, file] of project.files)
    if (project.edited.has(path) && changes.has(path) && !isProjectFile(path))
      copies.set(await project.pathBeside(path, "edited", await file.read()), file);
  return copies;
}

/** The game that is running goes on from its own files, and the newer map's errors are shown. */
async function wouldBreakGame(shell: Shell, project: Project, changes: Files): Promise<boolean> {
  if (session?.map.project !== project || !changes.has(session.map.path)) return false;
  const map = {
    project: new Project(project.name, "dropped", [...project.files, ...changes]),
    path: session.map.path,
  };
  if (engine.api.mapReport(await engine.mounts.load(map, { allowsDrafts: true })).playable) return false;
  await shell.play(map);
  showToast(`${project.name} is left as it is being played, until the newer ${baseName(map.path)} can be.`);
  return true;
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
  else {
    const { exit, isTestRun, entry, saved } = options;
    await shell.play(map, shown === path ? { exit, isTestRun, entry, saved } : { exit, isTestRun });
  }
}

/** False, having changed nothing, if the selection is some other project, to be opened as such. */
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
  const update = asUpdate(project, selection, { ...usage, used: [...used] });
  if (!update) return false;
  const files = await withAnswersOf(project, update.files);
  checkProjectSize(project.name, new Map([...project.files, ...files]));
  const changes = await withProgress("Reading your files", (job) =>
    changedFiles(project, files, matters, job),
  );
  const names = [...changes.keys()].filter(matters).map(baseName);
  if (!(await isSameWork(project, files, changes))) {
    if (!update.matchesByName) return false;
    const question = `${selection.name} has the same names as what is open, but little else in common.`;
    const answer = await ask(`Update “${project.name}”?`, question, ["Open separately", "Update it"]);
    if (answer !== "Update it") return answer === undefined;
  }
  if (await wouldBreakGame(shell, project, changes)) return true;
  const copies = await copiesOfEdits(project, changes);

  const editedBefore = [...project.edited];
  for (const [path, file] of changes) if (file === update.files.get(path)) project.edited.delete(path);
  for (const copy of copies.keys()) project.edited.add(copy);
  const undo = project.update([...copies, ...changes]);
  const { revision } = project;
  await showUpdated(shell, open, [...files.keys()].filter(isMap), changes).catch(showFailure);

  const separate = () => {
    project.edited.clear();
    for (const edited of editedBefore) project.edited.add(edited);
    project.update(undo);
    return openAsNew();
  };
  const kept =
    copies.size > 0 ? ` The version that only this browser had is now ${some([...copies.keys()])}.` : "";
  if (names.length > 0)
    showUndoToast(project, revision, `Updated ${some(names)} in ${project.name}.${kept}`, {
      label: "Open separately instead",
      run: separate,
    });
  else showToast(`Nothing in ${project.name} has changed.`);
  await keepIfMap(project);
  return true;
}

// Decides what dropped or picked files are: an export of My maps, a new project, a newer version of the open
// one, textures for it, or a run.

import { inheritAnswers } from "../art/answers.ts";
import { DamagedFile, UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { isAsset, isGameFile, isMap, isRecording } from "../base/paths.ts";
import { builtinProject } from "../builtin/index.ts";
import { completeCheck } from "../check/project-check.ts";
import { engine } from "../engine/instance.ts";
import { importAll, library } from "../library/instance.ts";
import { checkProjectSize } from "../project/limits.ts";
import { changedFiles, isSameWork, repositoryName } from "../project/merge.ts";
import type { Project } from "../project/project.ts";
import {
  explainNoMap,
  filesFromRoot,
  isOtherArchive,
  projectOf,
  type Selection,
} from "../project/selection.ts";
import type { Shell } from "../shell/shell.ts";
import { view } from "../shell/views.ts";
import { listEntries } from "../storage/library-db.ts";
import { INDEX } from "../storage/library-export.ts";
import { showAlert } from "../ui/notices.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { addFiles } from "./add-files.ts";
import type { Item } from "./drop-target.ts";
import { withinLimit } from "./fit-selection.ts";
import { findRun, holdsMap, openProject, playWithRun } from "./open-project.ts";
import { readSelection } from "./read-selection.ts";
import { withEvidence } from "./read-sources.ts";
import { updateProject } from "./update-project.ts";

/** The list of maps would end what is running before any damage came to light. */
async function findDamage(project: Project): Promise<Error | undefined> {
  const check = await completeCheck(project);
  return [...check.results.values()].find((result) => result instanceof DamagedFile);
}

/** The answers are what a second drop lacks, be it in another visit. */
async function takeEarlierAnswers(project: Project, job: Job): Promise<void> {
  const entries = await listEntries().catch(() => []);
  const maps = new Map([...project.files].filter(([path]) => isMap(path)));
  for (const { id, name, isNamed, digests } of entries) {
    const mayBeSame = isNamed || repositoryName(name) === repositoryName(project.name);
    if (!mayBeSame || ![...digests.keys()].some(isGameFile)) continue;
    const earlier = await library.open(id);
    const changes = await changedFiles(earlier, maps, isMap, job);
    if (await isSameWork(earlier, maps, changes)) return inheritAnswers(project, earlier);
  }
}

async function openMaps(shell: Shell, given: Selection): Promise<void> {
  const selection = await withProgress("Reading your sources", async (job) =>
    withinLimit(await withEvidence(given, job), job),
  );
  const project = projectOf(selection, "dropped");
  const openAsNew = () => openProject(shell, project);
  const open = shell.openProjects();
  // A shared zip with a run is opened for the run's sake.
  const hasRun = selection.zip && (await findRun(project.files, [project]))?.map;
  if (open.length > 0 && !hasRun && (await holdsMap(project))) {
    for (const one of open)
      if (!(await library.isDeleted(one.project)) && (await updateProject(shell, one, selection, openAsNew)))
        return;
  }
  await withProgress("Reading your files", (job) => takeEarlierAnswers(project, job));
  const damage = selection.zip && view !== "home" && project.maps.length > 1 && (await findDamage(project));
  if (damage) showAlert(damage.message, { label: "Open the rest", run: openAsNew });
  else await openAsNew();
}

/** A lone file of any other name may be a map all the same. */
async function openLoneFile(shell: Shell, selection: Selection): Promise<void> {
  const project = projectOf(selection, "dropped");
  const [path] = project.paths;
  if (isRecording(path)) {
    const run = await findRun(project.files, [
      ...shell.openProjects().map((one) => one.project),
      builtinProject,
    ]);
    if (run?.map) await playWithRun(shell, run.map, run.recording);
    else showAlert(`${path}: ${run?.problem}`);
  } else if (engine.api.pictureSwatch(await project.read(path), null, 1).pixels.length > 0) {
    showAlert(`${path} is a picture that no open map names. Drop it with its map, or open the map first.`);
  } else await shell.play({ project, path });
}

export async function openFiles(shell: Shell, items: Item[]): Promise<void> {
  const selection = await withProgress("Reading your files", (job) => readSelection(items, job));
  const files = filesFromRoot(selection);
  const paths = [...files.keys()];
  if (files.has(INDEX)) {
    checkProjectSize(selection.name, files);
    return importAll(selection.zip ?? selection.name, files);
  }
  if (paths.some(isMap)) return openMaps(shell, selection);
  const isLone = items.length === 1 && selection.files.has(items[0].name) && !selection.zip;
  const [target] = shell.openProjects();
  const isForProject = !paths.every((path) => isRecording(path) || isOtherArchive(path));
  if (target && isForProject && (await addFiles(target, selection))) return;
  if (isLone && !isAsset(paths[0]) && !isOtherArchive(paths[0])) return openLoneFile(shell, selection);
  throw new UserError(explainNoMap(selection));
}

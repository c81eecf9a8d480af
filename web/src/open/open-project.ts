// Opens a project that has just arrived, and keeps it if it holds a map.

import type { Bytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { baseName, isRecording, stemOf } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { library } from "../library/instance.ts";
import { readChecked } from "../project/limits.ts";
import type { Files, MapRef, Project } from "../project/project.ts";
import { session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { embedded } from "../shell/views.ts";
import { ask } from "../ui/dialog.ts";

/** Whether any of its .cub files has a grid, whatever else is wrong with it. */
export async function holdsMap(project: Project): Promise<boolean> {
  for (const path of project.maps) {
    try {
      if (engine.api.mapHasGrid(await engine.mounts.loadText({ project, path }))) return true;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return false;
}

export async function keepIfMap(project: Project): Promise<void> {
  if (embedded || project.origin === "builtin") return;
  if (session?.map.project === project || (await holdsMap(project))) library.save(project);
}

/** Nothing starts if the question is dismissed, as it also is when another map is opened meanwhile. */
export async function playWithRun(shell: Shell, map: MapRef, recording: Bytes): Promise<boolean> {
  const name = stemOf(map.path) || "map";
  const answer = await (engine.api.recordingInfo(recording).extras.mode === "alone"
    ? ask("A run to beat", `A run through “${name}” came with it.`, [
        "Race its ghost",
        "Watch it",
        "Play alone",
      ])
    : ask("A game to watch", `A game together in “${name}” came with it.`, ["Watch it", "Play alone"]));
  const mode = answer === "Watch it" ? "watch" : "race";
  if (answer) await shell.play(map, answer === "Play alone" ? {} : { run: { recording, mode } });
  return answer !== undefined;
}

/** The one recording among the files, with the map of these projects that it is named after or was made on. */
export async function findRun(files: Files, projects: Project[]) {
  const [only, ...others] = [...files].filter(([path]) => isRecording(path));
  if (!only || others.length > 0) return undefined;
  const [path, file] = only;
  const recording = await readChecked(path, file);
  const { problem, map: madeOn } = engine.api.recordingInfo(recording);
  const maps = projects.flatMap((project) => project.maps.map((path) => ({ project, path })));
  const named = (name: string) => maps.find((map) => baseName(map.path) === name);
  const map = problem ? undefined : (named(baseName(path).replace(/rec$/i, "")) ?? named(madeOn));
  return { recording, map, problem: problem ?? `It is a run through ${madeOn}. Open that map first.` };
}

export async function openProject(shell: Shell, project: Project): Promise<void> {
  const run = await findRun(project.files, [project]);
  if (run?.map) await playWithRun(shell, run.map, run.recording);
  else await shell.open(project);
  await keepIfMap(project);
}

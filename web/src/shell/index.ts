// The shell: the way from any screen to any other.

import { DownloadError } from "../builtin/index.ts";
import { builtInProject, levelNamed, noteLevel } from "../campaign.ts";
import type { Opened } from "../engine/index.ts";
import { features } from "../features.ts";
import { baseName, isAsset, type MapRef, type Project } from "../project/project.ts";
import { engine, engineStarted } from "../runtime.ts";
import { closeDialogs } from "../ui/dialog.ts";
import { clearAlerts, clearNotices, showAlert, showFailure, showToast } from "../ui/notices.ts";
import { pickFiles } from "../ui/pickers.ts";
import { count, some } from "../ui/words.ts";
import { endSession, startSession } from "./session.ts";
import type { Page, PlayOptions, Shell } from "./shell.ts";
import { explaining, forgetAddress, query, showView, stage } from "./views.ts";

/** Sends "home" when the front door is shown again. */
export const shellEvents = new EventTarget();

export async function showReport(map: MapRef, options?: PlayOptions): Promise<void> {
  await (await import("../check/report.ts")).showReport(shell, map, options);
}

async function explainRefusal(map: MapRef, options: PlayOptions, { report, problem }: Opened) {
  const error = report.diagnostics.find(({ severity }) => severity === "error");
  if (!error) showAlert(problem ?? `${baseName(map.path)} cannot be played.`);
  else if (engine.state().screen !== "playing") await showReport(map, options);
  else {
    // A dialog would interrupt the game that is running.
    const place = error.line > 0 ? `:${error.line}:${error.column}` : "";
    const details = { label: "Details", run: () => showReport(map, options) };
    showAlert(`${baseName(map.path)}${place}: error: ${error.message}`, details);
  }
}

function mentionGaps(map: MapRef, { report: { missing, unknown } }: Opened): void {
  if (missing.length > 0) {
    const message = `Playing on stand-ins for ${some(missing)}. Drop the files here at any time.`;
    showToast(message, { label: "Add files", run: pickFiles }).classList.add("passing");
  }
  if (unknown.length > 0) {
    const symbols = some(unknown.map(({ symbol }) => symbol));
    showToast(`This map has ${count(unknown.length, "unknown symbol")}: ${symbols}.`, {
      label: "Say what they mean",
      run: async () => (await import("../check/symbols.ts")).askAboutSymbols(shell, map.project),
    }).classList.add("passing");
  }
}

const isFromAddress = ({ origin }: Project) => origin === "link" || origin === "url";

function addressNames({ project, path }: MapRef, { run }: PlayOptions): boolean {
  if (project !== builtInProject) return isFromAddress(project);
  return run !== undefined || levelNamed(query.get("map") ?? "")?.path === path;
}

async function play(map: MapRef, options: PlayOptions = {}): Promise<boolean> {
  clearAlerts();
  try {
    const opened = await startSession(map, options);
    if (!opened) return false;
    if (opened.ok) {
      mentionGaps(map, opened);
      noteLevel(map);
      if (!addressNames(map, options)) forgetAddress();
    } else await explainRefusal(map, options, opened);
    return opened.ok;
  } catch (error) {
    const retry = { label: "Try again", run: () => play(map, options) };
    showFailure(error, ...(error instanceof DownloadError ? [retry] : []));
    return false;
  }
}

/** With no `.cub` in sight, a lone file of some other name is taken for the map. */
export function mapsOf(project: Project): string[] {
  const [lone] = project.files.keys();
  return project.files.size === 1 && !isAsset(lone) ? [lone] : project.maps();
}

async function open(project: Project, path?: string, options?: PlayOptions): Promise<void> {
  const maps = path === undefined ? mapsOf(project) : [path];
  if (maps.length === 0) showAlert(`There is no .cub map in ${project.name}. Give a map with its textures.`);
  else if (maps.length === 1) await play({ project, path: maps[0] }, options);
  else {
    const [{ showMapList }] = await Promise.all([import("../check/list.ts"), engineStarted]);
    clearAlerts();
    showMapList(shell, project);
    if (!isFromAddress(project)) forgetAddress();
  }
}

function leaveGame(): void {
  if (explaining()) features.explain(shell, false);
  endSession();
  clearNotices();
}

function show(page: Page): void {
  leaveGame();
  showView(page);
}

function home(): void {
  leaveGame();
  showView("door");
  forgetAddress();
  shellEvents.dispatchEvent(new Event("home"));
}

function resume(): void {
  engine.resume();
  closeDialogs();
}

export const shell: Shell = { stage, play, open, show, home, resume };

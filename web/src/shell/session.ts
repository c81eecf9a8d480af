// The map that is being played: loading it, loading it again, and leaving it.

import type { Extras, Report } from "../engine/index.ts";
import { mount } from "../project/mount.ts";
import { baseName, type MapRef } from "../project/project.ts";
import { engine, engineStarted } from "../runtime.ts";
import { ghostFor } from "../store/progress.ts";
import { preferences } from "../store/settings.ts";
import { clearNotices, Refusal, showAlert, withProgress } from "../ui/notices.ts";
import type { PlayOptions } from "./shell.ts";
import { showView } from "./views.ts";

export interface Session {
  map: MapRef;
  options: PlayOptions;
  report: Report;
}

export let session: Session | undefined;
let latestRequest = 0;

/** A game in a frame waits for a click, and leaves the focus to the page round it. */
export function focusGame(): void {
  if (window === top || document.hasFocus()) engine.canvas.focus({ preventScroll: true });
}

/**
 * Resolves with the engine's verdict, or with undefined if the user has asked for something else meanwhile.
 * `kept` are extras that stay on from the last try.
 */
export async function startSession(map: MapRef, options: PlayOptions, kept?: Extras) {
  const request = ++latestRequest;
  const opened = await withProgress(`Loading ${baseName(map.path)}`, async (job) => {
    await engineStarted;
    const { run, at, intro } = options;
    // A run fits only the map as it was played.
    const extras = (run ? engine.extrasOf(run.recording) : kept) ?? undefined;
    const source = await mount(map, { extras, job });
    await job.show();
    if (request !== latestRequest) return undefined;
    return engine.open(source, {
      screen: intro ? "intro" : "playing",
      easy: preferences().easy,
      extras,
      start: at,
      ghost: run?.mode === "race" ? run.recording : undefined,
      watch: run?.mode === "watch" ? run.recording : undefined,
    });
  });
  if (!opened?.ok) return opened;
  session = { map, options, report: opened.report };
  clearNotices();
  showView("game");
  focusGame();
  document.title = `${engine.run()?.title ?? baseName(map.path)} · cubcast`;
  if (opened.problem) showAlert(opened.problem);
  raceBest();
  return opened;
}

/** Brings in the ghost of the best run, unless the map came with a run of its own. */
async function raceBest(): Promise<void> {
  const racing = session;
  const run = engine.run();
  if (!run || racing?.options.run || racing?.options.at || !preferences().ghost) return;
  const ghost = await ghostFor(run);
  if (ghost && session === racing) engine.race(ghost);
}

/** Starts the map again, with the difficulty and the best run of this moment. */
export function retry(): void {
  const run = engine.run();
  if (!session || !run) return;
  const { options, map } = session;
  if (options.at || (run.easy !== preferences().easy && !run.watching)) {
    startSession(map, { ...options, intro: false }, run.extras);
    return;
  }
  engine.retry();
  raceBest();
}

/** Carries the run on with other extras, or with files that have arrived since it began. */
export async function reloadSession(extras = engine.run()?.extras as Extras): Promise<void> {
  const reloading = session;
  if (!reloading) return;
  const opened = await withProgress(`Loading ${baseName(reloading.map.path)}`, async (job) => {
    await mount(reloading.map, { extras, job });
    await job.show();
    return session === reloading ? engine.reload(extras) : null;
  });
  if (!opened) return;
  if (!opened.ok) throw new Refusal(opened.problem ?? "The map can no longer be played.");
  reloading.report = opened.report;
}

export function endSession(): void {
  latestRequest++;
  session = undefined;
  engine?.quit();
  document.title = "cubcast";
}

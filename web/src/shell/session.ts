// The map that is being played: loading it, loading it again, keeping its win and its checkpoint,
// and leaving it.

import type { Extras, MapReport, RunSummary, Screen, Viewpoint } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { baseName } from "../base/paths.ts";
import { engine, engineStarted } from "../engine/instance.ts";
import type { Loading } from "../engine/mounts.ts";
import type { MapRef } from "../project/project.ts";
import type { Checkpoint } from "../storage/saved-games.ts";
import { closeDialogs } from "../ui/dialog.ts";
import { focusUnlessFramed } from "../ui/dom.ts";
import { clearScreenToasts, showAlert, showFailure } from "../ui/notices.ts";
import { afterPaint } from "../ui/paint.ts";
import { withProgress } from "../ui/progress-bar.ts";
import type { PlayOptions } from "./shell.ts";
import { progress, settings } from "./stores.ts";
import { showView, siteTitle } from "./views.ts";

export interface Session {
  map: MapRef;
  options: PlayOptions;
  report: MapReport;
  /** Whether the map was read with its game's intro. */
  opensGame?: boolean;
  /** Whether it still has the coarse drafts of some built-in pictures. */
  isDraft?: boolean;
  /** Set while the whole ones are on their way. */
  replacing?: Promise<void>;
  /** Whether it was begun again where the player stood. */
  isResumed?: boolean;
  /** Whether the level has been won, so that trying it again takes no progress back. */
  wasWon?: boolean;
  /** Set while the result of a recorded win is showing. */
  win?: { recording: Bytes; earlierBest?: number };
}

export let session: Session | undefined;
let latestRequest = 0;

export const focusGame = () => focusUnlessFramed(engine.canvas);

/** What a map that is begun again keeps of the last try. */
interface Kept {
  extras?: Extras;
  screen?: Screen;
  place?: Viewpoint;
  wasWon?: boolean;
}

/** Resolves with the engine's answer, or with undefined if the user has asked for something else meanwhile. */
export async function startSession(map: MapRef, asked: PlayOptions, kept: Kept = {}) {
  const request = ++latestRequest;
  const { intro, opensGame, checkpoint, ...options } = asked; // those three hold for this start alone
  const { run, at, round } = options;
  const opened = await withProgress(`Loading ${baseName(map.path)}`, async (job) => {
    await engineStarted;
    // A run fits only the map as it was played, and a race is fair only from the same start.
    const recorded = run && engine.api.recordingInfo(run.recording);
    const extras = (round ?? checkpoint ?? recorded ?? kept).extras;
    // A map cannot be loaded again during a round.
    const source = await loadFiles(map, { extras, opensGame, job, allowsDrafts: !round });
    if (request !== latestRequest || round?.signal.aborted) return undefined;
    const result = engine.open(map, source, {
      screen: kept.screen ?? (intro ? "intro" : "playing"),
      difficulty: (round ?? settings.preferences).difficulty,
      start: kept.place ?? at,
      entry: recorded ? recorded.start : options.entry,
      checkpoint: checkpoint?.save,
      watch: run?.mode === "watch" ? run.recording : undefined,
    });
    if (result.ok)
      session = {
        map,
        options,
        report: result.report,
        opensGame,
        isDraft: engine.mounts.lacking(map.project, result.report.files).length > 0,
        isResumed: Boolean(kept.place),
        wasWon: kept.wasWon,
      };
    if (result.ok) round?.enter();
    return result;
  });
  if (!opened?.ok) return opened;
  // A map that is begun again in its place leaves open the dialog that changed it.
  if (!kept.screen) {
    clearScreenToasts();
    showView("game");
    focusGame();
  }
  const { title, gameTitle } = engine.api.run() ?? {};
  document.title = [...new Set([title ?? gameTitle ?? baseName(map.path), siteTitle])].join(" · ");
  const problem = run?.mode === "race" && engine.api.race(run.recording);
  if (problem) showAlert(problem);
  raceBest();
  replaceDraft();
  loadLargeSounds();
  return opened;
}

async function loadFiles(map: MapRef, { job, ...loading }: Loading & { job: Job }) {
  await engine.mounts.preload(map, { ...loading, job });
  await job.show();
  return engine.mounts.load(map, loading);
}

async function loadWholePictures(drafted: Session): Promise<void> {
  const { mounts } = engine;
  const { project } = drafted.map;
  performance.mark("drafts");
  await afterPaint(); // or decoding them would hold up the first frame
  const isHere = await mounts.loadFiles(project, mounts.lacking(project, drafted.report.files)).then(
    () => true,
    () => false,
  );
  drafted.replacing = undefined;
  if (!isHere) return;
  drafted.isDraft = false;
  if (session === drafted) await reloadSession().catch(showFailure);
  performance.mark("whole pictures");
}

/** If the download fails, the game goes on as it is. offline.ts then says so, and calls this again. */
export async function replaceDraft(): Promise<void> {
  if (!session?.isDraft) return;
  session.replacing ??= loadWholePictures(session);
  await session.replacing;
}

async function loadLargeSounds(): Promise<void> {
  if (!session) return;
  await engine.mounts.loadFiles(session.map.project, session.report.files, { allowsDrafts: true });
  engine.api.soundsArrived();
}

/** Brings in the ghost of the best run or sends it away, unless the map came with a run of its own. */
async function raceBest(): Promise<void> {
  const racing = session;
  const run = engine.api.run();
  if (run?.extras.mode !== "alone" || racing?.options.run || racing?.options.at || racing?.isResumed) return;
  const ghost = settings.preferences.ghost && !run.fromCheckpoint ? await progress.ghostFor(run) : undefined;
  if (session === racing) engine.api.race(ghost ?? new Uint8Array());
}

export function lastCheckpoint(run: RunSummary): Checkpoint | undefined {
  return run.hasCheckpoint ? { save: engine.api.checkpoint(), extras: run.extras } : undefined;
}

/** With the difficulty and the best run of this moment. */
async function tryAgain(fromCheckpoint: boolean): Promise<void> {
  const run = engine.api.run();
  if (!session || !run) return;
  const { options, map, isResumed, wasWon } = session;
  if (options.at || isResumed || (run.difficulty !== settings.preferences.difficulty && !run.watching)) {
    const checkpoint = fromCheckpoint ? lastCheckpoint(run) : undefined;
    const opened = await startSession(map, { ...options, checkpoint }, { extras: run.extras, wasWon });
    if (opened?.ok && run.hasCheckpoint) keepCheckpoint();
    return;
  }
  if (fromCheckpoint) engine.api.returnToCheckpoint();
  else engine.api.retry();
  raceBest();
}

/** Starts the level again, with what the player entered it with. */
export const retry = () => tryAgain(false);
export const returnToCheckpoint = () => tryAgain(true);

/** For a map that no longer plays as it did. A recording is of the old one, so it is left behind. */
async function beginAgain({ map, wasWon, options: { run, ...options } }: Session, extras?: Extras) {
  const { x, y, angle, tick, screen, watching } = engine.api.state();
  const start = session?.report.start?.cell;
  const hasMoved = tick > 0 && (Math.floor(x) !== start?.x || Math.floor(y) !== start.y);
  const isUnderWay = (screen === "playing" || screen === "paused") && !watching;
  return startSession(map, options, {
    extras: run ? undefined : extras,
    screen: screen === "playing" ? "playing" : "paused",
    place: isUnderWay && hasMoved ? { x, y, angle } : undefined,
    wasWon,
  });
}

/**
 * Goes on with other extras, or with files or answers that have arrived since the map was opened. The run is
 * kept if only the looks have changed, and otherwise the player's place.
 */
export async function reloadSession(extras = engine.api.run()?.extras): Promise<void> {
  const reloading = session;
  if (!reloading || reloading.options.round) return;
  const reading = { extras, opensGame: reloading.opensGame && engine.api.run()?.inIntro };
  let opened = await withProgress(`Loading ${baseName(reloading.map.path)}`, async (job) => {
    const source = await loadFiles(reloading.map, { ...reading, job });
    if (session !== reloading) return undefined;
    const result = engine.api.reload(source);
    if (result.ok) reloading.report = result.report;
    return result;
  });
  if (opened && !opened.ok && opened.report.playable) opened = await beginAgain(reloading, extras);
  else if (opened?.ok) loadLargeSounds();
  if (!opened || opened.ok) return;
  const error = opened.report.diagnostics.find(({ severity }) => severity === "error");
  throw new UserError(opened.problem ?? `The game goes on as it was, since ${error?.message}.`);
}

/** Closes the menus and goes on playing. */
export function resume(): void {
  engine.api.resume();
  closeDialogs();
}

export function endSession(): void {
  latestRequest++;
  session = undefined;
  engine?.api.close();
  document.title = siteTitle;
}

/** The level that follows a won run, and how to play it. */
export function nextLevel(
  { map, options }: Session,
  { next }: RunSummary,
): [MapRef, PlayOptions] | undefined {
  if (!next) return undefined;
  const { exit, saved } = options;
  return [
    { project: map.project, path: next },
    { exit, saved, entry: engine.api.loadout(), intro: true },
  ];
}

function keepCheckpoint(): void {
  const run = engine.api.run();
  if (session && run && !session.wasWon)
    session.options.saved?.reach(session.map.path, session.options.entry, lastCheckpoint(run));
}

function keepProgress({ map, options: { saved, entry } }: Session, run: RunSummary): void {
  if (map.project.origin === "builtin") progress.recordRank(map.path, run.tally);
  if (map.project.origin === "builtin" && run.next) progress.reach(run.next);
  saved?.reach(map.path, entry);
  if (run.next) saved?.reach(run.next, engine.api.loadout());
  else saved?.finish();
}

/** A time that was put together from several attempts is no best, and makes no ghost. */
function recordWin(won: Session, run: RunSummary): void {
  const recording = engine.api.recording();
  if (recording.length === 0) return;
  won.win = { recording, earlierBest: run.fromCheckpoint ? undefined : progress.bestFor(run)?.seconds };
  if (!run.fromCheckpoint)
    progress.recordWin(run, recording, won.map.project.origin === "builtin" ? won.map.path : undefined);
}

/** Call before anything that shows a result listens to the screen. */
export function startRecordingWins(): void {
  engine.on("checkpoint", keepCheckpoint);
  engine.on("screen", () => {
    const run = engine.api.run();
    // What several have won is nobody's progress, and no best time.
    if (!session || session.options.round) return;
    if (run?.outcome !== "won") session.win = undefined;
    else if (!session.win && !run.watching) {
      session.wasWon = true;
      keepProgress(session, run);
      recordWin(session, run);
    }
  });
}

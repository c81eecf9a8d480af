// The way from any screen to any other.

import type { MapReport, OpenResult } from "#api";
import { baseName } from "../base/paths.ts";
import { some } from "../base/words.ts";
import { inCampaign, levelNamed } from "../builtin/campaign.ts";
import { DownloadError } from "../builtin/download.ts";
import { engine } from "../engine/instance.ts";
import type { MapRef, Project } from "../project/project.ts";
import { clearAlerts, clearScreenToasts, showAlert, showFailure, showScreenToast } from "../ui/notices.ts";
import { pickFiles } from "../ui/pickers.ts";
import { ART_TITLE, summariseArt } from "./art-summary.ts";
import { endSession, resume, session, startSession } from "./session.ts";
import type { Features, OpenProject, PlayOptions, Shell } from "./shell.ts";
import { progress } from "./stores.ts";
import { currentPage, forgetAddress, isExplaining, query, showView } from "./views.ts";

async function explainRefusal(
  shell: Shell,
  map: MapRef,
  options: PlayOptions,
  { report, problem }: OpenResult,
) {
  const error = report.diagnostics.find(({ severity }) => severity === "error");
  if (!error) showAlert(problem ?? `${baseName(map.path)} cannot be played.`);
  else if (engine.screen !== "playing") await shell.showReport(map, options);
  else {
    // A dialog would interrupt the game that is running.
    const place = error.line > 0 ? `:${error.line}:${error.column}` : "";
    const details = { label: "Details", run: () => shell.showReport(map, options) };
    showAlert(`${baseName(map.path)}${place}: error: ${error.message}`, details);
  }
}

function mentionMissing({ missing, broken }: MapReport): void {
  const lacking = [...missing, ...new Set(broken.map((path) => `${path} (not a picture)`))];
  if (lacking.length === 0) return;
  const message = `Playing on stand-ins for ${some(lacking)}. Drop the files here at any time.`;
  showScreenToast(message, { label: "Add files", run: pickFiles });
}

/** Says what the player did not choose: the map, and its art. */
function mentionChoices(shell: Shell, map: MapRef, { art, report }: OpenResult, options: PlayOptions): void {
  const { project, path } = map;
  // Whoever follows a link has come to play, and the art is its author's business.
  const summary = project.origin === "builtin" || project.origin === "link" ? "" : summariseArt(art, report);
  const others = options.opensGame && project.maps.length > 1 && options.exit;
  if (!summary && !others) return;
  showScreenToast(
    `${others ? `This is ${baseName(path)}, one of ${project.maps.length} maps. ` : ""}${summary}`.trim(),
    ...(summary ? [{ label: ART_TITLE, run: () => shell.showArt(project, path) }] : []),
    ...(others ? [others] : []),
  );
}

/** Nothing covers an intro. */
function afterIntro(run: () => void): void {
  const started = session;
  const stop = engine.on("screen", check);
  function check(): void {
    if (session === started && engine.screen !== "playing") return;
    stop();
    if (session === started) run();
  }
  check();
}

const isFromAddress = ({ origin }: Project) => origin === "link" || origin === "url" || origin === "day";

function addressNames({ project, path }: MapRef, { run, isTestRun }: PlayOptions): boolean {
  if (isTestRun) return true;
  if (project.origin !== "builtin") return isFromAddress(project);
  return run !== undefined || levelNamed(query.get("map"))?.path === path;
}

export function createShell(features: Features): Shell {
  /** A map with errors, whose corrected file may be the next thing dropped. */
  let refused: OpenProject | undefined;

  function leaveGame(): void {
    if (isExplaining()) shell.explain(false);
    refused = undefined;
    shell.gathering?.leave();
    endSession();
    clearScreenToasts();
  }

  const shell: Shell = {
    ...features,

    async play(map, options = {}) {
      if (shell.gathering && !(await shell.gathering.allowsAlone(map.project, map.path))) return false;
      clearAlerts();
      try {
        const opened = await startSession(map, options);
        if (!opened) return false;
        if (opened.report.hasGrid) refused = opened.ok ? undefined : { ...map, options };
        if (opened.ok) {
          afterIntro(() => {
            mentionMissing(opened.report);
            mentionChoices(shell, map, opened, options);
          });
          if (inCampaign(map)) progress.reach(map.path);
          if (!addressNames(map, options)) forgetAddress();
        } else await explainRefusal(shell, map, options, opened);
        return opened.ok;
      } catch (error) {
        const retry = { label: "Try again", run: () => shell.play(map, options) };
        showFailure(error, ...(error instanceof DownloadError ? [retry] : []));
        return false;
      }
    },

    async open(project) {
      if (shell.gathering && !(await shell.gathering.allowsAlone(project))) return;
      if (project.maps.length === 1)
        await (await import("./game.ts")).playGame(shell, { project, path: project.maps[0] });
      else {
        clearAlerts();
        await shell.playBestMap(project);
        if (!isFromAddress(project)) forgetAddress();
      }
    },

    show(page) {
      leaveGame();
      showView(page);
    },

    home() {
      leaveGame();
      showView("home");
      forgetAddress();
    },

    resume,

    openProjects() {
      // The files of a round are the same for everybody, so nothing is added to them.
      if (session?.options.round) return [];
      const shown = session ? { ...session.map, options: session.options } : currentPage()?.showing;
      return [shown, refused].flatMap((open) => (open && open.project.origin !== "builtin" ? open : []));
    },
  };
  return shell;
}

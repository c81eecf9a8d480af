// Starts a published game: its title screen at once, and the engine and the first level beside it.

import { UserError } from "../base/errors.ts";
import { DownloadError } from "../builtin/download.ts";
import { engineStarted } from "../engine/instance.ts";
import { hintAtControls } from "../home/controls.ts";
import type { MenuShell } from "../menus/tools.ts";
import { showSettings } from "../settings/dialog.ts";
import { failToStart } from "../shell/recovery.ts";
import { endSession, resume, startSession } from "../shell/session.ts";
import { storageHost } from "../shell/stores.ts";
import { showView, view } from "../shell/views.ts";
import { workers } from "../shell/workers.ts";
import { onFirstPlay, startPage, startPlaying } from "../start.ts";
import { clearAlerts, clearScreenToasts, showFailure } from "../ui/notices.ts";
import { fetchEveryLevel, fetchFirstLevel } from "./project.ts";
import { showTitleScreen } from "./title-screen.ts";

const shell: MenuShell = {
  async play(map, options = {}) {
    clearAlerts();
    try {
      const opened = await startSession(map, options);
      if (opened && !opened.ok) throw new UserError(opened.problem ?? "This level cannot be played.");
      return opened !== undefined;
    } catch (error) {
      const retry = { label: "Try again", run: () => shell.play(map, options) };
      showFailure(error, ...(error instanceof DownloadError ? [retry] : []));
      return false;
    }
  },

  home() {
    endSession();
    clearScreenToasts();
    showView("home");
    showTitleScreen(shell);
  },

  resume,
  showSettings: () => engineStarted.then(showSettings),
};

/** What fails here is fetched again, and reported, when a level needs it. */
async function keepForOffline(): Promise<void> {
  await fetchFirstLevel();
  await engineStarted;
  await fetchEveryLevel();
  await workers?.register(`./sw.js?${new URLSearchParams({ scope: storageHost.prefix ?? "" })}`);
}

function run(): void {
  startPlaying(shell);
  onFirstPlay(hintAtControls);
  addEventListener("popstate", () => view === "home" || shell.home());
}

startPage();
showTitleScreen(shell);
keepForOffline().catch(() => {});
engineStarted.then(run, failToStart);

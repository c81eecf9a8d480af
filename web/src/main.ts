// Starts the page: the home page at once, and whatever the address asks for when the engine is there.

import type { GameState } from "#api";
import { isCancellation, UserError } from "./base/errors.ts";
import { stemOf } from "./base/paths.ts";
import { levelNamed, refOf } from "./builtin/campaign.ts";
import { builtinMaps, prefetch } from "./builtin/index.ts";
import { engine, engineStarted } from "./engine/instance.ts";
import { shell, withEngine } from "./features.ts";
import { hintAtKeys, showControls } from "./home/controls.ts";
import { fillHome, levelToPlay, showProgress } from "./home/home.ts";
import { attachInput } from "./input/index.ts";
import { startMenus } from "./menus/menus.ts";
import { siteTools } from "./menus/site-tools.ts";
import { startSpatialNavigation } from "./menus/spatial-navigation.ts";
import { listenForFiles } from "./open/drop-target.ts";
import { showEmptyFrame } from "./shell/embed.ts";
import { adoptNewRelease, fetchTheRest, startOffline } from "./shell/offline.ts";
import { failToStart, reportMissingCode, startRecovery } from "./shell/recovery.ts";
import { session, startRecordingWins } from "./shell/session.ts";
import { settingsEvents, startSettings } from "./shell/stores.ts";
import { embedded, query, view, viewEvents } from "./shell/views.ts";
import { byId, ignoreDoubleClicks } from "./ui/dom.ts";
import { showAlert, showFailure } from "./ui/notices.ts";

declare global {
  interface Window {
    /** For scripts and tests. */
    readonly cubcast: { state(): GameState };
  }
}

/** How long a visitor may look round before the rest of the game is fetched. */
const PREFETCH_DELAY_MS = 5000;
const BEFORE_THE_ENGINE = { screen: "menu", map: "", x: 0, y: 0, angle: 0, tick: 0, frames: 0 };

const wanted = query.get("map");
const linked = () => location.hash.length > 1 || new URLSearchParams(location.search).has("url");
const followLink = async () => (await import("./open/open-link.ts")).followLink(shell);

async function followAddress(): Promise<void> {
  const level = levelNamed(wanted);
  if (query.has("bench")) await (await import("./bench/bench.ts")).showBench(shell, query.get("bench") ?? "");
  else if (linked()) await followLink();
  else if (level) await shell.play(refOf(level));
  else if (wanted !== null) {
    const names = builtinMaps.map(({ name }) => stemOf(name)).join(", ");
    showAlert(`There is no built-in map named “${wanted}”. The built-in maps are ${names}.`);
  } else if (embedded) await shell.play(refOf(builtinMaps[0]));
}

function onFirstPlay(): void {
  const stop = engine.on("screen", (screen) => {
    if (screen !== "playing") return;
    stop();
    if (session?.map.project.origin === "builtin") hintAtKeys();
    if (!embedded) fetchTheRest();
  });
}

async function run(): Promise<void> {
  startRecovery();
  settingsEvents.addEventListener("change", showControls);
  startSettings();
  attachInput(engine, settingsEvents);
  startRecordingWins();
  startMenus(shell, siteTools(shell));
  startSpatialNavigation(shell);
  onFirstPlay();
  // Unlike "hashchange", this also comes when the link in the address is opened once more.
  addEventListener("popstate", () => {
    if (linked()) followLink();
    else if (view !== "home") shell.home();
  });
  document.documentElement.dataset.ready = "";
  if (!embedded) {
    byId("library").hidden = false;
    import("./library/library-view.ts").then(({ showLibrary }) => showLibrary(shell, byId("my-maps")));
    setTimeout(fetchTheRest, PREFETCH_DELAY_MS);
  }
  await followAddress();
  if (embedded && view === "home") showEmptyFrame();
}

const state = () => engine?.api.state() ?? BEFORE_THE_ENGINE;
Object.defineProperty(window, "cubcast", { value: Object.freeze({ state }) });
addEventListener("vite:preloadError", reportMissingCode);
addEventListener("unhandledrejection", (event) => {
  showFailure(event.reason);
  if (event.reason instanceof UserError || isCancellation(event.reason)) event.preventDefault();
});

document.documentElement.classList.toggle("embedded", embedded);
if (!embedded) fillHome(shell);
viewEvents.addEventListener("home", () => {
  showProgress(shell);
  adoptNewRelease();
});
listenForFiles(async (items) => (await withEngine(import("./open/open-files.ts"))).openFiles(shell, items));
ignoreDoubleClicks();
startOffline();
// The level's art comes down beside the engine. Playing it is what reports a failure.
// So does the code that opens a link.
if (linked()) import("./open/open-link.ts").catch(() => {});
else prefetch([(levelNamed(wanted) ?? levelToPlay()).path]).catch(() => {});
engineStarted.then(run, failToStart);

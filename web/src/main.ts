// Starts the page: the front door at once, and whatever the address asks for when the engine is there.

import { builtinMaps, prefetch } from "./builtin/index.ts";
import { levelNamed, levelToPlay, refOf } from "./campaign.ts";
import { hintAtKeys, showControls } from "./door/controls.ts";
import { furnishDoor, openDoor, showProgress } from "./door/door.ts";
import type { State } from "./engine/index.ts";
import { features } from "./features.ts";
import { attachInput } from "./input/index.ts";
import { stemOf } from "./project/project.ts";
import { engine, engineStarted } from "./runtime.ts";
import { showEmptyFrame } from "./shell/embed.ts";
import { shell, shellEvents } from "./shell/index.ts";
import { listenForFiles } from "./shell/intake.ts";
import { startMenus } from "./shell/menus.ts";
import { adoptNewRelease, fetchTheRest, startOffline } from "./shell/offline.ts";
import { failToStart, reportMissingCode, startRecovery } from "./shell/recovery.ts";
import { startSteering } from "./shell/steering.ts";
import { embedded, query, view } from "./shell/views.ts";
import { settingsEvents, startSettings } from "./store/settings.ts";
import { ignoreDoubleClicks } from "./ui/dom.ts";
import { isExpected, showAlert, showFailure } from "./ui/notices.ts";

declare global {
  interface Window {
    /** For scripts and tests. */
    readonly cubcast: { state(): State };
  }
}

/** How long a visitor may look round before the rest of the game is fetched. */
const LINGER_MS = 5000;
const BEFORE_THE_ENGINE = { screen: "menu", map: "", x: 0, y: 0, angle: 0, tick: 0, frames: 0 };

const wanted = query.get("map");
const linked = () => location.hash.length > 1 || new URLSearchParams(location.search).has("url");

async function followAddress(): Promise<void> {
  const level = levelNamed(wanted ?? "");
  if (query.has("bench")) await (await import("./bench/bench.ts")).showBench(shell, query.get("bench") ?? "");
  else if (linked()) await features.followLink(shell);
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
    if (engine.source?.project === engine.builtIn) hintAtKeys();
    if (!embedded) fetchTheRest();
  });
}

async function run(): Promise<void> {
  startRecovery();
  attachInput(engine);
  settingsEvents.addEventListener("change", showControls);
  startSettings();
  startMenus();
  startSteering();
  onFirstPlay();
  // Unlike "hashchange", this also comes when the link in the address is opened once more.
  addEventListener("popstate", () => {
    if (linked()) features.followLink(shell);
    else if (view !== "door") shell.home();
  });
  document.documentElement.dataset.ready = "";
  if (!embedded) {
    furnishDoor();
    setTimeout(fetchTheRest, LINGER_MS);
  }
  await followAddress();
  if (embedded && view === "door") showEmptyFrame();
}

const state = () => engine?.state() ?? BEFORE_THE_ENGINE;
Object.defineProperty(window, "cubcast", { value: Object.freeze({ state }) });
addEventListener("vite:preloadError", reportMissingCode);
addEventListener("unhandledrejection", (event) => {
  showFailure(event.reason);
  if (isExpected(event.reason)) event.preventDefault();
});

document.documentElement.classList.toggle("embedded", embedded);
if (!embedded) openDoor();
shellEvents.addEventListener("home", () => {
  showProgress();
  adoptNewRelease();
});
listenForFiles();
ignoreDoubleClicks();
startOffline();
// The level's art comes down beside the engine. Playing it is what reports a failure.
// So does the code that opens a link.
if (linked()) import("./share/arrive.ts").catch(() => {});
else prefetch([(levelNamed(wanted ?? "") ?? levelToPlay()).path]).catch(() => {});
engineStarted.then(run, failToStart);

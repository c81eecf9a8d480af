// Starts the page: the home page at once, and whatever the address asks for when the engine is there.

import { stemOf } from "./base/paths.ts";
import { levelNamed, refOf } from "./builtin/campaign.ts";
import { builtinMaps, prefetch, readDraftsAhead } from "./builtin/index.ts";
import { engineStarted } from "./engine/instance.ts";
import { shell, withEngine } from "./features.ts";
import { byTouch, hintAtControls, showControls } from "./home/controls.ts";
import { fillHome, levelToPlay, showPictures, showProgress } from "./home/home.ts";
import { siteTools } from "./menus/site-tools.ts";
import { listenForFiles } from "./open/drop-target.ts";
import { showEmptyFrame } from "./shell/embed.ts";
import { adoptNewRelease, fetchTheRest, startOffline } from "./shell/offline.ts";
import { failToStart, reportMissingCode } from "./shell/recovery.ts";
import { session } from "./shell/session.ts";
import { settingsEvents } from "./shell/stores.ts";
import { embedded, query, view, viewEvents } from "./shell/views.ts";
import { onFirstPlay, startPage, startPlaying } from "./start.ts";
import { byId } from "./ui/dom.ts";
import { showAlert } from "./ui/notices.ts";
import { afterPaint } from "./ui/paint.ts";

/** How long a visitor may look round before the rest of the game is fetched. */
const PREFETCH_DELAY_MS = 5000;

const wanted = query.get("map");
const linked = () => location.hash.length > 1 || new URLSearchParams(location.search).has("url");
/** Such a visitor gets the home page's pictures after what they came for. */
const passesThrough = linked() || wanted !== null || query.has("day");
const followLink = async () => (await import("./open/open-link.ts")).followLink(shell);

async function followAddress(): Promise<void> {
  const level = levelNamed(wanted);
  if (query.has("bench")) await (await import("./bench/bench.ts")).showBench(shell, query.get("bench") ?? "");
  else if (linked()) await followLink();
  else if (query.has("day"))
    await (await import("./home/level-of-the-day.ts")).playDay(shell, query.get("day"));
  else if (level) await shell.play(refOf(level));
  else if (wanted !== null) {
    const names = builtinMaps.map(({ name }) => stemOf(name)).join(", ");
    showAlert(`There is no built-in map named “${wanted}”. The built-in maps are ${names}.`);
  } else if (embedded) await shell.play(refOf(builtinMaps[0]));
}

/** A level's whole pictures wait behind its drafts and the engine, and behind its first frame if that comes next. */
async function prefetchLevel(path: string): Promise<void> {
  await Promise.all([readDraftsAhead(path), engineStarted]);
  if (!passesThrough) await prefetch([path]);
}

async function completeHome(): Promise<void> {
  if (embedded) return;
  if (view !== "home") await afterPaint();
  showPictures();
  byId("library").hidden = false;
  import("./library/library-view.ts").then(({ showLibrary }) => showLibrary(shell, byId("my-maps")));
}

async function run(): Promise<void> {
  settingsEvents.addEventListener("change", showControls);
  startPlaying(shell, siteTools(shell));
  onFirstPlay(() => {
    // Whoever brings a map knows the keys, but nothing shows where a thumb goes.
    if (byTouch || session?.map.project.origin === "builtin") hintAtControls();
    if (!embedded) fetchTheRest();
  });
  // Unlike "hashchange", this also comes when the link in the address is opened once more.
  addEventListener("popstate", () => {
    if (linked()) followLink();
    else if (view !== "home") shell.home();
  });
  if (!embedded) setTimeout(fetchTheRest, PREFETCH_DELAY_MS);
  await followAddress().finally(completeHome);
  if (embedded && view === "home") showEmptyFrame();
}

startPage();
addEventListener("vite:preloadError", reportMissingCode);
document.documentElement.classList.toggle("embedded", embedded);
if (!embedded) fillHome(shell);
if (!passesThrough) showPictures();
viewEvents.addEventListener("home", () => {
  showProgress(shell);
  showPictures();
  adoptNewRelease();
});
listenForFiles(async (items) => (await withEngine(import("./open/open-files.ts"))).openFiles(shell, items));
startOffline();
// The level's art comes down beside the engine. Playing it is what reports a failure.
// So does the code that opens a link.
if (linked()) import("./open/open-link.ts").catch(() => {});
else if (!query.has("day")) prefetchLevel((levelNamed(wanted) ?? levelToPlay()).path).catch(() => {});
if (location.hash.startsWith("#join")) import("./together/together.ts").catch(() => {});
engineStarted.then(run, failToStart);

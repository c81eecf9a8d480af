// Fetches the rest of the game in the background, and keeps it all for when there is no network.
// A service worker serves one whole release. A newer one waits until nothing would be interrupted.

import { prefetchAll } from "../builtin/index.ts";
import { topDialog } from "../ui/dialog.ts";
import { hasNotices, showAlert, showScreenToast } from "../ui/notices.ts";
import { replaceDraft } from "./session.ts";
import { view } from "./views.ts";
import { workers } from "./workers.ts";

const TAB_LOCK = "cubcast-tab";
let fetching = false;
let replaced = false;

/** The worker of a site above this one, such as a published game, does not count. */
const isInstalled = () => workers?.controller?.scriptURL === new URL("sw.js", location.href).href;
const idle = () => view === "home" && !topDialog() && !hasNotices();

/** Another tab runs the old release, whose files the new worker would take away. */
async function aloneHere(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === TAB_LOCK).length <= 1;
}

async function waitingRelease(): Promise<ServiceWorker | undefined> {
  const registration = isInstalled() ? await workers?.getRegistration() : undefined;
  return registration?.waiting && (await aloneHere()) ? registration.waiting : undefined;
}

function switchTo(release: ServiceWorker): void {
  // The browser first lets the old worker finish, and by then a game may have begun.
  workers?.addEventListener("controllerchange", () => {
    replaced = true;
    adoptNewRelease();
  });
  release.postMessage({ type: "SKIP_WAITING" });
}

/** Call when the home page comes into view. */
export async function adoptNewRelease(): Promise<void> {
  if (replaced && view === "home" && !topDialog()) return location.reload();
  const release = await waitingRelease();
  if (release && idle()) switchTo(release);
}

/** Reloads the page, into a newer release if one is waiting. */
export async function reloadUpdated(): Promise<void> {
  const release = await waitingRelease();
  if (!release) return location.reload();
  workers?.addEventListener("controllerchange", () => location.reload());
  switchTo(release);
}

async function announceNewRelease(): Promise<void> {
  const release = await waitingRelease();
  if (!release || !idle()) return;
  const update = { label: "Update", run: () => switchTo(release) };
  showScreenToast("A new release of cubcast is ready.", update);
}

async function installWorker(): Promise<void> {
  const registration = await workers?.register("./sw.js").catch(() => undefined); // refused: play on, online
  const watch = () => registration?.installing?.addEventListener("statechange", announceNewRelease);
  registration?.addEventListener("updatefound", watch);
  watch();
  registration?.update().catch(() => {}); // the browser looks by itself too, but later
}

export async function fetchTheRest(): Promise<void> {
  if (fetching) return;
  fetching = true;
  await replaceDraft(); // what is being played comes first
  try {
    await prefetchAll();
  } catch {
    fetching = false;
    showAlert("The later levels could not be downloaded.", { label: "Try again", run: fetchTheRest });
    return;
  }
  replaceDraft();
  if (!isInstalled()) await installWorker();
}

export function startOffline(): void {
  if (!workers) return;
  navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  adoptNewRelease();
  if (isInstalled()) installWorker();
}

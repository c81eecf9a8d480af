// Starts again after the engine has stopped. A dead engine leaves listeners and a sound device behind,
// so the whole page is loaded afresh; all that is stored is outside it.

import { messageOf } from "../base/errors.ts";
import { engine } from "../engine/instance.ts";
import { showAlert } from "../ui/notices.ts";
import { currentPage, embedded } from "./views.ts";

interface Restart {
  stopped: string;
}

const RELOAD = { label: "Reload", run: () => location.reload() };
/** Time for a draft that is being saved to reach the disk. */
const GRACE_MS = 400;

function restart(reason: string): void {
  // The address may be what stops it, so it is left behind; an embedded game has no other.
  history.replaceState({ stopped: reason }, "", embedded ? location.href : location.pathname);
  setTimeout(() => location.reload(), GRACE_MS);
}

export function startRecovery(): void {
  const last = (history.state as Restart | null)?.stopped;
  if (last) {
    history.replaceState(null, "");
    showAlert(`The engine stopped (${last}) and was restarted. Your maps, settings and progress are safe.`);
  }
  // Stopping again before the user has done anything would only go round in circles.
  let mayRestart = !last;
  for (const type of ["pointerdown", "keydown", "change"]) addEventListener(type, () => (mayRestart = true));
  const stopListening = engine.on("stopped", (reason) => {
    stopListening();
    showAlert(`The engine stopped (${reason}).${mayRestart ? " Restarting…" : ""}`, RELOAD);
    if (mayRestart) restart(reason);
    currentPage()?.leave?.();
  });
}

export function failToStart(error: unknown): void {
  document.getElementById("loading")?.remove();
  showAlert(messageOf(error), RELOAD);
}

export function reportMissingCode(event: Event & { payload: Error }): void {
  // Browsers remember a failed import until the page is loaded again.
  event.payload.message = "A part of the page could not be downloaded. Check the connection, and reload.";
  showAlert(event.payload.message, RELOAD);
}

// Messages that float over any screen: alerts stay until dismissed, toasts go by themselves,
// and a long job shows its progress.

import { topDialog } from "./dialog.ts";
import { button, byId, type Child, h } from "./dom.ts";

export interface Action {
  label: string;
  run(): unknown;
}

/** Something that the user should hear of in these very words. */
export class Refusal extends Error {}

const TOAST_MS = 7000;
const tray = byId("notices");

// All but the top dialog is inert, so the tray lives in that one.
function followTopDialog(): void {
  const host = topDialog() ?? document.body;
  if (tray.parentNode !== host) host.append(tray);
}
new MutationObserver(followTopDialog).observe(document.body, { childList: true });

function post(role: "alert" | "status", content: Child, actions: Action[]): HTMLElement {
  const choose = (action: Action) => () => {
    notice.remove();
    action.run();
  };
  const notice: HTMLElement = h(
    "div",
    { class: `notice ${role}`, role },
    h("div", {}, content),
    actions.map((action) => button(action.label, choose(action), "small")),
  );
  tray.append(notice);
  return notice;
}

const DISMISS: Action = { label: "Dismiss", run() {} };

const alertSaying = (message: string) =>
  [...tray.querySelectorAll(".alert")].find((alert) => alert.firstChild?.textContent === message);

/** Says that something went wrong. A message that is already showing is not repeated. */
export function showAlert(message: string, ...actions: Action[]): HTMLElement {
  alertSaying(message)?.remove();
  return post("alert", message, [...actions, DISMISS]);
}

export function clearAlerts(): void {
  for (const alert of tray.querySelectorAll(".alert")) alert.remove();
}

/** Takes away the toasts that were about the last map. */
export function clearNotices(): void {
  for (const notice of tray.querySelectorAll(".passing")) notice.remove();
}

export const hasNotices = () => tray.childElementCount > 0;

export function showToast(message: string, ...actions: Action[]): HTMLElement {
  const toast = post("status", message, actions);
  setTimeout(() => toast.remove(), actions.length > 0 ? 2 * TOAST_MS : TOAST_MS);
  return toast;
}

const isCancellation = (error: unknown) => error instanceof DOMException && error.name === "AbortError";

/** Whether an error is the input's or the user's doing, and no fault of the page. */
export const isExpected = (error: unknown) => error instanceof Refusal || isCancellation(error);

/** Shows whatever was thrown, unless it only says that the user cancelled. */
export function showFailure(error: unknown, ...actions: Action[]): void {
  if (isCancellation(error)) return;
  const message = error instanceof Error ? error.message : String(error);
  if (actions.length > 0 || !alertSaying(message)) showAlert(message, ...actions);
}

export interface Job {
  /** Aborted by the Cancel button. */
  signal: AbortSignal;
  /** Shows progress, lets the page breathe when it is due, and throws once the job is cancelled. */
  step(done?: number, total?: number): Promise<void>;
  /** Gets the bar onto the screen, ahead of a call that cannot be split. */
  show(): Promise<void>;
}

const BREATH_MS = 30;

/** Lets the browser draw and handle input. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Gives a function to await between the steps of some work. It breathes when that is due. */
export function pacer(): () => Promise<void> {
  let breathed = performance.now();
  return async () => {
    if (performance.now() - breathed <= BREATH_MS) return;
    await breathe();
    breathed = performance.now();
  };
}

/** A hidden tab draws no frames, hence the timer. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, BREATH_MS);
  });
}

/** Runs a job under a progress bar with a Cancel button. A quick job is over before its bar fades in. */
export async function withProgress<Result>(label: string, work: (job: Job) => Promise<Result>) {
  const controller = new AbortController();
  const bar = h("progress", { "aria-label": label });
  const notice = post("status", [label, bar], [{ label: "Cancel", run: () => controller.abort() }]);
  notice.classList.add("job");
  const pace = pacer();
  const step = async (done?: number, total?: number) => {
    if (done !== undefined && total) bar.value = done / total;
    await pace();
    controller.signal.throwIfAborted();
  };
  try {
    return await work({ signal: controller.signal, step, show: () => painted().then(() => step()) });
  } finally {
    notice.remove();
  }
}

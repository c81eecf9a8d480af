// Messages that float over any screen: alerts stay until dismissed, and toasts go by themselves.

import { isCancellation, messageOf } from "../base/errors.ts";
import { topDialog } from "./dialog.ts";
import { button, byId, type Child, h } from "./dom.ts";

export interface NoticeButton {
  label: string;
  run(): unknown;
}

const TOAST_MS = 7000;
const tray = byId("notices");

// All but the top dialog is inert, so the tray lives in that one.
function followTopDialog(): void {
  const host = topDialog() ?? document.body;
  if (tray.parentNode !== host) host.append(tray);
}
new MutationObserver(followTopDialog).observe(document.body, { childList: true });

export function postNotice(role: "alert" | "status", content: Child, actions: NoticeButton[]): HTMLElement {
  const choose = (action: NoticeButton) => () => {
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

const DISMISS: NoticeButton = { label: "Dismiss", run() {} };

const alertSaying = (message: string) =>
  [...tray.querySelectorAll(".alert")].find((alert) => alert.firstChild?.textContent === message);

/** Says that something went wrong. A message that is already showing is not repeated. */
export function showAlert(message: string, ...actions: NoticeButton[]): HTMLElement {
  alertSaying(message)?.remove();
  return postNotice("alert", message, [...actions, DISMISS]);
}

export function clearAlerts(): void {
  for (const alert of tray.querySelectorAll(".alert")) alert.remove();
}

/** Call when the screen that they were about has gone. */
export function clearScreenToasts(): void {
  for (const notice of tray.querySelectorAll(".screen-toast")) notice.remove();
}

export const hasNotices = () => tray.childElementCount > 0;

export function showToast(message: string, ...actions: NoticeButton[]): HTMLElement {
  const toast = postNotice("status", message, actions);
  setTimeout(() => toast.remove(), actions.length > 0 ? 2 * TOAST_MS : TOAST_MS);
  return toast;
}

/** A toast that goes when the screen does. Dialogs hide it. */
export function showScreenToast(message: string, ...actions: NoticeButton[]): void {
  showToast(message, ...actions).classList.add("screen-toast");
}

/** Shows whatever was thrown, unless it only says that the user cancelled. */
export function showFailure(error: unknown, ...actions: NoticeButton[]): void {
  if (isCancellation(error)) return;
  const message = messageOf(error);
  if (actions.length > 0 || !alertSaying(message)) showAlert(message, ...actions);
}

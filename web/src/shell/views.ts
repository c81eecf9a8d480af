// What fills the window: the home page, the game, or a page.

import { publishedTitle } from "#catalogue";
import { closeDialogs } from "../ui/dialog.ts";
import { byId } from "../ui/dom.ts";
import type { Page } from "./shell.ts";

/** Holds the canvas and fills its parent. A page may adopt it, until it leaves. */
export const viewport = byId("viewport");
export const query = new URLSearchParams(location.search);
export const embedded = query.has("embed") && !publishedTitle;
export const siteTitle = publishedTitle || "cubcast";

export let view: "home" | "game" | Page = "home";
/** Sends "home" when the home page is shown again. */
export const viewEvents = new EventTarget();
const scrolled = new WeakMap<HTMLElement, number>();

const elementOf = (shown: typeof view) => (typeof shown === "string" ? byId(shown) : shown.element);

export const currentPage = () => (typeof view === "string" ? undefined : view);

export const isExplaining = () => document.documentElement.classList.contains("explaining");

/** Call when the address no longer names what is showing, so that a reload does not go back to that. */
export function forgetAddress(): void {
  if (!embedded) history.replaceState(history.state, "", location.pathname);
}

export function showView(next: typeof view): void {
  closeDialogs();
  if (next === view) return;
  // One step of history, so that a phone's Back leads to the home page and not away from the site.
  if (view === "home" && !location.hash && !location.search && !history.state)
    history.pushState("inside", "");
  scrolled.set(elementOf(view), scrollY);
  const left = currentPage();
  view = next;
  left?.leave?.();
  if (left && viewport.parentNode !== byId("game")) byId("game").append(viewport);
  left?.element.remove();

  const element = elementOf(next);
  document.documentElement.dataset.view = typeof next === "string" ? next : "page";
  if (!element.isConnected) document.body.prepend(element);
  scrollTo(0, scrolled.get(element) ?? 0);
  const heading = next === "game" ? undefined : element.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  if (next === "home") viewEvents.dispatchEvent(new Event("home"));
  heading?.focus({ preventScroll: true });
}

export function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

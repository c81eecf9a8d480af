// The menus over the game. The engine owns which screen is on; this shows the dialog that goes with it.

import type { MapReport, RunSummary, Screen } from "#api";
import { baseName } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { focusGame, type Session, session } from "../shell/session.ts";
import { modeName } from "../storage/settings.ts";
import { closeDialogs, dialogEvents, openDialog, topDialog } from "../ui/dialog.ts";
import { fill, h } from "../ui/dom.ts";
import { pauseMenu } from "./pause.ts";
import { resultMenu, resultTitle } from "./result.ts";
import type { MenuShell, MenuTools } from "./tools.ts";

/** A menu needs these, whatever they are bound to. */
const MENU_KEYS = /^(Enter|NumpadEnter|Space|Arrow.*)$/;
/** For how long the game's keys must rest before they press a result's buttons. */
const KEY_REST_MS = 700;

let tools: MenuTools;
let menu: HTMLDialogElement | undefined;
/** What the menu was made from. */
let shownReport: MapReport | undefined;

function onMenuKey(shell: MenuShell, event: KeyboardEvent, screen: Screen): void {
  const pauses = engine.settings.bindings.pause.includes(event.code) && !MENU_KEYS.test(event.code);
  // A key that was still held when the menu opened must not press a button.
  if (event.repeat && event.code !== "Tab") event.preventDefault();
  else if (event.code === "Escape" || pauses) {
    event.preventDefault();
    if (screen === "paused") shell.resume();
  }
}

/** A debounce: someone who is still hammering at Space as the run ends has not read the result. */
function debounceGameKeys(dialog: HTMLDialogElement): void {
  let lastPress = performance.now();
  const accepted = new Set<string>();
  const isGameKey = (code: string) => Object.values(engine.settings.bindings).flat().includes(code);
  dialog.addEventListener("keydown", (event) => {
    if (!isGameKey(event.code)) return;
    if (event.timeStamp - lastPress >= KEY_REST_MS) accepted.add(event.code);
    else lastPress = event.timeStamp;
    if (!accepted.has(event.code)) event.preventDefault();
  });
  // Space presses a button as it is let go.
  dialog.addEventListener("keyup", (event) => {
    if (isGameKey(event.code) && !accepted.has(event.code)) event.preventDefault();
  });
}

function ownMenu(shell: MenuShell, playing: Session, run: RunSummary, screen: Screen) {
  return screen === "paused"
    ? { title: "Paused", body: pauseMenu(shell, tools, playing, run) }
    : { title: resultTitle(playing, run), body: resultMenu(shell, tools, playing, run) };
}

function menuOf(shell: MenuShell, playing: Session, run: RunSummary, screen: Screen) {
  const names = [
    run.gameTitle,
    !run.hasEnded && (run.title ?? baseName(playing.map.path)),
    modeName(run.difficulty),
  ];
  shownReport = playing.report;
  const { title, body } = playing.options.round?.menu(run, screen) ?? ownMenu(shell, playing, run, screen);
  return { title, body: [h("p", { class: "eyebrow" }, names.filter(Boolean).join(" · ")), body] };
}

/** For a map that was read again while its menu was open. The focus stays on the control of the same name. */
function renewMenu(shell: MenuShell, dialog: HTMLDialogElement, screen: Screen): void {
  const run = engine.api.run();
  if (!session || !run || shownReport === session.report || topDialog() !== dialog) return;
  const nameOf = (control: Element | null) => (control?.closest("label") ?? control)?.textContent;
  const focused = nameOf(document.activeElement);
  fill(dialog.children[1], menuOf(shell, session, run, screen).body);
  const controls = [...dialog.querySelectorAll<HTMLElement>("button, input")];
  (controls.find((control) => nameOf(control) === focused) ?? controls[0]).focus();
}

function openMenu(shell: MenuShell, playing: Session, run: RunSummary, screen: Screen): HTMLDialogElement {
  const isPause = screen === "paused";
  const { title, body } = menuOf(shell, playing, run, screen);
  const dialog = openDialog(title, body, { class: `menu ${screen}`, closable: false });
  dialog.dataset.screen = screen;
  dialog.addEventListener("keydown", (event) => onMenuKey(shell, event, screen));
  if (!isPause) debounceGameKeys(dialog);
  // A phone's Back, or a gamepad's.
  dialog.addEventListener("cancel", (event) => {
    if (event.target === dialog && isPause) engine.api.resume();
    else event.preventDefault();
  });
  return dialog;
}

function followScreen(shell: MenuShell): void {
  const { screen } = engine;
  if (menu?.open && menu.dataset.screen === screen) {
    renewMenu(shell, menu, screen);
    return;
  }
  if (menu?.open) closeDialogs();
  menu = undefined;
  const run = engine.api.run();
  // If another dialog is what paused the game, the menu waits its turn.
  if (!session || !run || topDialog()) return;
  if (screen === "paused" || screen === "won" || screen === "lost")
    menu = openMenu(shell, session, run, screen);
  else focusGame();
}

export function startMenus(shell: MenuShell, added: MenuTools = {}): void {
  tools = added;
  engine.on("screen", () => followScreen(shell));
  addEventListener("close", () => followScreen(shell), true);
  dialogEvents.addEventListener("open", () => engine.api.pause());
  // A button over the game, such as a notice's, takes the focus with it when it goes.
  addEventListener("click", () => session && document.activeElement === document.body && focusGame());
}

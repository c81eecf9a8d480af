// What cubcast's own page and a published game both do as they start.

import type { GameState, PlayerState } from "#api";
import { isCancellation, UserError } from "./base/errors.ts";
import { engine } from "./engine/instance.ts";
import { attachInput } from "./input/index.ts";
import { startMenus } from "./menus/menus.ts";
import { startSpatialNavigation } from "./menus/spatial-navigation.ts";
import type { MenuShell, MenuTools } from "./menus/tools.ts";
import { startRecovery } from "./shell/recovery.ts";
import { startRecordingWins } from "./shell/session.ts";
import { settingsEvents, startSettings } from "./shell/stores.ts";
import { ignoreDoubleClicks } from "./ui/dom.ts";
import { showFailure } from "./ui/notices.ts";

declare global {
  interface Window {
    /** For scripts and tests. */
    readonly cubcast: { state(): GameState & { players: PlayerState[] } };
  }
}

const BEFORE_THE_ENGINE = { screen: "menu", map: "", x: 0, y: 0, angle: 0, tick: 0, frames: 0, players: [] };

/** It needs no engine. */
export function startPage(): void {
  const state = () => (engine ? { ...engine.api.state(), players: engine.api.players() } : BEFORE_THE_ENGINE);
  Object.defineProperty(window, "cubcast", { value: Object.freeze({ state }) });
  addEventListener("unhandledrejection", (event) => {
    showFailure(event.reason);
    if (event.reason instanceof UserError || isCancellation(event.reason)) event.preventDefault();
  });
  ignoreDoubleClicks();
}

/** Call once the engine is there. */
export function startPlaying(shell: MenuShell, tools?: MenuTools): void {
  startRecovery();
  startSettings();
  attachInput(engine, settingsEvents);
  startRecordingWins();
  startMenus(shell, tools);
  startSpatialNavigation(shell);
  document.documentElement.dataset.ready = "";
}

export function onFirstPlay(run: () => void): void {
  const stop = engine.on("screen", (screen) => {
    if (screen !== "playing") return;
    stop();
    run();
  });
}

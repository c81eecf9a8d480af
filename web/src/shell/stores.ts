// The page's progress and settings, bound to this browser's storage and to the engine.

import { publishedTitle } from "#catalogue";
import { campaigns } from "../builtin/campaign.ts";
import { engine } from "../engine/instance.ts";
import { Progress } from "../storage/progress.ts";
import { scopeOfGame } from "../storage/scope.ts";
import { type EngineSettings, SettingsStore } from "../storage/settings.ts";
import type { StorageHost } from "../storage/stored.ts";
import { showAlert, showToast } from "../ui/notices.ts";

export const storageHost: StorageHost = {
  prefix: publishedTitle ? scopeOfGame(publishedTitle, location.pathname) : undefined,
  isHard: () => settings.preferences.difficulty === "hard",
  storage: () => localStorage,
  alert: showAlert,
  warn: showToast,
};
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const progress = new Progress(storageHost, campaigns);
export const settings: SettingsStore = new SettingsStore(storageHost);
/** The engine's own, from before the player's were applied. */
export let defaultSettings: EngineSettings;
/** Sends "change" once new settings are in force. */
export const settingsEvents = new EventTarget();

/** Call after changing `settings`. */
export function applySettings(): void {
  engine.configure({ ...defaultSettings, calm: reducedMotion.matches, ...settings.changed });
  settingsEvents.dispatchEvent(new Event("change"));
}

export function startSettings(): void {
  defaultSettings = engine.settings;
  applySettings();
  reducedMotion.addEventListener("change", applySettings);
  addEventListener("storage", ({ key }) => key === settings.stored.key && applySettings());
}

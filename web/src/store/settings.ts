// The player's settings. Only what they changed is stored, so the rest follows the engine and the system.

import type { Settings } from "../engine/index.ts";
import { engine } from "../runtime.ts";
import { Stored } from "./stored.ts";

/** The settings that the page applies by itself. */
export interface Preferences {
  easy: boolean;
  ghost: boolean;
}

const INITIAL = { easy: false, ghost: true, engine: {} as Partial<Settings> };
const stored = new Stored("settings", 1, INITIAL);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Sends "change" once new settings are in force. */
export const settingsEvents = new EventTarget();

function apply(): void {
  engine.configure({ ...engine.defaults, calm: reducedMotion.matches, ...stored.read().engine });
  settingsEvents.dispatchEvent(new Event("change"));
}

export function startSettings(): void {
  apply();
  reducedMotion.addEventListener("change", apply);
}

export function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  const accepted = engine.configure({ [name]: value })[name];
  stored.update((old) => ({ engine: { ...old.engine, [name]: accepted } }));
  settingsEvents.dispatchEvent(new Event("change"));
}

export const preferences = (): Preferences => stored.read();

export function changePreference(name: keyof Preferences, value: boolean): void {
  stored.update(() => ({ [name]: value }));
}

export function resetSettings(): void {
  stored.update(() => INITIAL);
  apply();
}

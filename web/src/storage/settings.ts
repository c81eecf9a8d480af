// The player's settings. Only what they changed is stored, so the rest follows the engine and the system.

import { ACTION_NAMES, type Action, type Difficulty, type Settings } from "#api";
import { type StorageHost, Stored } from "./stored.ts";

/** Up to two physical keys (`KeyboardEvent.code`) for each action. */
export type Bindings = Record<Action, string[]>;
export type EngineSettings = Omit<Settings, "bindings"> & { bindings: Bindings };

/** The settings that the page applies by itself. */
export interface Preferences {
  difficulty: Difficulty;
  ghost: boolean;
}

export const DIFFICULTIES: [Difficulty, string][] = [
  ["easy", "Easier"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];

/** What marks a time or a run. The normal mode goes without saying. */
export const DIFFICULTY_WORDS: Record<Difficulty, string> = { easy: "easier", normal: "", hard: "hard" };
export const modeName = (mode: Difficulty) => DIFFICULTY_WORDS[mode] && `${DIFFICULTY_WORDS[mode]} mode`;

// The mode is two switches, since the first release stored `easy` alone.
const INITIAL = { easy: false, hard: false, ghost: true, engine: {} as Partial<EngineSettings> };

export class SettingsStore {
  readonly stored: Stored<typeof INITIAL>;

  constructor(host: StorageHost) {
    this.stored = new Stored(host, "settings", 1, INITIAL);
  }

  get preferences(): Preferences {
    const { easy, hard, ghost } = this.stored.read();
    return { difficulty: easy ? "easy" : hard ? "hard" : "normal", ghost };
  }

  /** Those of the engine's that the player has changed. */
  get changed(): Partial<EngineSettings> {
    return this.stored.read().engine;
  }

  setDifficulty(difficulty: Difficulty): void {
    this.stored.update(() => ({ easy: difficulty === "easy", hard: difficulty === "hard" }));
  }

  setGhost(ghost: boolean): void {
    this.stored.update(() => ({ ghost }));
  }

  set<Name extends keyof EngineSettings>(name: Name, value: EngineSettings[Name]): void {
    this.stored.update(({ engine }) => ({ engine: { ...engine, [name]: value } }));
  }

  /**
   * Puts a key, or none, in one of an action's slots, and returns the action that had it before.
   * It starts from what is stored, which another tab may have changed.
   */
  bind(defaults: Bindings, action: Action, slot: number, code: string | undefined): Action | undefined {
    const old = { ...defaults, ...this.changed.bindings };
    const bindings = { ...old };
    for (const other of ACTION_NAMES) bindings[other] = old[other].filter((key) => key !== code);
    const keys = Object.assign([...old[action]], { [slot]: code });
    bindings[action] = [...new Set(keys)].filter((key) => key !== undefined);
    this.set("bindings", bindings);
    return ACTION_NAMES.find((other) => other !== action && code && old[other].includes(code));
  }

  reset(): void {
    this.stored.update(() => INITIAL);
  }
}

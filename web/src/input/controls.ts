// The engine's input calls (src/platform/web/input_exports.c), typed.

import { ACTIONS, type Action, type Engine } from "../engine/index.ts";

type Pointer = "mouse" | "touch";

export class Controls {
  readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  get canvas(): HTMLCanvasElement {
    return this.engine.canvas;
  }

  /** Whether the player is in the game, and not in a menu or the editor. */
  get inGame(): boolean {
    return this.engine.screen === "playing" || this.engine.screen === "intro";
  }

  /** How many weapons the player has. */
  get weapons(): number {
    return this.engine.core.call("web_weapons");
  }

  /** Returns whether the key is the game's. */
  key(code: string, down: boolean, repeat: boolean): boolean {
    return Boolean(this.engine.core.call("web_key", code, down, repeat));
  }

  act(pointer: Pointer, action: Action, down: boolean): void {
    this.engine.core.call("web_act", pointer === "touch", ACTIONS.indexOf(action), down);
  }

  /** In degrees, before the player's sensitivity. */
  look(right: number, down: number): void {
    this.engine.core.call("web_look", right, down);
  }

  /** The touch stick, each way from -1 to 1. */
  walk(right: number, forward: number): void {
    this.engine.core.call("web_walk", right, forward);
  }

  /** Skips the intro, or pauses. */
  escape(): void {
    this.engine.core.call("web_escape");
  }

  /** Lets go of everything that is held. */
  release(): void {
    this.engine.core.call("web_release");
  }

  interrupt(): void {
    this.release();
    this.engine.pause();
  }

  /** Says what the player plays with, for the prompts: the label of the key that uses things, or touch. */
  describe(useKey: string, touch: boolean): void {
    this.engine.core.call("web_describe", useKey, touch);
  }

  setHidden(hidden: boolean): void {
    this.engine.core.call("web_set_hidden", hidden);
  }

  noticeGamepad(): void {
    this.engine.core.call("web_gamepad_connected");
  }

  startSound(): void {
    this.engine.core.call("web_start_sound");
  }
}

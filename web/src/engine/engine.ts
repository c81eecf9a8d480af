// The engine as the page sees it: its calls, its events, and the projects that it can read.

import {
  ACTION_NAMES,
  type Action,
  type Api,
  type MapSource,
  type Navigation,
  type OpenResult,
  type PageEvent,
  PageEventType,
  type RunOptions,
  type Screen,
} from "#api";
import type { MapRef } from "../project/project.ts";
import type { Bindings, EngineSettings } from "../storage/settings.ts";
import { Marshaller, type WasmModule } from "./marshal.ts";
import { Mounts } from "./mounts.ts";

/** What the build exports of Emscripten's runtime. */
export interface EngineModule extends WasmModule {
  FS: typeof FS;
  /** There once the sound has started. */
  SDL2: { audioContext: AudioContext };
  /** Called by `send_event` in src/platform/web/main.c. */
  onEvent(address: number): void;
}

interface EngineEvents {
  screen: Screen;
  /** A gamepad asks to move through a menu. Its Start button pauses and resumes by itself. */
  navigate: Navigation;
  frame: undefined;
  /** What `api.ownSound` says may have changed. */
  sound: undefined;
  /** A checkpoint was set, or a restart has dropped it. */
  checkpoint: undefined;
  /** A frame has stepped a game together, so there may be packets to send. */
  together: undefined;
  /** The engine is dead, for this reason. */
  stopped: string;
}

export class Engine {
  /** All of src/platform/web/api.h. Each call is synchronous, and throws OutOfMemory if memory runs out. */
  readonly api: Api;
  readonly mounts: Mounts;
  screen: Screen = "menu";
  settings: EngineSettings;
  private readonly events = new EventTarget();
  private stopped = false;

  /** Put the canvas in any element and give it any size with CSS; the picture follows. */
  constructor(
    module: EngineModule,
    readonly canvas: HTMLCanvasElement,
  ) {
    const marshaller = new Marshaller(module, (error) => this.stop(error));
    // The main loop and the sound device enter C by themselves.
    addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && this.stop(error));
    module.onEvent = (address) => this.receive(marshaller.read(PageEventType, address) as PageEvent);
    this.api = marshaller.bind();
    this.api.start();
    this.mounts = new Mounts(this.api, module.FS);
    this.settings = this.configure({});
  }

  /** Whether the player is in the game, and not in a menu or the editor. */
  get inGame(): boolean {
    return this.screen === "playing" || this.screen === "intro";
  }

  /** Returns a function that stops listening. */
  on<Name extends keyof EngineEvents>(name: Name, listener: (value: EngineEvents[Name]) => void): () => void {
    const handle = (event: Event) => listener((event as CustomEvent).detail);
    this.events.addEventListener(name, handle);
    return () => this.events.removeEventListener(name, handle);
  }

  /** `source` is the map's, from `mounts`. */
  open(map: MapRef, source: MapSource, options: Partial<RunOptions>): OpenResult {
    const none = new Uint8Array();
    const {
      screen = "playing",
      difficulty = "normal",
      watch = none,
      start = null,
      entry = none,
      checkpoint = none,
    } = options;
    const result = this.api.open(source, { screen, difficulty, watch, start, entry, checkpoint });
    if (result.ok) this.mounts.pinned = map.project;
    return result;
  }

  /** Returns the settings now in force: numbers are clamped, and a key that is bound leaves its old action. */
  configure({ bindings, ...values }: Partial<EngineSettings>): EngineSettings {
    const keys = Object.entries(bindings ?? {}).map(([action, codes]) => [action, codes.join(" ")]);
    this.api.setSettings([...Object.entries(values), ...keys].map(([name, value]) => `${name} = ${value}`));
    const now = this.api.settings();
    const byAction = ACTION_NAMES.map((action, i): [Action, string[]] => [
      action,
      now.bindings.keys[i].filter(Boolean),
    ]);
    this.settings = { ...now, bindings: Object.fromEntries(byAction) as Bindings };
    return this.settings;
  }

  /** Listeners run once C has returned, so they may call it. */
  private emit<Name extends keyof EngineEvents>(name: Name, detail: EngineEvents[Name]): void {
    queueMicrotask(() => this.events.dispatchEvent(new CustomEvent(name, { detail })));
  }

  private receive({ kind, screen, navigation }: PageEvent): void {
    if (kind === "screen") this.screen = screen;
    this.emit(kind, kind === "screen" ? screen : kind === "navigate" ? navigation : undefined);
  }

  private stop(error: unknown): void {
    if (!this.stopped) this.emit("stopped", String(error));
    this.stopped = true;
  }
}

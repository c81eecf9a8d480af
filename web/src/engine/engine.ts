// The engine as the page sees it. Every call is synchronous; one that runs out of memory throws OutOfMemory.

import { type Argument, Core, type EngineModule } from "./core.ts";
import { Project } from "./project.ts";
import type {
  EngineEvents,
  Extras,
  GenerateOptions,
  MapSource,
  Opened,
  OpenOptions,
  Place,
  Plan,
  Ray,
  Report,
  Run,
  Settings,
  State,
} from "./types.ts";

const NO_EXTRAS: Extras = { weapon: false, sky: false, music: false };

/** A map as C takes it: `WebProject *project, const char *path, const char *text, size_t length`. */
export function mapArguments({ project, path, text }: MapSource): Argument[] {
  return [project.handle, path, ...(text === undefined ? [null, 0] : [new TextEncoder().encode(text)])];
}

export class Engine {
  /** Put it in any element and give it any size with CSS; the picture follows. */
  readonly canvas: HTMLCanvasElement;
  /** For calling C that this class does not cover. */
  readonly core: Core;
  /** The built-in game: its maps are "maps/NAME.cub". */
  readonly builtIn: Project;
  readonly defaults: Settings;
  readonly #events = new EventTarget();
  #settings: Settings;
  #projects = 0;
  #open: { source: MapSource; options: OpenOptions } | null = null;

  constructor(module: EngineModule, canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    this.core = new Core(module, (error) => this.emit("stopped", String(error)));
    this.builtIn = new Project(this.core, "", []);
    this.defaults = this.#settings = this.core.json("web_settings");
  }

  /** Returns a function that stops listening. */
  on<Name extends keyof EngineEvents>(name: Name, listener: (value: EngineEvents[Name]) => void): () => void {
    const handle = (event: Event) => listener((event as CustomEvent).detail);
    this.#events.addEventListener(name, handle);
    return () => this.#events.removeEventListener(name, handle);
  }

  /** Listeners run once C has returned, so they may call it. */
  emit<Name extends keyof EngineEvents>(name: Name, detail: EngineEvents[Name]): void {
    queueMicrotask(() => this.#events.dispatchEvent(new CustomEvent(name, { detail })));
  }

  createProject(names: Iterable<string> = []): Project {
    return new Project(this.core, `/projects/${++this.#projects}`, names);
  }

  /** The project's files that a map uses, and the built-in ones. Only the map itself need have been written. */
  needs(source: MapSource, extras = NO_EXTRAS): { project: string[]; builtIn: string[] } {
    return this.core.json("web_map_needs", ...mapArguments(source), extras.weapon, extras.sky, extras.music);
  }

  /** With `strict`, the diagnostics include what only the 42 subject forbids. */
  report(source: MapSource, strict = false): Report {
    return this.core.json("web_map_report", ...mapArguments(source), strict);
  }

  plan(source: MapSource): Plan {
    const bytes = this.core.bytes("web_map_plan", ...mapArguments(source));
    const [width, height] = new Int32Array(bytes.buffer, 0, 2);
    return { width, height, cells: bytes.subarray(8) };
  }

  /** The map's text with its gaps closed. */
  mend(source: MapSource): string {
    return this.core.text("web_map_mend", ...mapArguments(source));
  }

  /** The map's text with a legend line added, such as `DEF x wall` for "x" and "wall". */
  define(source: MapSource, symbol: string, meaning: string): string {
    return this.core.text("web_map_define", ...mapArguments(source), symbol, meaning);
  }

  /** A view of a map, or null if it cannot be played. The running game is not disturbed. */
  picture(source: MapSource, width: number, height: number): ImageData | null {
    const bytes = this.core.bytes("web_map_picture", ...mapArguments(source), width, height);
    return bytes.length ? new ImageData(new Uint8ClampedArray(bytes.buffer), width, height) : null;
  }

  /** A new map's text. */
  generate({ seed, width, height, theme }: GenerateOptions): string {
    return this.core.text("web_generate", seed, width, height, theme);
  }

  open(source: MapSource, options: OpenOptions = {}): Opened {
    return this.#load(source, options, false);
  }

  /** The map that is open, if any. */
  get source(): MapSource | null {
    return this.#open?.source ?? null;
  }

  /** Reads the open map again, with other extras or files that have arrived since, and carries the run on. */
  reload(extras?: Extras): Opened | null {
    if (!this.#open) return null;
    const { source, options } = this.#open;
    return this.#load(source, { extras: extras ?? options.extras }, true);
  }

  pause(): void {
    this.core.call("web_pause");
  }

  /** Plays on from the pause menu or the editor, or skips the intro. */
  resume(): void {
    this.core.call("web_resume");
  }

  /** Starts the open map again, against `ghost` if given and else the same one as before. */
  retry(ghost?: Uint8Array): void {
    this.core.call("web_retry", ghost ?? new Uint8Array());
  }

  /** Closes the map and shows the "menu" screen. */
  quit(): void {
    this.core.call("web_quit");
    this.#open = null;
  }

  /** Puts the player there if the place is free. The run is no longer recorded. */
  place({ x, y, angle }: Place): boolean {
    return Boolean(this.core.call("web_place", x, y, angle));
  }

  state(): State {
    return this.core.json("web_state");
  }

  run(): Run | null {
    return this.core.json("web_run");
  }

  /** The run so far as a .cubrec file; null if it did not begin at the map's start. */
  recording(): Uint8Array<ArrayBuffer> | null {
    const bytes = this.core.bytes("web_recording");
    return bytes.length ? bytes : null;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** Returns the settings now in force: numbers are clamped, and a key that is bound leaves its old action. */
  configure({ bindings, ...values }: Partial<Omit<Settings, "bindings">> & Rebinding): Settings {
    for (const [name, value] of Object.entries(values)) this.core.call("web_set", name, String(value));
    for (const [action, keys] of Object.entries(bindings ?? {}))
      this.core.call("web_set", action, keys.join(" "));
    this.#settings = this.core.json("web_settings");
    return this.#settings;
  }

  /** The ray through the picture at `across`, from 0 at its left edge to 1 at its right. */
  inspect(across: number): Ray | null {
    return this.core.json("web_inspect", across);
  }

  /** Where `count` rays across the picture end, as x, y pairs. */
  fan(count: number): Float32Array {
    return new Float32Array(this.core.bytes("web_fan", count).buffer);
  }

  #load(source: MapSource, options: OpenOptions, carryOn: boolean): Opened {
    const { screen = "playing", extras = NO_EXTRAS, easy = false, ghost, watch } = options;
    const start = options.start === "keep" ? this.#open && this.state() : options.start;
    const opened = this.core.json<Opened>(
      "web_open",
      ...mapArguments(source),
      ...[extras.weapon, extras.sky, extras.music],
      ...[carryOn, screen, easy],
      ...[watch ?? ghost ?? new Uint8Array(), Boolean(watch)],
      ...[Boolean(start), start?.x ?? 0, start?.y ?? 0, start?.angle ?? 0],
    );
    if (opened.ok) this.#open = { source, options };
    return opened;
  }
}

interface Rebinding {
  bindings?: Partial<Settings["bindings"]>;
}

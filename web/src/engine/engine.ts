// The engine as the page sees it. Every call is synchronous; one that runs out of memory throws OutOfMemory.

import { BUILTIN_ROOT, BuiltinFiles, builtinPaths } from "../builtin/index.ts";
import { type Argument, Core, type EngineModule, OutOfMemory } from "./core.ts";
import { Project } from "./project.ts";
import {
  type BenchResult,
  type EngineEvents,
  type Extras,
  type GenerateOptions,
  type MapSource,
  NAVIGATIONS,
  type Opened,
  type OpenOptions,
  type Place,
  type Plan,
  type Ray,
  type Report,
  type Run,
  SCREENS,
  type Screen,
  type Settings,
  type State,
  THEMES,
} from "./types.ts";

const NO_EXTRAS: Extras = { weapon: false, sky: false, music: false };

/** The editor makes several calls with each text, which may run to megabytes. */
const encoded = new WeakMap<MapSource, Uint8Array>();

/** A map as C takes it: `WebProject *project, const char *path, const char *text, size_t length`. */
export function mapArguments(source: MapSource): Argument[] {
  const { project, path, text } = source;
  if (text === undefined) return [project.handle, path, null, 0];
  const bytes = encoded.get(source) ?? new TextEncoder().encode(text);
  encoded.set(source, bytes);
  return [project.handle, path, bytes];
}

function extrasArguments({ weapon, sky, music }: Extras): Argument[] {
  return [weapon, sky, music];
}

export class Engine {
  /** Put it in any element and give it any size with CSS; the picture follows. */
  readonly canvas: HTMLCanvasElement;
  /** For calling C that this class does not cover. */
  readonly core: Core;
  /** The built-in game: its maps are "maps/NAME.cub". */
  readonly builtIn: Project;
  /** Built-in files are empty until `ensure` has fetched them. */
  readonly files: BuiltinFiles;
  readonly defaults: Settings;
  readonly #events = new EventTarget();
  #settings: Settings;
  #screen: Screen = "menu";
  #stopped = false;
  #projects = 0;
  #open: MapSource | null = null;

  constructor(module: EngineModule, canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    this.core = new Core(module, (error) => this.#stop(error));
    // The main loop and the sound device enter C by themselves.
    addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && this.#stop(error));
    module.onNews = (news, value) => this.#hear(news, value);
    if (!this.core.call("web_start"))
      throw new Error("The game could not start: there is not enough memory.");
    this.files = new BuiltinFiles(module.FS);
    this.builtIn = new Project(this.core, BUILTIN_ROOT, builtinPaths);
    this.defaults = this.#settings = this.configure({});
  }

  /** Returns a function that stops listening. */
  on<Name extends keyof EngineEvents>(name: Name, listener: (value: EngineEvents[Name]) => void): () => void {
    const handle = (event: Event) => listener((event as CustomEvent).detail);
    this.#events.addEventListener(name, handle);
    return () => this.#events.removeEventListener(name, handle);
  }

  createProject(names: Iterable<string> = []): Project {
    return new Project(this.core, `/projects/${++this.#projects}`, names);
  }

  /** The project's files that a map uses, and the built-in ones. Only the map itself need have been written. */
  needs(source: MapSource, extras = NO_EXTRAS): { project: string[]; builtIn: string[] } {
    const { files } = this.#report(source, extras, true, false);
    const within = (project: Project) => files.flatMap((file) => project.nameOf(file) ?? []);
    return {
      project: source.project === this.builtIn ? [] : within(source.project),
      builtIn: within(this.builtIn),
    };
  }

  /** What only the 42 subject forbids is a note, or with `strict` an error. */
  report(source: MapSource, strict = false): Report {
    return this.#report(source, NO_EXTRAS, false, strict);
  }

  plan(source: MapSource): Plan {
    const bytes = this.core.bytes("web_map_plan", ...mapArguments(source));
    const [width, height] = new Int32Array(bytes.buffer, 0, 2);
    return { width, height, cells: bytes.subarray(8) };
  }

  /** A map's file with its gaps closed. Like `define`, it keeps the other bytes, whatever their encoding. */
  mend(file: Uint8Array): Uint8Array<ArrayBuffer> {
    return this.core.bytes("web_mend", file);
  }

  /** A map's file with a legend line added, such as `DEF x wall` for "x" and "wall". Empty if it takes none. */
  define(file: Uint8Array, symbol: string, meaning: string): Uint8Array<ArrayBuffer> {
    return this.core.bytes("web_define", file, symbol, meaning);
  }

  /** A view of a map, or null if it cannot be played. The running game is not disturbed. */
  picture(source: MapSource, width: number, height: number): ImageData | null {
    const bytes = this.core.bytes("web_map_picture", ...mapArguments(source), width, height);
    return bytes.length ? new ImageData(new Uint8ClampedArray(bytes.buffer), width, height) : null;
  }

  /** A new map's text. A size out of range throws a RangeError that is fit to show. */
  generate({ seed, width, height, theme }: GenerateOptions): string {
    const recipe = [width, height, THEMES.indexOf(theme)];
    const problem = this.core.text("web_generate_problem", ...recipe);
    if (problem) throw new RangeError(problem);
    return this.core.text("web_generate", seed, ...recipe);
  }

  open(source: MapSource, options: OpenOptions = {}): Opened {
    return this.#load(source, options, false);
  }

  /** The map that is open, if any. */
  get source(): MapSource | null {
    return this.#open;
  }

  /** Reads the open map again, with other extras or files that have arrived since, and carries the run on. */
  reload(extras?: Extras): Opened | null {
    if (!this.#open) return null;
    return this.#load(this.#open, { extras: extras ?? this.run()?.extras }, true);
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
    if (!this.core.call("web_retry")) throw new OutOfMemory();
    if (ghost) this.race(ghost);
  }

  /** Gives the run under way a recording to race against, or none. Returns why it does not fit, or null. */
  race(ghost: Uint8Array | null): string | null {
    return this.core.text("web_race", ghost ?? new Uint8Array()) || null;
  }

  /** Closes the map and shows the "menu" screen. */
  quit(): void {
    this.core.call("web_quit");
  }

  /** Puts the player in the nearest free place. The run is no longer recorded. */
  place({ x, y, angle }: Place): boolean {
    return Boolean(this.core.call("web_place", x, y, angle));
  }

  get screen(): Screen {
    return this.#screen;
  }

  state(): State {
    return {
      map: this.#open?.path.split("/").at(-1) ?? "",
      ...this.core.json<Omit<State, "map">>("web_state"),
    };
  }

  run(): Run | null {
    if (!this.#open) return null;
    const run = this.core.json<Run>("web_run");
    return { ...run, next: run.next && this.#open.project.nameOf(run.next) };
  }

  /** The run so far as a .cubrec file; null if it did not begin at the map's start. */
  recording(): Uint8Array<ArrayBuffer> | null {
    const bytes = this.core.bytes("web_recording");
    return bytes.length ? bytes : null;
  }

  /** Those that a recording was made with, and that its map needs to watch or race it; null if it is damaged. */
  extrasOf(recording: Uint8Array): Extras | null {
    return this.core.json("web_recording_extras", recording);
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** Returns the settings now in force: numbers are clamped, and a key that is bound leaves its old action. */
  configure({ bindings, ...values }: Partial<Omit<Settings, "bindings">> & Rebinding): Settings {
    const keys = Object.entries(bindings ?? {}).map(([action, codes]) => [action, codes.join(" ")]);
    const lines = [...Object.entries(values), ...keys].map(([name, value]) => `${name} = ${value}`);
    this.#settings = this.core.json("web_configure", lines.join("\n"));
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

  /** Times one of the benchmark's scenes in one look; null past the last. The built-in art must have arrived. */
  bench(index: number, width: number, height: number): BenchResult | null {
    return this.core.json("web_bench", this.builtIn.handle, index, width, height);
  }

  #report(source: MapSource, extras: Extras, namesOnly: boolean, strict: boolean): Report {
    return this.core.json(
      "web_map_report",
      ...mapArguments(source),
      ...extrasArguments(extras),
      namesOnly,
      strict,
    );
  }

  /** Listeners run once C has returned, so they may call it. */
  #emit<Name extends keyof EngineEvents>(name: Name, detail: EngineEvents[Name]): void {
    queueMicrotask(() => this.#events.dispatchEvent(new CustomEvent(name, { detail })));
  }

  #hear(news: number, value: number): void {
    const name = (["screen", "navigate", "frame"] as const)[news];
    if (name === "screen") this.#screen = SCREENS[value];
    if (this.#screen === "menu") this.#open = null;
    this.#emit(name, { screen: this.#screen, navigate: NAVIGATIONS[value - 1], frame: value }[name]);
  }

  #stop(error: unknown): void {
    if (!this.#stopped) this.#emit("stopped", String(error));
    this.#stopped = true;
  }

  #load(source: MapSource, options: OpenOptions, carryOn: boolean): Opened {
    const { screen = "playing", extras = NO_EXTRAS, easy = false, ghost, watch } = options;
    const start = options.start === "keep" ? this.#open && this.state() : options.start;
    const opened = this.core.json<Opened>(
      "web_open",
      ...mapArguments(source),
      ...extrasArguments(extras),
      ...[carryOn, SCREENS.indexOf(screen), easy],
      watch ?? new Uint8Array(),
      ...[Boolean(start), start?.x ?? 0, start?.y ?? 0, start?.angle ?? 0],
    );
    if (!opened.ok) return opened;
    this.#open = source;
    return ghost ? { ...opened, problem: this.race(ghost) } : opened;
  }
}

interface Rebinding {
  bindings?: Partial<Settings["bindings"]>;
}

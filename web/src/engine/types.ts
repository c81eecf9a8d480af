// The values that cross between the page and the engine.

import type { Project } from "./project.ts";

/** In the order of Screen in src/app/app.h. */
export const SCREENS = ["menu", "intro", "playing", "paused", "won", "lost", "editor"] as const;
export type Screen = (typeof SCREENS)[number];

/** In cells from the grid's top left corner, and degrees clockwise from north. */
export interface Place {
  x: number;
  y: number;
  angle: number;
}

export interface State extends Place {
  screen: Screen;
  /** The open map's file name, or "". */
  map: string;
  tick: number;
  frames: number;
  pitch: number;
  health: number;
  ammo: number;
  /** Shots fired in this run. */
  shots: number;
  wholeMap: boolean;
  /** A recording is playing in place of the player. */
  watching: boolean;
  /** The picture's size in pixels, which is less than the canvas's at a lowered resolution. */
  width: number;
  height: number;
  /** Horizontal, in degrees, as drawn. */
  fov: number;
  webgl: boolean;
  /** The engine's wasm memory, in bytes. */
  memory: number;
  /** Racing against a recording. */
  racing: boolean;
}

/** A map file in a project. With `text`, it is read as if the file held that. */
export interface MapSource {
  readonly project: Project;
  readonly path: string;
  readonly text?: string;
}

export interface Diagnostic {
  severity: "error" | "warning" | "note";
  line: number;
  column: number;
  length: number;
  message: string;
  kind: string;
  /** It breaks the strict rules. */
  strict: boolean;
  /** The line, or the part of a long one that starts at `source_column`. */
  source: string;
  source_column: number;
}

/** What `cubcast check --json` prints for a map: see src/map/report.h. Files are paths in the engine. */
export interface Report {
  file: string;
  name: string | null;
  playable: boolean;
  strict: boolean;
  width: number;
  height: number;
  spawn: { line: number; facing: "N" | "S" | "E" | "W"; x: number; y: number } | null;
  floor: [number, number, number] | null;
  textures: Record<"NO" | "SO" | "WE" | "EA", string | null>;
  files: string[];
  /** As the map spells them. */
  missing: string[];
  next: string | null;
  par: number;
  unknown: { symbol: string; count: number; line: number }[];
  /** The path holds the cells where the way out starts, turns and ends. */
  leak: { line: number; column: number; path: Pair[] } | null;
  diagnostics: Diagnostic[];
}

/** In the order of TileKind in src/map/map.h. */
export const TILE_KINDS = [
  "outside",
  "floor",
  "wall",
  "grate",
  "window",
  "door",
  "secret",
  "exit",
  "decor",
  "item",
  "enemy",
  "marker",
] as const;

/** A map from above. */
export interface Plan {
  width: number;
  height: number;
  /** Indexes into TILE_KINDS, row by row. */
  cells: Uint8Array;
}

/** What a player can switch on for a map that has none of its own. */
export interface Extras {
  weapon: boolean;
  sky: boolean;
  music: boolean;
}

export interface OpenOptions {
  /** "playing" by default. An "intro" is skipped where the map has no story; the "editor" takes any map with a grid. */
  screen?: "intro" | "playing" | "paused" | "editor";
  extras?: Extras;
  easy?: boolean;
  /** A recording to race against. */
  ghost?: Uint8Array;
  /** A recording to watch in place of playing. */
  watch?: Uint8Array;
  /** "keep" stays where the player is. A place that is not free gives way to the nearest that is. */
  start?: Place | "keep";
}

export interface Opened {
  /** If false, whatever was running is untouched. */
  ok: boolean;
  report: Report;
  /** What is wrong other than the map's text: no memory, or a recording that does not fit. A bad ghost is left out. */
  problem: string | null;
}

/** The open map and how the run through it stands. */
export interface Run {
  /** The map's NAME. */
  title: string | null;
  /** The map's NEXT, as a path in the same project. */
  next: string | null;
  outcome: "playing" | "won" | "lost";
  ticks: number;
  seconds: number;
  /** In seconds; 0 for none. */
  par: number;
  secretsFound: number;
  secrets: number;
  easy: boolean;
  watching: boolean;
  /** Of all in the map that bears on play, in hexadecimal: best times belong to this. */
  mapHash: string;
  /** Which extras are on, and which would change anything on this map. */
  extras: Extras;
  offers: Extras;
}

export const ACTIONS = [
  "forward",
  "back",
  "left",
  "right",
  "turnLeft",
  "turnRight",
  "lookUp",
  "lookDown",
  "sneak",
  "use",
  "fire",
  "switch",
  "map",
  "pause",
] as const;
export type Action = (typeof ACTIONS)[number];

/** Up to two physical keys (`KeyboardEvent.code`) for each action. */
export type Bindings = Record<Action, string[]>;

export interface Settings {
  /** Horizontal degrees in a 16:9 window, from 50 to 110. */
  fov: number;
  /** The share of the canvas's pixels a side, from 0.25 to 1; 0 is automatic. */
  resolution: number;
  smooth: boolean;
  minimap: boolean;
  frameTime: boolean;
  /** From 0 to 1. */
  musicVolume: number;
  effectsVolume: number;
  muted: boolean;
  soundCues: boolean;
  /** Reduced motion: no sway, bob or flashes. */
  calm: boolean;
  /** From 0.1 to 5. */
  sensitivity: number;
  invert: boolean;
  rawMouse: boolean;
  bindings: Bindings;
}

/** In the order of Navigation in src/platform/gamepad.h. */
export const NAVIGATIONS = ["up", "down", "left", "right", "accept", "back"] as const;
export type Navigation = (typeof NAVIGATIONS)[number];

export interface EngineEvents {
  screen: Screen;
  /** A gamepad asks to move through a menu. Its Start button pauses and resumes by itself. */
  navigate: Navigation;
  /** A picture was drawn; the value is the count so far. */
  frame: number;
  /** The engine is dead, for this reason. Load another, with a fresh canvas. */
  stopped: string;
}

/** In the order of Theme in src/generator/generator.h. */
export const THEMES = ["campus", "medina", "maze"] as const;

export interface GenerateOptions {
  seed: number;
  width: number;
  height: number;
  theme: (typeof THEMES)[number];
}

type Pair = [x: number, y: number];

/** RayReport of src/render/inspect.h. */
export interface Ray {
  direction: Pair;
  deltas: Pair;
  /** The first of `stepCount`. */
  steps: { cell: Pair; axis: "x" | "y"; sides: Pair }[];
  stepCount: number;
  hit: Pair;
  distance: number;
  textureColumn: number;
  textureWidth: number;
  wallHeight: number;
}

/** What `cubcast bench --json` prints, in milliseconds. */
export interface BenchResult {
  map: string;
  size: string;
  look: "classic" | "full";
  ms: number;
  worst_ms: number;
  textbook_ms: number;
  fill_ms: number;
}

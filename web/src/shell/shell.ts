// What the page offers to the parts that load on demand, and what it asks of them.

import type { Bytes, MapRef, Project } from "../project/project.ts";

export interface PlayOptions {
  /** Opens with the map's title sequence. */
  intro?: boolean;
  /** A recording to race against, or to watch. */
  run?: { recording: Bytes; mode: "race" | "watch" };
  /** Starts somewhere else than the map says: cells, and degrees clockwise from north. */
  at?: { x: number; y: number; angle: number };
  /** Takes the place of "Quit" in the menus. */
  exit?: { label: string; run(): unknown };
}

/** Something that fills the window in place of the front door. */
export interface Page {
  /** A `main` element with an `h1`. */
  element: HTMLElement;
  /** Called when anything else takes the window. */
  leave?(): void;
  /** Takes files that are dropped on this page, in place of opening them. */
  drop?(files: Project): unknown;
}

export interface Shell {
  /** Holds the canvas and fills its parent. A page may adopt it; the shell takes it back when the page leaves. */
  readonly stage: HTMLElement;
  /** Resolves with false, having shown why, if the map cannot be played; the running game is then untouched. */
  play(map: MapRef, options?: PlayOptions): Promise<boolean>;
  /** Plays the named map or the only one, or else lists the project's maps. */
  open(project: Project, path?: string, options?: PlayOptions): Promise<void>;
  /** Ends the game, and shows this page. */
  show(page: Page): void;
  /** Ends the game, and shows the front door. */
  home(): void;
  /** Closes the menus and goes on playing. */
  resume(): void;
}

export interface Features {
  /** Fills the front door's "My maps" section; called once, after the engine has started. */
  library(shell: Shell, element: HTMLElement): Promise<unknown>;
  /** "Make a map" on the front door, with no map; "Edit" elsewhere. */
  edit(shell: Shell, map?: MapRef, line?: number): Promise<unknown>;
  /** "Share" in the pause menu; "Share this run" after a win. */
  share(map: MapRef, recording?: Bytes): Promise<unknown>;
  /** "See how it works" in the pause menu; also called with false when the game ends. */
  explain(shell: Shell, on: boolean): Promise<unknown>;
  /** Called when the address has a fragment or `?url=`: at the start, and when a link is opened in this tab. */
  followLink(shell: Shell): Promise<unknown>;
  /** Called when a project has been dropped or made, and whenever the shell has changed its files. */
  keep(project: Project): Promise<unknown>;
}

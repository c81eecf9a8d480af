// How the parts of the page reach one another. They import this interface, and never each other's entry points.

import type { Difficulty, Extras, RunSummary, Screen, Viewpoint } from "#api";
import type { Bytes } from "../base/bytes.ts";
import type { Files, MapRef, Project } from "../project/project.ts";
import type { Checkpoint, SavedGame } from "../storage/saved-games.ts";
import type { Child } from "../ui/dom.ts";

/** What makes a run this player's part in a game of several. */
export interface Round {
  extras: Extras;
  difficulty: Difficulty;
  /** Aborted once the round is no longer to be entered. */
  signal: AbortSignal;
  /** Called as soon as the map is open. */
  enter(): void;
  /** Takes the place of the pause menu and of the result. */
  menu(run: RunSummary, screen: Screen): { title: string; body: Child };
}

/** The players whom this one is hosting or has joined, in the lobby or in a round. */
export interface Gathering {
  /** Is asked before something is played alone, and resolves with whether that may go ahead. */
  allowsAlone(project: Project, path?: string): Promise<boolean>;
  leave(): void;
}

export interface PlayOptions {
  /** Opens with the map's title sequence. */
  intro?: boolean;
  /** That may be the whole game's, from game.cubcast or a guess. */
  opensGame?: boolean;
  /** A recording to race against, or to watch. */
  run?: { recording: Bytes; mode: "race" | "watch" };
  /** The loadout that the player brings from the last level. */
  entry?: Bytes;
  /** Starts there, unless the map has changed since. */
  checkpoint?: Checkpoint;
  /** Where progress is kept, if the map is played as part of its game. */
  saved?: SavedGame;
  /** Starts somewhere else than the map says. */
  at?: Viewpoint;
  /** Takes the place of "Quit" in the menus. */
  exit?: { label: string; run(): unknown };
  /** It is the editor's test run, so a repair is made to the map itself, where it can be undone. */
  isTestRun?: boolean;
  round?: Round;
}

/** A project that the user is looking at, and that dropped files may belong to. */
export interface OpenProject {
  project: Project;
  /** The map, unless all of them are showing. */
  path?: string;
  /** With which its maps are played. */
  options: PlayOptions;
}

/** Something that fills the window in place of the home page. */
export interface Page {
  /** A `main` element with an `h1`. */
  element: HTMLElement;
  showing?: OpenProject;
  /** Called when anything else takes the window. */
  leave?(): void;
  /** Takes the dropped files that stand for none of its project's. */
  addFiles?(files: Files): Promise<void>;
}

/** The parts that load on demand; features.ts says where each is. */
export interface Features {
  showReport(map: MapRef, options: PlayOptions): Promise<void>;
  /** Plays the best of several maps, or else lists them. */
  playBestMap(project: Project): Promise<void>;
  /** "Your game's art", with this map's first. Resolves once it is closed, with whether anything changed. */
  showArt(project: Project, path?: string): Promise<boolean>;
  /** With no map, begins a new one. */
  edit(map?: MapRef, line?: number): Promise<void>;
  share(map: MapRef, recording?: Bytes): Promise<void>;
  /** Of the run that has just been won. */
  shareResult(map: MapRef, run: RunSummary): Promise<void>;
  /** Offers the game as a zip for itch.io or any static host. */
  publish(project: Project): Promise<void>;
  /** Shows the lobby, as its host unless this player is in one already. */
  playTogether(): Promise<void>;
  /** Follows an invite link. */
  join(fragment: string): Promise<void>;
  showBadge(): Promise<void>;
  /** "Images to XPM". */
  showConverter(): Promise<void>;
  showSettings(): Promise<void>;
  /** Shows or hides "See how it works". */
  explain(on: boolean): Promise<void>;
}

export interface Shell extends Features {
  gathering?: Gathering;
  /** Resolves with false, having shown why, if the map cannot be played; the running game is then untouched. */
  play(map: MapRef, options?: PlayOptions): Promise<boolean>;
  /** Plays the project as a game, from its only map or its best. */
  open(project: Project): Promise<void>;
  /** Ends the game, and shows this page. */
  show(page: Page): void;
  /** Ends the game, and shows the home page. */
  home(): void;
  /** Closes the menus and goes on playing. */
  resume(): void;
  /** The one that is played or shown, and then the one whose map was last refused. */
  openProjects(): OpenProject[];
}

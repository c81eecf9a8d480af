// How far the player has come in each game: the levels reached, the loadout at each, and the last checkpoint.
// Loadouts and checkpoints are the engine's saves, which carry a version of their own.

import type { Extras } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { type StorageHost, Stored } from "./stored.ts";

/** What tells one game from another, though either may be edited. */
export interface GameIdentity {
  title: string;
  /** A checksum of each level's text. */
  marks: number[];
  /** Its key in My maps, once it has one. */
  readonly libraryId?: string;
}

export interface Checkpoint {
  save: Bytes;
  /** It fits only the map as that was played. */
  extras: Extras;
}

export interface GameProgress {
  /** The loadout at each level, by its path, in the order in which they were reached. */
  reached: Map<string, Bytes>;
  /** The level to go on with; none once the game is won. */
  current?: string;
  checkpoint?: Checkpoint;
}

interface StoredGame extends GameIdentity {
  id: string;
  isHard?: boolean;
  reached: [level: string, loadout: string][];
  current?: string;
  checkpoint?: { save: string; extras: Extras };
}

/** Past so many games, the one that was played longest ago is forgotten. */
const GAME_LIMIT = 100;

const toBase64 = (bytes: Bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text: string) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** My maps knows which is which. Elsewhere, a game keeps its title and at least half of its levels. */
function isSameGame(a: GameIdentity, b: GameIdentity): boolean {
  if (a.libraryId && b.libraryId) return a.libraryId === b.libraryId;
  const kept = a.marks.filter((mark) => b.marks.includes(mark)).length;
  return a.title === b.title && 2 * kept >= a.marks.length;
}

/** The progress of one game. */
export class SavedGame {
  private readonly stored: Stored<{ games: StoredGame[] }>;
  /** By `isHard`. */
  private readonly ids = new Map<boolean, string | undefined>();

  /** A host with a prefix is that of one game, so whatever it has stored is this game's. */
  constructor(
    private readonly host: StorageHost,
    private readonly identity: GameIdentity,
  ) {
    this.stored = storeOf(host);
  }

  /** Undefined unless going on differs from beginning anew. */
  read(): GameProgress | undefined {
    try {
      const { reached, current, checkpoint } = this.find() ?? { reached: [] };
      if (reached.length < 2 && !checkpoint) return undefined;
      return {
        reached: new Map(reached.map(([level, loadout]) => [level, fromBase64(loadout)])),
        current,
        checkpoint: checkpoint && { ...checkpoint, save: fromBase64(checkpoint.save) },
      };
    } catch {
      return undefined; // it is damaged, and the next change replaces it
    }
  }

  reach(level: string, loadout: Bytes = new Uint8Array(), checkpoint?: Checkpoint): void {
    this.write({
      reached: [...new Map(this.find()?.reached).set(level, toBase64(loadout))],
      current: level,
      checkpoint: checkpoint && { ...checkpoint, save: toBase64(checkpoint.save) },
    });
  }

  finish(): void {
    this.write({ reached: this.find()?.reached ?? [] });
  }

  clear(): void {
    this.write({ reached: [] });
  }

  private get isHard(): boolean {
    return this.host.isHard?.() ?? false;
  }

  private get id(): string | undefined {
    return this.ids.get(this.isHard);
  }

  private set id(id: string | undefined) {
    this.ids.set(this.isHard, id);
  }

  private games(): StoredGame[] {
    const { games } = this.stored.read();
    const isWhole = (game?: StoredGame) =>
      Array.isArray(game?.marks) && Array.isArray(game.reached) && game.reached.every(Array.isArray);
    return Array.isArray(games) ? games.filter(isWhole) : [];
  }

  private find(): StoredGame | undefined {
    const games = this.games().filter((game) => Boolean(game.isHard) === this.isHard);
    const { libraryId } = this.identity;
    const found =
      games.find((game) => this.host.prefix || game.id === this.id) ??
      games.find((game) => libraryId && game.libraryId === libraryId) ??
      (this.id ? undefined : games.find((game) => isSameGame(game, this.identity)));
    this.id ??= found?.id;
    return found;
  }

  private write(progress: Pick<StoredGame, "reached" | "current" | "checkpoint">): void {
    const earlier = this.find();
    this.id ??= Math.random().toString(36).slice(2);
    const { title, marks, libraryId = earlier?.libraryId } = this.identity;
    const others = this.games().filter(({ id }) => id !== earlier?.id);
    const games = [
      { id: this.id, isHard: this.isHard, title, marks, libraryId, ...progress },
      ...others,
    ].slice(0, GAME_LIMIT);
    this.stored.update(() => ({ games }));
  }
}

const stores = new WeakMap<StorageHost, Stored<{ games: StoredGame[] }>>();

/** One for each host, since it stands in for storage that is blocked. */
function storeOf(host: StorageHost) {
  const store = stores.get(host) ?? new Stored(host, "saves", 1, { games: [] });
  stores.set(host, store);
  return store;
}

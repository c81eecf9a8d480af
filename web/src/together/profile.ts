// Who this player is: the name and colour that the others see, and the token that the host knows them by.

import type { Profile } from "#api";
import { type StorageHost, Stored } from "../storage/stored.ts";
import { hostId, isSecret, newSecret, type Secret } from "./invite.ts";

export const NAME_LENGTH = 16;

const MOODS = [
  "Bold",
  "Brisk",
  "Calm",
  "Clever",
  "Jolly",
  "Keen",
  "Lucky",
  "Merry",
  "Nimble",
  "Quiet",
  "Swift",
];
const ANIMALS = ["Crab", "Fox", "Gecko", "Gull", "Heron", "Lynx", "Moth", "Otter", "Owl", "Puffin", "Seal"];

const oneOf = (words: string[]) => words[Math.floor(Math.random() * words.length)];

export class ProfileStore {
  private readonly stored: Stored<Profile>;
  private readonly fallback = `${oneOf(MOODS)} ${oneOf(ANIMALS)}`;

  constructor(
    host: StorageHost,
    private readonly colorCount: number,
  ) {
    this.stored = new Stored(host, "player", 1, { name: "", color: 0 });
  }

  read(): Profile {
    return this.tidy(this.stored.read());
  }

  /** Returns it as it is stored. */
  write(profile: Profile): Profile {
    this.stored.update(() => this.tidy(profile));
    return this.read();
  }

  private tidy({ name, color }: Record<keyof Profile, unknown>): Profile {
    const letters = [...(typeof name === "string" ? name : "").trim()].slice(0, NAME_LENGTH);
    const isColor = Number.isInteger(color) && Number(color) >= 0 && Number(color) < this.colorCount;
    return { name: letters.join("") || this.fallback, color: isColor ? Number(color) : 0 };
  }
}

const TOKEN_KEY = "cubcast.seat";

/** The tab's storage outlives a reload, which may be all that a drop was. */
export function keepToken(invite: Secret, token: Secret): void {
  try {
    sessionStorage.setItem(TOKEN_KEY, JSON.stringify({ version: 1, host: hostId(invite), token }));
  } catch {
    // After a reload this player is then a newcomer.
  }
}

/** What the host knows this player by. Each game has its own, so that no host can pose as them in another. */
export function tokenFor(invite: Secret): Secret {
  try {
    const { host, token } = JSON.parse(sessionStorage.getItem(TOKEN_KEY) ?? "{}");
    if (host === hostId(invite) && isSecret(token)) return token;
  } catch {
    // Blocked or damaged.
  }
  const token = newSecret();
  keepToken(invite, token);
  return token;
}

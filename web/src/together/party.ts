// What a host and a guest have in common: the netcode, the invite, entering a round and leaving.

import type { NetStatus, Offer, Profile } from "#api";
import { isCancellation, messageOf, UserError } from "../base/errors.ts";
import { engine } from "../engine/instance.ts";
import type { MapRef, Project } from "../project/project.ts";
import { session, startSession } from "../shell/session.ts";
import type { Gathering, PlayOptions, Round, Shell } from "../shell/shell.ts";
import { storageHost } from "../shell/stores.ts";
import { showAlert } from "../ui/notices.ts";
import type { Step } from "./broker.ts";
import { type Secret, secretBytes } from "./invite.ts";
import { Netcode } from "./netcode.ts";
import { whyUnplayable } from "./offered-files.ts";
import { ProfileStore } from "./profile.ts";
import type { Servers } from "./servers.ts";

export type Connection =
  /** Nothing has been contacted. */
  | { state: "unasked" }
  /** `after` says why an earlier link ended. */
  | { state: "connecting"; step: Step; after?: string }
  | { state: "connected" }
  | { state: "failed"; reason: string; remedy?: "retry" | "reload" }
  | { state: "left" };

export type MenuMaker = (party: Party, ...screen: Parameters<Round["menu"]>) => ReturnType<Round["menu"]>;

/** What everybody begins a round with, or where. Only the host knows it. */
export type Start = Pick<PlayOptions, "entry" | "checkpoint">;

/** Pings and scores change without an event. */
const REFRESH_MS = 1000;

export abstract class Party implements Gathering {
  connection: Connection = { state: "unasked" };
  /** The map that the lobby shows, once its files are here. */
  map?: MapRef;
  readonly profiles = new ProfileStore(storageHost, engine.api.playerColors().length);
  /** Sends "change" whenever there may be something new to show, and "attention" when the lobby is to open. */
  readonly events = new EventTarget();
  protected readonly netcode: Netcode;
  private readonly leaving = new AbortController();
  private round?: Round;

  constructor(
    readonly shell: Shell,
    private readonly menu: MenuMaker,
    public invite: Secret,
    self: { isHost: boolean; token: Secret },
  ) {
    const secrets = { secret: secretBytes(invite), token: secretBytes(self.token) };
    this.netcode = new Netcode({ ...self, ...secrets, profile: this.profiles.read() }, () => this.onStatus());
    shell.gathering = this;
    const refresh = setInterval(() => this.changed(), REFRESH_MS);
    this.left.addEventListener("abort", () => clearInterval(refresh));
    addEventListener("pagehide", () => this.leave(), { signal: this.left });
  }

  /** The first contact with any server. Call it only when the player has agreed. */
  abstract connect(servers: Servers): Promise<void>;
  abstract allowsAlone(project: Project, path?: string): Promise<boolean>;

  get status(): NetStatus {
    return this.netcode.status;
  }

  get left(): AbortSignal {
    return this.leaving.signal;
  }

  /** Whether the map on the screen is one of this party's. */
  get isPlaying(): boolean {
    return this.round !== undefined && session?.options.round === this.round;
  }

  setProfile(changes: Partial<Profile>): void {
    engine.api.togetherSetProfile(this.profiles.write({ ...this.profiles.read(), ...changes }));
    this.netcode.update();
  }

  /** A round goes on, with this player alone in it. */
  leave(): void {
    if (this.left.aborted) return;
    this.connection = { state: "left" };
    this.shell.gathering = undefined;
    this.netcode.close();
    this.leaving.abort();
    this.changed();
  }

  /** Leaves, and ends the round too. */
  quit(): void {
    if (this.isPlaying) this.shell.home();
    else this.leave();
  }

  protected changed(): void {
    this.events.dispatchEvent(new Event("change"));
  }

  protected callAttention(): void {
    this.events.dispatchEvent(new Event("attention"));
  }

  protected setConnection(connection: Connection): void {
    if (this.left.aborted) return;
    this.connection = connection;
    this.changed();
  }

  protected fail(error: unknown): void {
    if (!isCancellation(error))
      this.setConnection({ state: "failed", reason: messageOf(error), remedy: "retry" });
  }

  protected setInvite(invite: Secret): void {
    this.invite = invite;
    engine.api.togetherSetSecret(secretBytes(invite));
    this.changed();
  }

  protected onStatus(): void {
    this.changed();
  }

  /** Opens the offer's map and enters the round, unless the signal is aborted first. */
  protected async enter(
    map: MapRef,
    { extras, difficulty }: Offer,
    signal: AbortSignal,
    { beforeEntering, ...start }: Start & { beforeEntering?(): void } = {},
  ): Promise<void> {
    const round: Round = {
      extras,
      difficulty,
      signal,
      menu: (run, screen) => this.menu(this, run, screen),
      enter: () => {
        this.round = round;
        beforeEntering?.();
        const problem = engine.api.togetherEnter();
        this.netcode.update();
        if (!problem) return;
        // The map is open, but is no round.
        this.shell.home();
        showAlert(problem);
        throw new UserError(problem);
      },
    };
    const opened = await startSession(map, { ...start, round });
    if (opened && !opened.ok) throw new UserError(opened.problem ?? whyUnplayable(map, opened.report));
  }
}

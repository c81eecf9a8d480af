// The host: takes guests, offers a map with its files, and begins each round.

import { type Difficulty, type Extras, type Offer, SECOND_TICKS } from "#api";
import { isCancellation, messageOf } from "../base/errors.ts";
import { levelNamed } from "../builtin/campaign.ts";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import { NO_EXTRAS } from "../engine/mounts.ts";
import { type MapRef, type Project, sameMap, titleOf } from "../project/project.ts";
import { rankMaps } from "../shell/best-map.ts";
import type { Shell } from "../shell/shell.ts";
import { settings } from "../shell/stores.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { newSecret } from "./invite.ts";
import type { Link } from "./link.ts";
import { type Packed, pack } from "./offered-files.ts";
import { type MenuMaker, Party, type Start } from "./party.ts";
import type { Servers } from "./servers.ts";
import { sendInvite, serveFiles } from "./transfer.ts";

export interface Choice {
  map: MapRef;
  mode: "together" | "versus";
  difficulty: Difficulty;
  /** These two end a game against each other; 0 for never. */
  minutes: number;
  score: number;
}

const isArena = ({ project, path }: MapRef) =>
  project === builtinProject && levelNamed(path)?.episode === "arena";

export class Host extends Party {
  choice: Choice;
  /** Why the chosen map cannot be offered. */
  problem = "";
  /** Whether the broker can still send guests here. */
  isReachable = true;
  private servers?: Servers;
  private listening = new AbortController();
  private working = new AbortController();
  private packing?: { map: MapRef; revision: number; packed: Promise<Packed> };
  private files?: { number: number; zip: Blob };
  /** The last round's, which later levels and "Play again" go on from. */
  private begun?: Start & { packed: Packed; choice: Choice };

  /** `extras` are what the player has switched on for this map. */
  constructor(
    shell: Shell,
    menu: MenuMaker,
    private readonly first: MapRef,
    private readonly extras: Extras = NO_EXTRAS,
  ) {
    super(shell, menu, newSecret(), { isHost: true, token: newSecret() });
    const { difficulty } = settings.preferences;
    this.choice = {
      map: first,
      mode: isArena(first) ? "versus" : "together",
      difficulty,
      minutes: 5,
      score: 10,
    };
    this.left.addEventListener("abort", () => {
      this.listening.abort();
      this.working.abort();
    });
  }

  async connect(servers: Servers): Promise<void> {
    if (!this.servers) this.choose({});
    this.servers = servers;
    this.listening.abort();
    this.listening = new AbortController();
    const { signal } = this.listening;
    const setReachable = (isReachable: boolean) => {
      this.isReachable = isReachable;
      this.setConnection({ state: "connected" });
    };
    // Those who are here already play on, whatever becomes of the broker.
    if (this.connection.state !== "connected") this.setConnection({ state: "connecting", step: "broker" });
    try {
      const { listen } = await import("./broker.ts");
      await listen(servers, this.invite, signal, {
        onLink: (link) => this.take(link),
        onReachable: setReachable,
      });
      setReachable(true);
    } catch (error) {
      if (this.connection.state !== "connected") this.fail(error);
      else if (!signal.aborted) setReachable(false);
    }
  }

  /** What is opened while hosting becomes the lobby's choice. */
  async allowsAlone(project: Project, path?: string): Promise<boolean> {
    await this.chooseProject(project, path);
    this.callAttention();
    return false;
  }

  async chooseProject(project: Project, given?: string): Promise<void> {
    const path =
      given ?? (await withProgress(`Opening ${project.name}`, (job) => rankMaps(project, job))).best;
    const map = { project, path: path ?? project.maps[0] };
    this.choose(
      isArena(map) === isArena(this.choice.map)
        ? { map }
        : { map, mode: isArena(map) ? "versus" : "together" },
    );
  }

  /** Guests fetch the choice at once. After the first round it waits for `start`, since a latecomer needs the round's. */
  choose(changes: Partial<Choice>): void {
    const choice = { ...this.choice, ...changes };
    this.choice = choice;
    this.attempt(async (signal) => {
      const packed = await this.pack(choice.map);
      const offer = await this.offerOf(packed, choice);
      if (signal.aborted) return;
      this.map = packed.map;
      if (!this.begun) this.publish(offer, packed);
      engine.mounts.preload(packed.map, offer).catch(() => {}); // starting is what reports a failure
    });
  }

  start(): void {
    const { choice } = this;
    this.attempt(async (signal) => this.begin({ packed: await this.pack(choice.map), choice }, signal));
  }

  playAgain(checkpoint?: Start["checkpoint"]): void {
    const { begun } = this;
    if (begun) this.attempt((signal) => this.begin({ ...begun, checkpoint }, signal));
  }

  /** Everybody begins it with what the host carries. */
  playNext(path: string): void {
    if (!this.begun) return;
    const { packed, choice } = this.begun;
    const next = {
      packed: { ...packed, map: { ...packed.map, path } },
      choice: { ...choice, map: { ...choice.map, path } },
      entry: engine.api.loadout(),
    };
    this.choice = next.choice;
    this.attempt((signal) => this.begin(next, signal));
  }

  /** The invite is replaced too, or they could come straight back. */
  remove(slot: number): void {
    engine.api.togetherRemove(slot);
    this.netcode.update();
    this.setInvite(newSecret());
    for (const [number, link] of this.netcode.links)
      if (this.isAdmitted(number)) sendInvite(link, this.invite);
    if (this.servers) this.connect(this.servers);
  }

  private isAdmitted(link: number): boolean {
    return this.status.peers.some((peer) => peer.link === link && /waiting|playing/.test(peer.state));
  }

  private take(link: Link): void {
    const number = this.netcode.attach(link);
    if (number >= 0) serveFiles(link, { isAdmitted: () => this.isAdmitted(number), files: () => this.files });
  }

  /** Calls off the attempt before it. */
  private async attempt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.working.abort();
    this.working = new AbortController();
    const { signal } = this.working;
    this.problem = "";
    this.changed();
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted || isCancellation(error)) return;
      this.problem = messageOf(error);
      this.map = undefined;
      this.callAttention();
    }
    this.changed();
  }

  private pack(map: MapRef): Promise<Packed> {
    const { revision } = map.project;
    if (this.packing?.revision !== revision || !sameMap(this.packing.map, map)) {
      const packing = { map, revision, packed: withProgress("Packing the map", (job) => pack(map, job)) };
      packing.packed.catch(() => (packing.revision = -1));
      this.packing = packing;
    }
    return this.packing.packed;
  }

  private async offerOf({ map }: Packed, choice: Choice): Promise<Offer> {
    const { mode, difficulty, minutes, score } = choice;
    const title =
      map.project === builtinProject
        ? levelNamed(map.path)?.title
        : engine.api.mapRank(await engine.mounts.loadText(map)).title;
    const limits = { timeLimit: minutes * 60 * SECOND_TICKS, scoreLimit: score };
    return {
      path: map.path,
      title: title ?? titleOf(map),
      files: 0,
      // The zip spells out what was guessed.
      extras: { ...(sameMap(this.first, choice.map) ? this.extras : NO_EXTRAS), literal: false, mode },
      difficulty,
      match: { mode, ...(mode === "versus" ? limits : { timeLimit: 0, scoreLimit: 0 }) },
    };
  }

  private publish(offer: Offer, { zip }: Packed): void {
    if (zip && zip !== this.files?.zip) this.files = { number: (this.files?.number ?? 0) + 1, zip };
    engine.api.togetherOffer({ ...offer, files: (zip && this.files?.number) ?? 0 });
    this.netcode.update();
  }

  private async begin(round: NonNullable<Host["begun"]>, signal: AbortSignal): Promise<void> {
    const { packed, choice, ...start } = round;
    const offer = await this.offerOf(packed, choice);
    signal.throwIfAborted();
    const beforeEntering = () => {
      this.begun = round;
      this.map = packed.map;
      this.publish(offer, packed);
    };
    await this.enter(packed.map, offer, signal, { ...start, beforeEntering });
  }
}

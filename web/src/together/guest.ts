// A guest: reaches the host, fetches what it offers, enters each round, and comes back after a drop.

import type { Offer } from "#api";
import { isCancellation, UserError } from "../base/errors.ts";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import type { MapRef, Project } from "../project/project.ts";
import type { Shell } from "../shell/shell.ts";
import { forgetAddress } from "../shell/views.ts";
import { ask } from "../ui/dialog.ts";
import { withProgress } from "../ui/progress-bar.ts";
import { explainCloseReason, LOST } from "./close-reasons.ts";
import { inviteFragment, type Secret } from "./invite.ts";
import type { Link } from "./link.ts";
import { unpack } from "./offered-files.ts";
import { type MenuMaker, Party } from "./party.ts";
import { keepToken, tokenFor } from "./profile.ts";
import type { Servers } from "./servers.ts";
import { FileReceiver } from "./transfer.ts";

/** After a drop, the host is dialled again for this long. */
const COMEBACK_MS = 60_000;
const REDIAL_MS = 2000;

/** What lasts as long as one link. */
interface Visit {
  link: Link;
  receiver: FileReceiver;
  download?: { number: number; project: Promise<Project> };
  /** The offer and the round that are being fetched or played. */
  following?: { key: string; round: number; work: AbortController };
}

export class Guest extends Party {
  private servers?: Servers;
  private visit?: Visit;
  /** The last files that came whole, which a new link need not carry again. */
  private received?: { number: number; project: Project };
  private readonly token: Secret;

  constructor(shell: Shell, menu: MenuMaker, invite: Secret) {
    const token = tokenFor(invite);
    super(shell, menu, invite, { isHost: false, token });
    this.token = token;
  }

  connect(servers: Servers): Promise<void> {
    this.servers = servers;
    return this.dial(servers);
  }

  async allowsAlone(): Promise<boolean> {
    const isIn = this.connection.state === "connected";
    if (isIn && (await ask("Leave the game?", "You are playing with others.", ["Leave", "Stay"])) !== "Leave")
      return false;
    this.leave();
    return true;
  }

  /** A reload must no longer lead back here. */
  forgetInvite(): void {
    if (location.hash.startsWith(inviteFragment(this.invite))) forgetAddress();
  }

  protected override onStatus(): void {
    const { visit, status } = this;
    // Until its link is attached, the status is still the last link's.
    if (visit && status.closeReason !== "none") visit.link.close();
    else if (visit && status.slot >= 0) {
      this.connection = { state: "connected" };
      if (status.offer.path) this.follow(visit);
    }
    super.onStatus();
  }

  /** `after` says why the last link ended, if this is a comeback. */
  private async dial(servers: Servers, after?: string): Promise<void> {
    const lastTry = performance.now() + (after ? COMEBACK_MS : 0);
    this.setConnection({ state: "connecting", step: "broker", after });
    try {
      const { dial, NoHost } = await import("./broker.ts");
      for (;;) {
        try {
          const link = await dial(servers, this.invite, this.left, (step) =>
            this.setConnection({ state: "connecting", step, after }),
          );
          return this.attach(link);
        } catch (error) {
          if (after && error instanceof NoHost) throw new UserError("The host has left.");
          if (this.left.aborted || performance.now() >= lastTry) throw error;
        }
        await new Promise((resolve) => setTimeout(resolve, REDIAL_MS));
      }
    } catch (error) {
      this.fail(error);
    }
  }

  private attach(link: Link): void {
    if (this.netcode.attach(link) < 0) throw new UserError(LOST);
    const receiver = new FileReceiver(link, {
      onInvite: (invite) => this.adoptInvite(invite),
      onFault: (error) => this.giveUp(error),
    });
    const visit = { link, receiver };
    this.visit = visit;
    // The netcode hears of it first, and may then know why.
    link.closed.addEventListener("abort", () => queueMicrotask(() => this.onClosed(visit)));
  }

  private adoptInvite(invite: Secret): void {
    this.setInvite(invite);
    keepToken(invite, this.token);
    history.replaceState(history.state, "", inviteFragment(invite));
  }

  private endVisit(): void {
    const { visit } = this;
    this.visit = undefined;
    visit?.following?.work.abort();
    visit?.link.close();
  }

  private giveUp(error: unknown): void {
    this.endVisit();
    this.fail(isCancellation(error) ? new UserError("You stopped the map from loading.") : error);
    this.callAttention();
  }

  private onClosed(visit: Visit): void {
    if (this.visit !== visit) return;
    this.endVisit();
    if (this.left.aborted) return;
    const failure = explainCloseReason(this.status);
    const wasDropped = this.connection.state === "connected" && failure.reason === LOST;
    if (wasDropped && this.servers) this.dial(this.servers, LOST);
    else this.setConnection({ state: "failed", ...failure });
    this.callAttention();
  }

  /** Fetches the offer's map, and enters its round once that has begun. */
  private async follow(visit: Visit): Promise<void> {
    const { offer, round } = this.status;
    const key = JSON.stringify([offer, round]);
    if (visit.following?.key === key) return;
    // An offer that changes during a round is the next round's, which is about to begin.
    const isDue = round > (visit.following?.round ?? 0);
    visit.following?.work.abort();
    visit.following = { key, round, work: new AbortController() };
    const { signal } = visit.following.work;
    try {
      if (this.map?.path !== offer.path) this.map = undefined;
      const map = await this.fetchMap(visit, offer);
      signal.throwIfAborted();
      this.map = map;
      if (isDue) await this.enter(map, offer, signal);
      else
        await withProgress(`Loading ${offer.title}`, (job) => engine.mounts.preload(map, { ...offer, job }));
      this.changed();
    } catch (error) {
      if (!signal.aborted && !visit.link.closed.aborted) this.giveUp(error);
    }
  }

  private async fetchMap(visit: Visit, { files: number, path, title }: Offer): Promise<MapRef> {
    let project = number === this.received?.number ? this.received.project : builtinProject;
    if (number !== 0 && project === builtinProject) {
      if (visit.download?.number !== number)
        visit.download = { number, project: download(visit.receiver, number, title) };
      project = await visit.download.project;
      this.received = { number, project };
    }
    if (!project.files.has(path)) throw new UserError(`The host's map, ${path}, is not among its files.`);
    return { project, path };
  }
}

function download(receiver: FileReceiver, number: number, title: string): Promise<Project> {
  return withProgress(`Getting ${title} from the host`, async (job) => {
    const zip = await receiver.fetch(number, (share) => job.step(share, 1).catch(() => {}), job.signal);
    return unpack(zip, title, job);
  });
}

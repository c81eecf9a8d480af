// Joins the engine's netcode to the links that carry its packets, and keeps it stepping in a hidden tab.

import type { NetStatus, OutgoingPacket, TogetherSelf } from "#api";
import { engine } from "../engine/instance.ts";
import type { Link } from "./link.ts";

export class Netcode {
  /** The engine's, as of the last step. */
  status: NetStatus;
  /** By the engine's numbers. */
  readonly links = new Map<number, Link>();
  private readonly timer = new Worker(new URL("./timer-worker.ts", import.meta.url));
  private readonly stopListening = engine.on("together", () => this.update());
  private isOpen = true;

  constructor(
    self: TogetherSelf,
    private readonly onChange: () => void,
  ) {
    engine.api.togetherOpen(self);
    this.status = engine.api.togetherStatus() as NetStatus;
    this.timer.onmessage = () => {
      engine.api.togetherStep();
      this.update();
    };
    engine.on("stopped", () => this.timer.terminate());
  }

  /** Returns the link's number, or -1 having closed a link for which there is no room. */
  attach(link: Link): number {
    const number = this.isOpen && !link.closed.aborted ? engine.api.togetherConnect() : -1;
    if (number < 0) {
      link.close();
      return number;
    }
    this.links.set(number, link);
    link.onPacket = (bytes, reliable) => {
      engine.api.togetherReceive(number, reliable, bytes);
      this.update();
    };
    link.closed.addEventListener("abort", () => {
      if (!this.links.delete(number) || !this.isOpen) return;
      engine.api.togetherDisconnect(number);
      queueMicrotask(() => this.update());
    });
    this.update();
    return number;
  }

  /** Sends what the engine has queued, and reads its status. */
  update(): void {
    if (!this.isOpen) return;
    const { changes } = this.status;
    this.status = engine.api.togetherStatus() as NetStatus;
    this.send(engine.api.togetherPackets());
    if (this.status.changes !== changes) this.onChange();
  }

  /** Says goodbye. A running game goes on, alone. */
  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.timer.onmessage = null;
    this.timer.terminate();
    this.stopListening();
    this.send(engine.api.togetherClose());
    for (const link of this.links.values()) link.close();
  }

  private send(packets: OutgoingPacket[]): void {
    for (const { kind, link, bytes } of packets) {
      if (kind === "close") this.links.get(link)?.close();
      else this.links.get(link)?.send(bytes, kind === "reliable");
    }
  }
}

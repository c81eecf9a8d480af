// A connection between the host and one guest: two channels for the engine's packets, and one for the page.

import type { DataConnection } from "peerjs";
import type { Bytes } from "../base/bytes.ts";

/** Both sides open these by number, beside PeerJS's own, which is the reliable one. */
const UNRELIABLE_ID = 10;
const PAGE_ID = 11;
/** Chromium's own limit. Firefox lets a gigabyte through. */
const MESSAGE_LIMIT = 1 << 18;
/** A packet that would wait behind more than this is stale, and the next repeats what it held. */
const UNRELIABLE_BACKLOG = 1 << 14;
/** How long the last messages may take to leave. */
export const FLUSH_MS = 2000;

export class Link {
  onPacket?: (bytes: Bytes, reliable: boolean) => void;
  /** Carries files, as transfer.ts says. */
  readonly pageChannel: RTCDataChannel;
  private readonly unreliable: RTCDataChannel;
  private readonly closing = new AbortController();

  /** Call before the connection opens. */
  constructor(private readonly connection: DataConnection) {
    const open = (label: string, options: RTCDataChannelInit) => {
      const channel = connection.peerConnection.createDataChannel(label, { negotiated: true, ...options });
      channel.binaryType = "arraybuffer";
      channel.addEventListener("close", () => this.close());
      return channel;
    };
    // PeerJS's own `reliable: false` still retransmits.
    this.unreliable = open("unreliable", { id: UNRELIABLE_ID, ordered: false, maxRetransmits: 0 });
    this.pageChannel = open("page", { id: PAGE_ID });
    this.unreliable.onmessage = ({ data }) => this.receive(data, false);
    connection.on("data", (data) => this.receive(data, true));
    connection.on("close", () => this.close());
    connection.on("error", () => this.close());
  }

  /** Aborted once either side has closed it. */
  get closed(): AbortSignal {
    return this.closing.signal;
  }

  send(bytes: Bytes, reliable: boolean): void {
    if (this.closed.aborted) return;
    if (reliable) this.connection.send(bytes);
    else if (this.unreliable.readyState === "open" && this.unreliable.bufferedAmount < UNRELIABLE_BACKLOG)
      this.unreliable.send(bytes);
  }

  /** What was sent reliably still goes out. */
  close(): void {
    if (this.closed.aborted) return;
    this.closing.abort();
    this.connection.dataChannel?.close();
    setTimeout(() => this.connection.close(), this.connection.open ? FLUSH_MS : 0);
  }

  private receive(data: unknown, reliable: boolean): void {
    if (this.closed.aborted) return;
    if (data instanceof ArrayBuffer && data.byteLength <= MESSAGE_LIMIT)
      this.onPacket?.(new Uint8Array(data), reliable);
    else this.close();
  }
}

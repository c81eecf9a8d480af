// What the pages say to each other beside the engine's packets. A guest asks for the files of an offer, and the
// host answers with their size and then a zip, in chunks. The host also hands out an invite that it has replaced.
//
//     guest   {"files": 3}
//     host    {"files": 3, "size": 48211}, then binary messages     {"invite": "…"}

import { UserError } from "../base/errors.ts";
import { PROJECT_MIB } from "../project/limits.ts";
import { isSecret, type Secret } from "./invite.ts";

/** What this needs of a Link. */
export interface Channel {
  pageChannel: Pick<
    RTCDataChannel,
    | "send"
    | "readyState"
    | "bufferedAmount"
    | "bufferedAmountLowThreshold"
    | "onbufferedamountlow"
    | "onmessage"
  >;
  closed: AbortSignal;
  close(): void;
}

/** The largest message that every browser takes. */
export const CHUNK_SIZE = 1 << 14;
/** The sender waits while more is queued, so that the game's packets are not held up for long. */
const BACKLOG = 4 * CHUNK_SIZE;
/** Each read of a Blob is a trip to another process. */
const READ_SIZE = 64 * CHUNK_SIZE;
const NOTE_LIMIT = 100;
/** Chunks become a Blob at this many, which a browser may keep on disk. */
const CHUNKS_A_BLOB = 256;

/** Empty unless it is a short JSON object. */
function readNote(data: unknown): Record<string, unknown> {
  try {
    return typeof data === "string" && data.length <= NOTE_LIMIT ? Object(JSON.parse(data)) : {};
  } catch {
    return {};
  }
}

function send({ pageChannel }: Channel, message: object): void {
  if (pageChannel.readyState !== "open") return;
  if (message instanceof ArrayBuffer) pageChannel.send(message);
  else pageChannel.send(JSON.stringify(message));
}

export const sendInvite = (channel: Channel, invite: Secret) => send(channel, { invite });

export interface FileSource {
  /** Whether the engine has admitted this guest. */
  isAdmitted(): boolean;
  /** The latest. Their numbers count up. */
  files(): { number: number; zip: Blob } | undefined;
}

/** A guest gets each zip once. One that says anything else is dropped. */
export function serveFiles(channel: Channel, { isAdmitted, files }: FileSource): void {
  const { pageChannel, closed } = channel;
  let asked = 0;
  let wake = () => {};
  pageChannel.bufferedAmountLowThreshold = BACKLOG / 2;
  pageChannel.onbufferedamountlow = () => wake();

  async function sendZip(number: number, zip: Blob): Promise<void> {
    send(channel, { files: number, size: zip.size });
    for (let start = 0; start < zip.size; start += READ_SIZE) {
      const part = await zip.slice(start, start + READ_SIZE).arrayBuffer();
      for (let at = 0; at < part.byteLength; at += CHUNK_SIZE) {
        if (asked === number && pageChannel.bufferedAmount >= BACKLOG)
          await new Promise<void>((resolve) => (wake = resolve));
        if (asked !== number || closed.aborted) return;
        send(channel, part.slice(at, at + CHUNK_SIZE));
      }
    }
  }

  pageChannel.onmessage = ({ data }) => {
    const { files: number } = readNote(data);
    const latest = files();
    const isNew =
      Number.isInteger(number) && Number(number) > asked && Number(number) <= (latest?.number ?? 0);
    if (!latest || !isNew || !isAdmitted()) return channel.close();
    asked = Number(number);
    // If it is an earlier one, the guest is about to hear of the latest.
    if (asked === latest.number) sendZip(asked, latest.zip).catch(() => channel.close());
  };
}

interface Download {
  number: number;
  onProgress(share: number): void;
  resolve(zip: Blob): void;
  reject(reason: unknown): void;
}

export class FileReceiver {
  private wanted?: Download;
  /** The zip that is on its way, which may no longer be the wanted one. */
  private arriving?: { number: number; size: number; received: number; blobs: Blob[]; chunks: ArrayBuffer[] };

  /** `onFault` is for a host that breaks these rules. */
  constructor(
    private readonly channel: Channel,
    private readonly listener: { onInvite(invite: Secret): void; onFault(error: UserError): void },
  ) {
    channel.pageChannel.onmessage = ({ data }) => {
      if (channel.closed.aborted) return;
      const fault = data instanceof ArrayBuffer ? this.takeChunk(data) : this.takeNote(readNote(data));
      if (!fault) return;
      listener.onFault(new UserError(fault));
      channel.close();
    };
    channel.closed.addEventListener("abort", () => this.cancel());
  }

  /** It is cancelled by the next call, by the signal, or by the end of the link. */
  fetch(number: number, onProgress: Download["onProgress"], signal?: AbortSignal): Promise<Blob> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.channel.closed.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason));
      this.wanted = { number, onProgress, resolve, reject };
      send(this.channel, { files: number });
    });
  }

  private cancel(): void {
    this.wanted?.reject(new DOMException("The files are no longer wanted.", "AbortError"));
  }

  /** These two return what is wrong, if anything. */
  private takeNote({ invite, files, size }: Record<string, unknown>): string | undefined {
    if (isSecret(invite)) return void this.listener.onInvite(invite);
    if (typeof files !== "number" || typeof size !== "number" || !Number.isInteger(size) || size <= 0)
      return "The host sent a message that makes no sense.";
    if (size > PROJECT_MIB * 2 ** 20) return `The host's files pass the limit of ${PROJECT_MIB} MiB.`;
    if (files <= (this.arriving?.number ?? 0) || files > (this.wanted?.number ?? 0))
      return "The host sent files that were not asked for.";
    this.arriving = { number: files, size, received: 0, blobs: [], chunks: [] };
  }

  private takeChunk(chunk: ArrayBuffer): string | undefined {
    const { arriving, wanted } = this;
    const due = arriving ? Math.min(CHUNK_SIZE, arriving.size - arriving.received) : 0;
    if (!arriving || due === 0 || chunk.byteLength !== due)
      return "The host's files are not the size that it gave.";
    arriving.received += due;
    if (wanted?.number !== arriving.number) return;
    const { blobs, chunks, received, size } = arriving;
    if (chunks.push(chunk) === CHUNKS_A_BLOB || received === size) blobs.push(new Blob(chunks.splice(0)));
    wanted.onProgress(received / size);
    if (received === size) wanted.resolve(new Blob(blobs.splice(0)));
  }
}

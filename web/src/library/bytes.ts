// What links, downloads and the library all do with a file's bytes.

import type { Bytes } from "../project/project.ts";

export function joinBytes(parts: Uint8Array[]): Bytes {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** 32-bit FNV-1a, which can carry on from an `earlier` part's. A page served over HTTP has no `crypto.subtle`. */
export function checksum(bytes: Uint8Array, earlier = 0x811c9dc5): number {
  let hash = earlier | 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}

/** Called between two pieces of a long job, to let the page draw; it throws to cancel the job. */
export type Pause = () => Promise<unknown>;

/** Hands over the bytes a piece at a time. There is always one piece, even of nothing. */
export async function inPieces(
  bytes: Uint8Array,
  size: number,
  pause: Pause | undefined,
  take: (piece: Uint8Array, last: boolean) => void,
): Promise<void> {
  for (let at = 0; at === 0 || at < bytes.length; at += size) {
    if (at > 0) await pause?.();
    take(bytes.subarray(at, at + size), at + size >= bytes.length);
  }
}

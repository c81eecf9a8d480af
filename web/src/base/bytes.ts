// What links, downloads and the library all do with a file's bytes.

export type Bytes = Uint8Array<ArrayBuffer>;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

/** Keeps a byte order mark. Bytes that are not UTF-8 become U+FFFD. */
export const textOf = (bytes: Uint8Array) => decoder.decode(bytes);
export const bytesOf = (text: string): Bytes => encoder.encode(text);

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Whether `textOf` loses nothing of them. */
export const isUtf8 = (bytes: Uint8Array) => sameBytes(bytes, bytesOf(textOf(bytes)));

export function joinBytes(parts: Uint8Array[]): Bytes {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** 32-bit FNV-1a, which can continue from an `earlier` part's. A page served over HTTP has no `crypto.subtle`. */
export function checksum(bytes: Uint8Array, earlier = 0x811c9dc5): number {
  let hash = earlier | 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}

/** Called between two chunks of a long job, to let the page draw; it throws to cancel the job. */
export type BetweenChunks = () => Promise<unknown>;

/** Hands over the bytes a chunk at a time. There is always one chunk, even of nothing. */
export async function forEachChunk(
  bytes: Uint8Array,
  size: number,
  between: BetweenChunks | undefined,
  take: (chunk: Uint8Array, last: boolean) => void,
): Promise<void> {
  for (let at = 0; at === 0 || at < bytes.length; at += size) {
    if (at > 0) await between?.();
    take(bytes.subarray(at, at + size), at + size >= bytes.length);
  }
}

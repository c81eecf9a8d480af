// Fetches files of the site whose size is known, each once however many callers wait for it.

import { UserError } from "../base/errors.ts";

/** From 0 to 1. */
export type OnProgress = (share: number) => void;

const RETRY_DELAYS_MS = [300, 1000];
const STALL_MS = 20_000;

/** Asking again tries again. */
export class DownloadError extends UserError {
  constructor(cause: unknown) {
    super("Part of the game could not be downloaded. Check your connection, then try again.", { cause });
  }
}

export class Download {
  readonly url: string;
  readonly size: number;
  private received = 0;
  private result?: Promise<Blob>;
  private readonly watchers = new Set<() => void>();

  constructor(url: string, size: number) {
    this.url = url;
    this.size = size;
  }

  get isComplete(): boolean {
    return this.received === this.size;
  }

  /** Waits for several, with their progress as one. */
  static async all(downloads: Download[], onProgress?: OnProgress): Promise<void> {
    const missing = downloads.filter((download) => !download.isComplete);
    const total = missing.reduce((sum, download) => sum + download.size, 0);
    const report = () => onProgress?.(missing.reduce((sum, download) => sum + download.received, 0) / total);
    for (const download of missing) download.watchers.add(report);
    try {
      await Promise.all(downloads.map((download) => download.content()));
    } finally {
      for (const download of missing) download.watchers.delete(report);
    }
  }

  content(): Promise<Blob> {
    this.result ??= this.fetchWithRetries().catch((cause) => {
      this.result = undefined;
      this.received = 0;
      throw new DownloadError(cause);
    });
    return this.result;
  }

  private async fetchWithRetries(): Promise<Blob> {
    for (const delay of RETRY_DELAYS_MS) {
      try {
        return await this.fetchOnce();
      } catch {
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
    return this.fetchOnce();
  }

  private async fetchOnce(): Promise<Blob> {
    const stall = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const advanceTo = (received: number) => {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      this.received = received;
      for (const watcher of this.watchers) watcher();
    };
    try {
      advanceTo(0);
      const response = await fetch(this.url, { signal: stall.signal });
      if (!response.ok || !response.body) throw new Error(`${this.url} answered ${response.status}.`);
      const reader = response.body.getReader();
      const chunks: Uint8Array<ArrayBuffer>[] = [];
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value);
        advanceTo(Math.min(this.received + read.value.length, this.size));
      }
      // Some hosts answer for a missing file with their front page.
      const content = new Blob(chunks);
      if (content.size !== this.size) throw new Error(`${this.url} is not the size that was built.`);
      return content;
    } finally {
      clearTimeout(timer);
    }
  }
}

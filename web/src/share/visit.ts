// Fetches a map and its textures from the address in `?url=`. Every request goes to that one host, without
// credentials, and follows no redirect.

import { joinBytes } from "../library/bytes.ts";
import { checkFileSize } from "../project/limits.ts";
import { type Bytes, isAsset } from "../project/project.ts";
import type { Job } from "../ui/notices.ts";
import { candidates, projectPath, type Remote } from "./address.ts";

const VISIT_MIB = 512;
const STALL_SECONDS = 30;

/** The server answered, but has no such file. */
class Absent extends Error {}

/** One visit to a host. Its files share one allowance of bytes. */
export class Visit {
  private received = 0;

  constructor(
    private readonly remote: Remote,
    private readonly job: Job,
  ) {}

  /** The map or zip that the address names. */
  main(): Promise<Bytes> {
    return this.download(this.remote.url);
  }

  /** A file that the map names, with its path in the project, or nothing if the host has none. */
  async find(path: string): Promise<[string, Bytes] | undefined> {
    for (const url of candidates(this.remote, path)) {
      try {
        return [projectPath(this.remote, url), await this.download(url)];
      } catch (error) {
        // Many hosts leave the CORS header off their "not found" page, which fetch reports as a TypeError.
        if (!(error instanceof Absent || (error as Error).cause instanceof TypeError)) throw error;
      }
    }
  }

  private async download(url: URL): Promise<Bytes> {
    const request = new AbortController();
    const abort = () => request.abort(this.job.signal.reason);
    let watchdog = 0;
    const stayAlive = () => {
      clearTimeout(watchdog);
      const stalled = new Error(`${url.host} sent nothing for ${STALL_SECONDS} seconds. Try again later.`);
      watchdog = window.setTimeout(() => request.abort(stalled), STALL_SECONDS * 1000);
    };
    this.job.signal.throwIfAborted();
    this.job.signal.addEventListener("abort", abort);
    try {
      stayAlive();
      const options = { credentials: "omit", redirect: "manual", referrerPolicy: "no-referrer" } as const;
      const response = await fetch(url, { ...options, cache: "no-cache", signal: request.signal });
      checkAnswer(response, url);
      return await this.read(response, url, stayAlive);
    } catch (error) {
      if (request.signal.aborted) throw request.signal.reason;
      if (!(error instanceof TypeError)) throw error;
      throw new Error(
        `${url.host} cannot be reached, or does not let other sites read its files (CORS). ` +
          "Download the map and drop it on this page instead.",
        { cause: error },
      );
    } finally {
      clearTimeout(watchdog);
      this.job.signal.removeEventListener("abort", abort);
      request.abort();
    }
  }

  private async read(response: Response, url: URL, onData: () => void): Promise<Bytes> {
    const announced = Number(response.headers.get("Content-Length"));
    checkSize(url, announced, announced);
    const reader = response.body?.getReader();
    const pieces: Uint8Array[] = [];
    let size = 0;
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      size += piece.value.length;
      this.received += piece.value.length;
      checkSize(url, size, this.received);
      pieces.push(piece.value);
      onData();
      await this.job.step(size, announced);
    }
    return joinBytes(pieces);
  }
}

function checkSize(url: URL, ofFile: number, ofVisit: number): void {
  if (isAsset(url.pathname)) checkFileSize(url.href, ofFile);
  if (ofVisit > VISIT_MIB << 20)
    throw new Error(`${url.href} is larger than ${VISIT_MIB} MiB, the limit for a project.`);
}

function checkAnswer(response: Response, url: URL): void {
  if (response.type === "opaqueredirect")
    throw new Absent(`${url.href} redirects to another address. Use the address that it leads to.`);
  if (response.status === 404) throw new Absent(`${url.href} was not found (404). Check the address.`);
  if (!response.ok) throw new Absent(`${url.host} refused to send ${url.pathname} (${response.status}).`);
  if (response.headers.get("Content-Type")?.startsWith("text/html"))
    throw new Absent(`${url.href} is a web page. Use the address of the .cub or zip file itself.`);
}

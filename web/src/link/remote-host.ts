// Fetches a map and its textures from the address in `?url=`. Every request goes to that one host, without
// credentials, and follows no redirect.

import { type Bytes, joinBytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { isAsset } from "../base/paths.ts";
import { checkFileSize, PROJECT_MIB } from "../project/limits.ts";
import { candidates, projectPath, type Remote, remoteAt } from "./address.ts";

const STALL_SECONDS = 30;

/** Buckets that may not be listed answer 403 for a file that they lack. */
const NO_SUCH_FILE = [400, 401, 403, 404, 410];

/** The server answered, and has no such file. */
class NotFound extends UserError {}
/** No answer could be read: the connection failed, or the answer had no CORS header. */
class Unreadable extends UserError {}
/** The server is busy or broken just now, so the file may well be there. */
export class HostUnavailable extends UserError {}

/** The files that are fetched through one of these share one allowance of bytes. */
export class RemoteHost {
  /** False once a file has been given up on without the host's word that it is absent. */
  isComplete = true;
  private received = 0;
  /** By address, since many levels may name one file. */
  private readonly downloads = new Map<string, Promise<Bytes>>();

  constructor(
    private readonly remote: Remote,
    private readonly job: Job,
  ) {}

  /** The map or zip that the address names. */
  main(): Promise<Bytes> {
    return this.downloadOnce(this.remote.url);
  }

  /** A file that the project's file `from` names, with its path in the project, or nothing if the host has none. */
  find(from: string, path: string, isNeeded = true): Promise<[string, Bytes] | undefined> {
    return this.firstOf(candidates(remoteAt(this.remote, from), path), isNeeded);
  }

  /** The same for a level, which even in a repository is looked for beside `from` first. */
  findBeside(from: string, path: string, isNeeded: boolean): Promise<[string, Bytes] | undefined> {
    return this.firstOf(candidates({ ...remoteAt(this.remote, from), isRepository: false }, path), isNeeded);
  }

  private async firstOf(places: URL[], isNeeded: boolean): Promise<[string, Bytes] | undefined> {
    let isAbsent = true;
    for (const url of places) {
      try {
        return [projectPath(this.remote, url), await this.downloadOnce(url)];
      } catch (error) {
        // Many hosts leave the CORS header off their "not found" page.
        if (error instanceof Unreadable) isAbsent = false;
        else if (!(error instanceof NotFound)) throw error;
      }
    }
    this.isComplete &&= isAbsent || !isNeeded;
  }

  private downloadOnce(url: URL): Promise<Bytes> {
    const download = this.downloads.get(url.href) ?? this.download(url);
    this.downloads.set(url.href, download);
    return download;
  }

  private async download(url: URL): Promise<Bytes> {
    const request = new AbortController();
    const abort = () => request.abort(this.job.signal.reason);
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    const resetWatchdog = () => {
      clearTimeout(watchdog);
      const stalled = new HostUnavailable(
        `${url.host} sent nothing for ${STALL_SECONDS} seconds. Try again later.`,
      );
      watchdog = setTimeout(() => request.abort(stalled), STALL_SECONDS * 1000);
    };
    this.job.signal.throwIfAborted();
    this.job.signal.addEventListener("abort", abort);
    try {
      resetWatchdog();
      const options = { credentials: "omit", redirect: "manual", referrerPolicy: "no-referrer" } as const;
      const response = await fetch(url, { ...options, cache: "no-cache", signal: request.signal });
      checkAnswer(response, url);
      return await this.read(response, url, resetWatchdog);
    } catch (error) {
      if (request.signal.aborted) throw request.signal.reason;
      if (!(error instanceof TypeError)) throw error;
      throw new Unreadable(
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
    const chunks: Uint8Array[] = [];
    let size = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      size += chunk.value.length;
      this.received += chunk.value.length;
      checkSize(url, size, this.received);
      chunks.push(chunk.value);
      onData();
      await this.job.step(size, announced);
    }
    return joinBytes(chunks);
  }
}

function checkSize(url: URL, ofFile: number, total: number): void {
  if (isAsset(url.pathname)) checkFileSize(url.href, ofFile);
  if (total > PROJECT_MIB << 20)
    throw new UserError(`${url.href} is larger than ${PROJECT_MIB} MiB, the limit for a project.`);
}

function checkAnswer(response: Response, url: URL): void {
  if (response.type === "opaqueredirect")
    throw new NotFound(`${url.href} redirects to another address. Use the address that it leads to.`);
  if (response.status === 404) throw new NotFound(`${url.href} was not found (404). Check the address.`);
  if (NO_SUCH_FILE.includes(response.status))
    throw new NotFound(`${url.host} refused to send ${url.pathname} (${response.status}).`);
  if (!response.ok)
    throw new HostUnavailable(
      `${url.host} could not send ${url.pathname} (${response.status}). Try again later.`,
    );
  if (response.headers.get("Content-Type")?.startsWith("text/html"))
    throw new NotFound(`${url.href} is a web page. Use the address of the .cub or zip file itself.`);
}

// A package is files end to end, gzipped. It is no stored format: each site has the code that reads its own.

import type { Bytes } from "../base/bytes.ts";
import { timeSlicer } from "../base/job.ts";
import type { ProjectFile } from "../project/project.ts";
import { Download, type OnProgress } from "./download.ts";
import { decodePixels } from "./pixel-model.ts";
import { decodeRuns } from "./row-runs.ts";

export const RUNS = 0;
export const PIXELS = 1;

/** A file that takes fewer bytes in the package than its size is coded, and its first byte says how. */
export type Member = [path: string, size: number, length: number];

export interface PackageListing {
  /** From the page's folder. */
  url: string;
  size: number;
  files: Member[];
  /** The same files, with coarse copies of the pictures. */
  draft?: PackageListing;
}

async function gunzip(content: Blob): Promise<Bytes> {
  const stream = content.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const yieldIfDue = timeSlicer();
let lastDecoded: Promise<unknown> = Promise.resolve();

/** One picture at a time and in time slices, since a game may be running. */
function decodeInTurn(coded: Uint8Array, size: number): Promise<Bytes> {
  const decoded = lastDecoded.then(() => decodePixels(coded, size, yieldIfDue));
  lastDecoded = decoded.catch(() => {});
  return decoded;
}

function decode(packed: Bytes, size: number): Bytes | Promise<Bytes> {
  if (packed.length === size) return packed;
  return (packed[0] === PIXELS ? decodeInTurn : decodeRuns)(packed.subarray(1), size);
}

/** It is downloaded when one of its files is first read. */
export class Package {
  readonly download: Download;
  readonly files = new Map<string, ProjectFile>();
  private readonly draft?: Package;
  private unpacked?: Promise<Bytes>;
  private readonly kept = new Map<string, Promise<Bytes>>();

  constructor({ url, size, files, draft }: PackageListing) {
    this.download = new Download(url, size);
    this.draft = draft && new Package(draft);
    let offset = 0;
    for (const [path, size, length] of files) {
      const start = offset;
      const packed = () => this.slice(start, length);
      const read = async () => this.kept.get(path) ?? decode(await packed(), size);
      this.files.set(path, { size, read, packed, blob: async () => new Blob([await read()]) });
      offset += length;
    }
  }

  /** Its draft, which comes sooner, until it has been downloaded itself. */
  get soonest(): Package {
    return (!this.download.isComplete && this.draft) || this;
  }

  /** Decodes all of its files and keeps them, which spares a later reader the wait. */
  async readAhead(): Promise<void> {
    await this.download.content();
    for (const [path, file] of this.files) this.kept.set(path, file.read());
    await Promise.all(this.kept.values());
  }

  private async slice(start: number, length: number): Promise<Bytes> {
    const content = await this.download.content();
    this.unpacked ??= gunzip(content);
    return (await this.unpacked).subarray(start, start + length);
  }
}

/** Rejects with a DownloadError. */
export function downloadPackages(packages: Package[], onProgress?: OnProgress): Promise<void> {
  return Download.all(
    packages.map(({ download }) => download),
    onProgress,
  );
}

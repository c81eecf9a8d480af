// Reads many small files of a project, with few trips to the browser's other processes.

import type { Bytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { fileOf, type Project } from "../project/project.ts";

/** A usual repository's sources are all read at once. */
const READS_AT_ONCE = 256;
/** Each read of a Blob is a trip to another process, however many files it is made of. */
const FILES_A_BLOB = 16;

type Texts = [path: string, text: Bytes][];

async function readOne(project: Project, path: string, limit: number): Promise<Texts> {
  try {
    const text = await project.read(path);
    return text.length <= limit ? [[path, text]] : [];
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** Undefined unless all are on disk and can be read. */
async function readJoined(project: Project, paths: string[], limit: number): Promise<Texts | undefined> {
  try {
    const opened = await Promise.all(paths.map((path) => project.files.get(path)?.open?.()));
    if (!opened.every((blob) => blob !== undefined)) return undefined;
    const kept = [...opened.entries()].filter(([, blob]) => blob.size <= limit);
    const joined = await fileOf(new Blob(kept.map(([, blob]) => blob))).read();
    let end = 0;
    return kept.map(([index, { size }]) => {
      end += size;
      return [paths[index], joined.subarray(end - size, end)];
    });
  } catch (error) {
    if (error instanceof DOMException || error instanceof TypeError) return undefined;
    throw error;
  }
}

const batchesOf = (paths: string[], size: number) =>
  Array.from({ length: Math.ceil(paths.length / size) }, (_, index) =>
    paths.slice(index * size, (index + 1) * size),
  );

/** Leaves out those of over `limit` bytes, and those that cannot be read. */
export async function readTexts(
  project: Project,
  paths: string[],
  limit: number,
  job: Job,
): Promise<Map<string, Bytes>> {
  const readBatch = async (batch: string[]) =>
    (await readJoined(project, batch, limit)) ??
    (await Promise.all(batch.map((path) => readOne(project, path, limit)))).flat();
  const texts: Texts = [];
  const small = paths.filter((path) => (project.files.get(path)?.size ?? 0) <= limit);
  for (const round of batchesOf(small, READS_AT_ONCE)) {
    texts.push(...(await Promise.all(batchesOf(round, FILES_A_BLOB).map(readBatch))).flat());
    await job.step(texts.length, small.length);
  }
  return new Map(texts);
}

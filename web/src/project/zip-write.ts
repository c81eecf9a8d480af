// Packs files as a zip.

import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { forEachChunk } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import type { Files } from "./project.ts";

export async function writeZip(files: Files, job?: Job): Promise<Blob> {
  const chunks: BlobPart[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk.slice());
  });
  for (const [index, [path, file]] of [...files].entries()) {
    const member = path.endsWith(".pack") ? new ZipPassThrough(path) : new ZipDeflate(path, { level: 4 });
    zip.add(member);
    await forEachChunk(await file.read(), 1 << 17, job?.step, (chunk, last) => member.push(chunk, last));
    await job?.step(index + 1, files.size);
  }
  zip.end();
  return new Blob(chunks, { type: "application/zip" });
}

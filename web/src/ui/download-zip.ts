// Hands the user some files as a zip.

import { safeFileName } from "../base/paths.ts";
import type { Files } from "../project/project.ts";
import { download } from "./dom.ts";
import { withProgress } from "./progress-bar.ts";

/** `name` is without its ending. */
export function downloadZip(name: string, files: Files): Promise<void> {
  return withProgress("Making the zip", async (job) => {
    const { writeZip } = await import("../project/zip-write.ts");
    download(`${safeFileName(name)}.zip`, await writeZip(files, job));
  });
}

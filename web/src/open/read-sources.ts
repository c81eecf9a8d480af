// Has the engine read a project's C sources, once. What it concludes joins the project, and they do not.

import { LIMIT_SOURCE_BYTES } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { EVIDENCE_FILE } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { fileOf } from "../project/project.ts";
import { projectOf, type Selection } from "../project/selection.ts";

/** Each read is two trips to another process, so a usual repository's all go at once. */
const READS_AT_ONCE = 256;

/** With an evidence.cubcast for each program in it. */
export async function withEvidence(selection: Selection, job: Job): Promise<Selection> {
  const start = performance.now();
  const project = projectOf(selection, "dropped");
  const files = new Map(selection.files);
  for (const { folder, sources } of engine.api.programs(engine.mounts.mountOf(project))) {
    const texts = new Map<string, Bytes>();
    const read = async (path: string) => {
      try {
        if ((project.files.get(path)?.size ?? 0) > LIMIT_SOURCE_BYTES) return;
        const text = await project.read(path);
        if (text.length <= LIMIT_SOURCE_BYTES) texts.set(path, text);
      } catch (error) {
        if (!(error instanceof UserError)) throw error; // the game can do without this one's evidence
      }
    };
    for (let at = 0; at < sources.length; at += READS_AT_ONCE) {
      await Promise.all(sources.slice(at, at + READS_AT_ONCE).map((path) => read(folder + path)));
      await job.step(at, sources.length);
    }
    const evidence = engine.mounts.withFiles(project, texts, (mount) => engine.api.evidence(mount, folder));
    files.set(selection.root + folder + EVIDENCE_FILE, fileOf(evidence));
  }
  performance.measure("evidence", { start });
  return { ...selection, files };
}

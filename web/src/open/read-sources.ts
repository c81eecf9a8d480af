// Has the engine read a project's C sources, once. What it concludes joins the project, and they do not.

import { LIMIT_SOURCE_BYTES } from "#api";
import type { Job } from "../base/job.ts";
import { EVIDENCE_FILE } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { fileOf } from "../project/project.ts";
import { projectOf, type Selection } from "../project/selection.ts";
import { readTexts } from "./read-texts.ts";

/** With an evidence.cubcast for each program in it. */
export async function withEvidence(selection: Selection, job: Job): Promise<Selection> {
  const start = performance.now();
  const project = projectOf(selection, "dropped");
  const files = new Map(selection.files);
  for (const { folder, sources } of engine.api.programs(engine.mounts.mountOf(project))) {
    const paths = sources.map((path) => folder + path);
    const texts = await readTexts(project, paths, LIMIT_SOURCE_BYTES, job);
    const evidence = engine.mounts.withFiles(project, texts, (mount) => engine.api.evidence(mount, folder));
    files.set(selection.root + folder + EVIDENCE_FILE, fileOf(evidence));
  }
  performance.measure("evidence", { start });
  return { ...selection, files };
}

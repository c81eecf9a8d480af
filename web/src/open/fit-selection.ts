// Lets a repository play that is too large only because of art that it never uses, such as whole texture packs.

import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { count } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import { checkProjectSize, isTooLarge, PROJECT_MIB, surplusOf } from "../project/limits.ts";
import { projectOf, type Selection } from "../project/selection.ts";
import { showToast } from "../ui/notices.ts";

/** A selection within the limit stays whole. Call it once the evidence is there, so that guessed art counts as used. */
export async function withinLimit(selection: Selection, job: Job): Promise<Selection> {
  if (!isTooLarge(selection.files)) return selection;
  const project = projectOf(selection, "dropped");
  const used = new Set<string>();
  for (const [index, path] of project.maps.entries()) {
    try {
      for (const file of await engine.mounts.filesUsedBy({ project, path })) used.add(file);
    } catch (error) {
      if (!(error instanceof UserError)) throw error; // the list says what is wrong with it
    }
    await job.step(index, project.maps.length);
  }
  const files = new Map(selection.files);
  const surplus = surplusOf(project.files, used);
  for (const path of surplus) files.delete(selection.root + path);
  checkProjectSize(selection.name, files);
  showToast(
    `${selection.name} is over ${PROJECT_MIB} MiB, so it opens without ${count(surplus.length, "unused file")}.`,
  );
  return { ...selection, files };
}

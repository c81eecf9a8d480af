// The engine's verdicts on all the maps of a project, kept until one of its files changes.

import { OutOfMemory, type Report } from "../engine/index.ts";
import { mount } from "../project/mount.ts";
import type { Project, ProjectFile } from "../project/project.ts";
import { engine } from "../runtime.ts";
import { type Job, Refusal } from "../ui/notices.ts";

/** A report, or the reason why the map could not be handed to the engine. */
export type Verdict = Report | string;

export class Survey {
  readonly verdicts = new Map<string, Verdict>();
  readonly #files: ProjectFile[];

  constructor(readonly project: Project) {
    this.#files = [...project.files.values()];
  }

  get stale(): boolean {
    const files = [...this.project.files.values()];
    return files.length !== this.#files.length || files.some((file, index) => file !== this.#files[index]);
  }

  /** Checks the maps that are left. `found` hears of every map in order, and stops the work with false. */
  async complete(job: Job, found: (path: string, verdict: Verdict) => boolean = () => true): Promise<void> {
    const paths = this.project.maps();
    for (const [index, path] of paths.entries()) {
      const verdict = this.verdicts.get(path) ?? (await this.#judge(path, job));
      this.verdicts.set(path, verdict);
      if (!found(path, verdict)) return;
      await job.step(index + 1, paths.length);
    }
  }

  async #judge(path: string, job: Job): Promise<Verdict> {
    try {
      const quiet = { ...job, step: () => job.step() }; // the bar counts maps, not their files
      return engine.report(await mount({ project: this.project, path }, { job: quiet }));
    } catch (error) {
      if (error instanceof Refusal || error instanceof OutOfMemory) return error.message;
      throw error;
    }
  }
}

const surveys = new WeakMap<Project, Survey>();

export function surveyOf(project: Project): Survey {
  const known = surveys.get(project);
  const survey = known && !known.stale ? known : new Survey(project);
  surveys.set(project, survey);
  return survey;
}

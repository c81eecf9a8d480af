// The engine's reports on all the maps of a project, kept until one of its files changes.

import type { MapReport } from "#api";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { engine } from "../engine/instance.ts";
import { ownPaths } from "../engine/mounts.ts";
import type { FileUsage } from "../project/merge.ts";
import type { Project } from "../project/project.ts";
import { session } from "../shell/session.ts";
import type { OpenProject } from "../shell/shell.ts";
import { withProgress } from "../ui/progress-bar.ts";

/** A report, or why the map could not be handed to the engine. */
export type CheckResult = MapReport | UserError;

export class ProjectCheck {
  readonly results = new Map<string, CheckResult>();
  readonly revision: number;

  constructor(private readonly project: Project) {
    this.revision = project.revision;
  }

  /** Of the playable maps that are no tests: those name wrong files and symbols on purpose. */
  get reportsInEarnest(): MapReport[] {
    return [...this.results].flatMap(([path, result]) =>
      result instanceof UserError || !result.playable || engine.api.mapIsTest(path) ? [] : result,
    );
  }

  /** Checks the maps that are left. `found` hears of every map in order, and stops the work with false. */
  async complete(
    job: Job,
    found: (path: string, result: CheckResult) => boolean = () => true,
    paths = this.project.maps,
  ): Promise<void> {
    for (const [index, path] of paths.entries()) {
      const result = await this.resultFor(path, job);
      if (!found(path, result)) return;
      await job.step(index + 1, paths.length);
    }
  }

  async resultFor(path: string, job: Job): Promise<CheckResult> {
    let result = this.results.get(path);
    try {
      const quiet = { ...job, step: () => job.step() }; // the bar counts maps, not their files
      result ??= await engine.mounts.report({ project: this.project, path }, { job: quiet });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      result = error;
    }
    this.results.set(path, result);
    return result;
  }
}

const checks = new WeakMap<Project, ProjectCheck>();

export function checkOf(project: Project): ProjectCheck {
  const known = checks.get(project);
  const check = known?.revision === project.revision ? known : new ProjectCheck(project);
  checks.set(project, check);
  return check;
}

/** Checks the maps that are left, under a progress bar. */
export async function completeCheck(project: Project): Promise<ProjectCheck> {
  const check = checkOf(project);
  await withProgress(`Checking ${project.name}`, (job) => check.complete(job));
  return check;
}

export function usageIn(reports: MapReport[]): FileUsage {
  const gather = (pick: (report: MapReport) => string[]) => [...new Set(reports.flatMap(pick))];
  return {
    missing: gather(({ missing }) => missing),
    broken: gather(({ broken }) => broken),
    used: gather(({ files }) => ownPaths(files)),
  };
}

/** Of the open map, or else of all that are meant to be played. */
export async function usageOf({ project, path }: OpenProject): Promise<FileUsage> {
  if (session?.map.project === project && session.map.path === path) return usageIn([session.report]);
  if (path === undefined) return usageIn((await completeCheck(project)).reportsInEarnest);
  const result = await withProgress(`Checking ${project.name}`, (job) =>
    checkOf(project).resultFor(path, job),
  );
  return usageIn(result instanceof UserError ? [] : [result]);
}

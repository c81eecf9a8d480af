// The map that a host offers, as a zip of what it and its later levels use. The host plays from that zip too,
// so everybody reads the same files in the same way, and an edit meanwhile changes nobody's game.

import type { MapReport } from "#api";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { baseName, isMap } from "../base/paths.ts";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import { checkProjectSize } from "../project/limits.ts";
import { type MapRef, Project } from "../project/project.ts";
import { selectionOf } from "../project/selection.ts";

export interface Packed {
  map: MapRef;
  /** A built-in map has none. */
  zip?: Blob;
}

export function whyUnplayable({ path }: MapRef, { diagnostics }: MapReport): string {
  const error = diagnostics.find(({ severity }) => severity === "error");
  return `${baseName(path)} cannot be played${error ? `: ${error.message}` : ""}.`;
}

/** A project of its own, which is stored nowhere. */
export async function unpack(zip: Blob, name: string, job: Job): Promise<Project> {
  const { listZip } = await import("../project/zip.ts");
  const { files } = selectionOf(await listZip(zip, "The host's zip", job));
  checkProjectSize(name, files);
  return new Project(name, "host", files);
}

/** Rejects if the map cannot be played. */
export async function pack(map: MapRef, job: Job): Promise<Packed> {
  if (map.project === builtinProject) return { map };
  const report = engine.api.mapReport(await engine.mounts.load(map, { job }));
  if (!report.playable) throw new UserError(whyUnplayable(map, report));
  const [{ gameOf, zipFilesOf }, { writeZip }] = await Promise.all([
    import("../share/bundle.ts"),
    import("../project/zip-write.ts"),
  ]);
  const files = await zipFilesOf({ map, game: await gameOf(map, job) }, job);
  // A map that goes alone takes the name of its project.
  const path = files.has(map.path) ? map.path : ([...files.keys()].find(isMap) as string);
  const zip = await writeZip(files, job);
  return { map: { project: await unpack(zip, map.project.name, job), path: path.normalize() }, zip };
}

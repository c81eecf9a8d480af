// Gathers a map with the files that it uses, in each of the forms in which they can travel.

import type { Bytes } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import { folderOf, safeFileName, stemOf } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { ownPaths } from "../engine/mounts.ts";
import type { Bundle } from "../link/link.ts";
import { type Files, fileOf, type MapRef, type ProjectFile, titleOf } from "../project/project.ts";

/** The author's files as they are, copies of this many pixels a side, or built-in art in their place. */
export type Form = "exact" | number | "built-in";

/** A map is named after its file where it arrives, so the file takes the name that its author gave it. */
function sharedPath(map: MapRef, clean: (name: string) => string): string {
  const title = titleOf(map);
  return title === stemOf(map.path) ? map.path : `${folderOf(map.path)}${clean(title)}.cub`;
}

const ownFiles = async (map: MapRef, job: Job) =>
  (await engine.mounts.filesOf(map, undefined, job)).filter(
    ({ path, builtIn }) => !builtIn && path !== map.path,
  );

export async function bundleOf(map: MapRef, form: Form, job: Job): Promise<Bundle> {
  const { project } = map;
  if (project.origin === "builtin") return { map: map.path, files: new Map([[map.path, new Uint8Array()]]) };
  const path = sharedPath(map, (name) => name.replace(/[/\\\p{Cc}]/gu, "-"));
  const uses = await ownFiles(map, job);
  if (form === "built-in")
    return { map: path, files: new Map([[path, engine.api.withBuiltInArt(engine.mounts.source(map))]]) };

  const layouts = uses.map((file) => engine.api.mapFrames(engine.mounts.source(map), file));
  const files = new Map([[path, await project.read(map.path)]]);
  for (const [index, file] of uses.entries()) {
    const exact = await project.read(file.path);
    const small = form !== "exact" && engine.api.pictureShrink(exact, layouts[index], form);
    // Sound has no smaller copy, and a tiny picture may be smaller as it is.
    files.set(file.path, small && small.length > 0 && small.length < exact.length ? small : exact);
    await job.step();
  }
  return { map: path, files };
}

/** The map, the levels that follow it, the files of each, and the run. */
export async function zipFilesOf(first: MapRef, run: Bytes | undefined, job: Job): Promise<Files> {
  const { project } = first;
  const paths = new Set<string>();
  const levels = new Set([first.path]);
  for (const path of levels) {
    const { files, next } = engine.api.mapReport(await engine.mounts.load({ project, path }, { job }));
    for (const used of [path, ...ownPaths(files)]) paths.add(used);
    if (next && project.files.has(next)) levels.add(next);
  }
  const shared = sharedPath(first, safeFileName);
  const files = new Map<string, ProjectFile>();
  for (const [path, file] of project.files)
    if (paths.has(path)) files.set(path === first.path ? shared : path, file);
  return run ? files.set(`${stemOf(shared)}.cubrec`, fileOf(run)) : files;
}

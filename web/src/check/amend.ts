// The changes that the page makes to a project: late textures, and a mended copy of a map.

import { features } from "../features.ts";
import { checkProjectSize, innerPath } from "../project/limits.ts";
import { patiently } from "../project/mount.ts";
import { baseName, isAsset, type MapRef, type Project } from "../project/project.ts";
import { engine } from "../runtime.ts";
import { reloadSession, session } from "../shell/session.ts";
import { closeDialogs } from "../ui/dialog.ts";
import { clearNotices, Refusal, showToast } from "../ui/notices.ts";
import { count, some } from "../ui/words.ts";

/** A file goes where a map looks for it, if one of the `missing` paths has its name. */
export async function addFiles(project: Project, late: Project, missing: string[]) {
  const nameOf = (path: string) => baseName(path).toLowerCase();
  const wanted = missing.flatMap((path) => innerPath(path) ?? []);
  const files = new Map(project.files);
  let added = 0;
  for (const [path, file] of late.files) {
    const namesakes = wanted.filter((place) => nameOf(place) === nameOf(path));
    if (namesakes.length === 0 && !isAsset(path)) continue;
    // Where several share the name, only the folders can tell them apart, and the engine's search does that.
    files.set(namesakes.length === 1 ? namesakes[0] : path, file);
    added++;
  }
  if (added === 0) throw new Refusal(`There is no map, texture or sound in ${late.name}.`);
  checkProjectSize(project.name, files);
  const replaced = [...project.files].filter(([path, file]) => files.get(path) !== file).length;
  for (const [path, file] of files) project.files.set(path, file);

  const playing = session?.map.project === project ? session : undefined;
  if (playing) await reloadSession();
  const left = playing?.report.missing.length ? ` Still missing: ${some(playing.report.missing)}.` : "";
  const replacing = replaced > 0 ? `, in place of ${count(replaced, "older one")}` : "";
  closeDialogs(); // they name what was missing; the pause menu comes back by itself
  clearNotices();
  showToast(`Added ${count(added, "file")} to ${project.name}${replacing}.${left}`);
  await features.keep(project);
}

/** Writes a copy of a leaking map with its gaps closed, beside it. */
export async function closeGaps(map: MapRef): Promise<MapRef> {
  const { project, path } = map;
  const mended = await patiently(map, "Closing the gaps", async () => engine.mend(await project.read(path)));
  return project.writeBeside(path, "closed", mended);
}

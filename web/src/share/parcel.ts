// Gathers a map with the files that it uses, in each of the forms in which they can travel.

import { mapArguments } from "../engine/index.ts";
import { mount } from "../project/mount.ts";
import type { Bytes, MapRef } from "../project/project.ts";
import { engine } from "../runtime.ts";
import type { Job } from "../ui/notices.ts";
import type { Parcel } from "./link.ts";

/** The author's files as they are, copies of this many pixels a side, or built-in art in their place. */
export type Form = "exact" | number | "built-in";

export async function parcelOf(map: MapRef, form: Form, job: Job): Promise<Parcel> {
  const { project, path } = map;
  const files = new Map<string, Bytes>([[path, new Uint8Array()]]);
  if (project.origin === "builtin") return { map: path, files };

  const source = await mount(map, { job });
  if (form === "built-in") {
    return {
      map: path,
      files: files.set(path, engine.core.bytes("web_edit_built_in", ...mapArguments(source))),
    };
  }
  files.set(path, await project.read(path));
  for (const name of engine.needs(source).project.filter((name) => name !== path)) {
    const exact = await project.read(name);
    const small =
      form !== "exact" && engine.core.bytes("web_texture_shrink", `${source.project.root}/${name}`, form);
    // Sound has no smaller copy, and a tiny picture may be smaller as it is.
    files.set(name, small && small.length > 0 && small.length < exact.length ? small : exact);
    await job.step();
  }
  return { map: path, files };
}

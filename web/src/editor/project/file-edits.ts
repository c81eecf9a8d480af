// Finds what uses a project's pictures and sounds, and removes or replaces one together with those uses.

import type { HeaderLine } from "#api";
import { readPicture, readSound } from "../../art/add-file.ts";
import { baseName, isSound } from "../../base/paths.ts";
import { engine } from "../../engine/instance.ts";
import { ownPaths } from "../../engine/mounts.ts";
import { fileOf, type Project } from "../../project/project.ts";
import type { Draft } from "../draft.ts";
import { type Fields, fieldOf, legendName, lineSaying, withFields } from "../lines.ts";
import { allHeaders, Edits, gameFilesOf, readEach } from "./edits.ts";

/** One field of a line that names a file. */
export interface Use {
  /** The map or game.cubcast. */
  path: string;
  line: HeaderLine;
  field: string;
  written: string;
  /** All the frames that the field names. */
  files: string[];
}

/** For what cannot be without a picture. */
const STAND_INS = { wall: "textures/plain/brick.xpm", decor: "textures/common/lantern.xpm" };

/** By the path of the file. */
export async function findUses(project: Project): Promise<Map<string, Use[]>> {
  const uses = new Map<string, Use[]>();
  const add = (use: Use) => {
    for (const file of new Set(use.files)) uses.get(file)?.push(use) ?? uses.set(file, [use]);
  };
  for (const { path, lines } of await allHeaders(project))
    for (const line of lines.values())
      for (const { name, value, files } of line.fields)
        if (name !== "text") add({ path, line, field: name, written: value, files: ownPaths(files) });
  await readEach(project, gameFilesOf(project), (source) => {
    const cover = engine.api.game(source)?.cover;
    const line = lineSaying("COVER", "");
    if (cover) add({ path: source.path, line, field: "text", written: cover.path, files: ownPaths([cover]) });
  });
  return uses;
}

/** Several uses may be on one line. `fieldsFor` gives undefined where the whole line goes. */
async function changeUses(edits: Edits, uses: Use[], fieldsFor: (use: Use) => Fields | undefined) {
  const values = new Map<HeaderLine, string>();
  for (const use of uses) {
    const { path, line } = use;
    const fields = fieldsFor(use);
    const old = values.get(line) ?? line.value;
    const value = fields && values.get(line) !== "" ? withFields(line.name, old, fields) : "";
    values.set(line, value);
    await edits.setLine(path, line.name, value);
  }
}

function fieldsWithout(file: string, { line, field, written, files }: Use): Fields | undefined {
  const rest = files.filter((other) => other !== file);
  // A pattern or a folder finds the frames that are left by itself.
  if (rest.length > 0) return written.includes(";") ? { [field]: rest.join(";") } : {};
  if (field !== "picture" && field !== "text") return { [field]: null };
  const uncut = { frames: null, frame: null, sheet: null, clear: null };
  if (["NO", "SO", "WE", "EA"].includes(line.name)) return { ...uncut, picture: STAND_INS.wall };
  if (!line.name.startsWith(legendName(""))) return undefined;
  const isDecor = fieldOf(line, "kind") === "decor";
  return { ...uncut, picture: isDecor ? STAND_INS.decor : null };
}

/** What used it gets its built-in look or sound. */
export async function removeFile(draft: Draft, file: string): Promise<void> {
  const edits = new Edits(draft);
  const uses = (await findUses(draft.map.project)).get(file) ?? [];
  await changeUses(edits, uses, (use) => fieldsWithout(file, use));
  edits.write(file, undefined);
  await edits.applyWithUndo(`Removed ${baseName(file)}.`);
}

/** The ending follows the new content, unless the file is one frame of several, which a pattern may name. */
export async function replaceFile(draft: Draft, old: string, upload: File): Promise<void> {
  const { project } = draft.map;
  const { content, ending } = await (isSound(old) ? readSound : readPicture)(upload.name, fileOf(upload));
  const uses = (await findUses(project)).get(old) ?? [];
  const renamed = old.replace(/\.[^./]*$/, ending);
  const keepsName = project.files.has(renamed) || uses.some(({ files }) => files.length > 1);
  const path = keepsName ? old : renamed;
  const edits = new Edits(draft);
  edits.write(old, undefined);
  edits.write(path, content);
  if (path !== old) await changeUses(edits, uses, ({ field }) => ({ [field]: path }));
  await edits.applyWithUndo(`Replaced ${baseName(old)}.`);
}

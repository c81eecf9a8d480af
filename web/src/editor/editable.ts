// Which file the editor works on: the map itself where that is safe, and otherwise a copy.

import { bytesOf, isUtf8, textOf } from "../base/bytes.ts";
import { baseName, isMap, stemOf } from "../base/paths.ts";
import { fileOf, type MapRef } from "../project/project.ts";
import { ask } from "../ui/dialog.ts";
import { withLines } from "./lines.ts";
import { chooseTemplate, newProject } from "./templates/templates.ts";

function copyAlone(stem: string, text: string): MapRef {
  const path = `${stem}.cub`;
  return { project: newProject(`My ${stem}`, [[path, text]]), path };
}

async function agreesToUtf8(path: string): Promise<boolean> {
  const warning =
    `${baseName(path)} has bytes that are not UTF-8, such as accents from an older editor. ` +
    "They show as \ufffd here and would be saved so. The editor can work on a copy, and leave your file as it is.";
  return (await ask("This map is not UTF-8", warning, ["Edit a copy", "Cancel"])) === "Edit a copy";
}

/** With no map, a new one. Undefined if the user calls it off. */
export async function editable(map?: MapRef): Promise<MapRef | undefined> {
  if (!map) return chooseTemplate();
  const { project, path } = map;
  const bytes = await project.read(path);
  const text = textOf(bytes);
  // The copy leaves the campaign, so no level follows it.
  if (project.origin === "builtin") return copyAlone(stemOf(path), withLines(text, { NEXT: "" }));
  const isExact = isUtf8(bytes);
  if (!isExact && !(await agreesToUtf8(path))) return undefined;
  // My maps would not know a file of another ending for a map.
  if (!isMap(path)) return copyAlone(stemOf(path), text);
  if (isExact) return map;
  const copy = await project.pathBeside(path, "utf8", bytesOf(text));
  project.write(copy, fileOf(text));
  return { project, path: copy };
}

// What the editor needs to know at all times of the levels that it does not show.

import { stemOf } from "../../base/paths.ts";
import type { ProjectFile } from "../../project/project.ts";
import type { Draft } from "../draft.ts";
import { fieldOf, lineOf } from "../lines.ts";
import { type Header, readEach, readHeader } from "./edits.ts";

const headers = new WeakMap<ProjectFile, Header["lines"]>();

/** The paths of the game's levels, in their order. Without a list, the map is the only one. */
export function levelPaths({ parsed, map }: Draft): string[] {
  const listed = parsed.game?.levels.flatMap(({ path }) => path ?? []) ?? [];
  return listed.length > 0 ? listed : [map.path];
}

function knownLines({ map }: Draft, path: string): Header["lines"] | undefined {
  const file = map.project.files.get(path);
  return file && headers.get(file);
}

/** Reads the levels that have changed. */
export async function readOutlines(draft: Draft): Promise<void> {
  const { project, path: shown } = draft.map;
  const unread = levelPaths(draft).filter((path) => path !== shown && !knownLines(draft, path));
  if (unread.length === 0) return;
  await readEach(project, unread, (source) => {
    const file = project.files.get(source.path);
    if (file) headers.set(file, readHeader(source).lines);
  });
}

export function levelTitle(draft: Draft, path: string): string {
  const name = path === draft.map.path ? lineOf(draft, "NAME") : knownLines(draft, path)?.get("NAME");
  return fieldOf(name, "text") ?? stemOf(path);
}

export const isDefinedInAnyLevel = (draft: Draft, name: string) =>
  levelPaths(draft).some((path) => knownLines(draft, path)?.has(name));

// Stand-ins for what the page's logic is given.

import { textOf } from "../../web/src/base/bytes.ts";
import { type Files, fileOf, type Origin, Project } from "../../web/src/project/project.ts";
import { selectionOf } from "../../web/src/project/selection.ts";
import type { StorageHost } from "../../web/src/storage/stored.ts";

type Texts = Record<string, string>;

export const listingOf = (texts: Texts) =>
  Object.entries(texts).map(([path, text]) => [path, fileOf(text)] as [string, ReturnType<typeof fileOf>]);

export const projectWith = (texts: Texts, name = "repo", origin: Origin = "dropped") =>
  new Project(name, origin, listingOf(texts));

export const dropOf = (texts: Texts, zip?: string) => selectionOf(listingOf(texts), zip);

export async function textsOf(files: Files | undefined): Promise<Texts | undefined> {
  if (!files) return undefined;
  const texts: Texts = {};
  for (const [path, file] of files) texts[path] = textOf(await file.read());
  return texts;
}

/** Two hosts that are given one `items` are two tabs. */
export function storageHost(items = new Map<string, string>()): StorageHost & { said: string[] } {
  const said: string[] = [];
  const storage = { getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) };
  return { said, storage: () => storage, alert: (text) => said.push(text), warn: (text) => said.push(text) };
}

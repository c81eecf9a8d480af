// A published game as a project, whose files are downloaded in packages as they are needed.

import { prefetch, prefetchAll } from "../builtin/index.ts";
import { downloadPackages, Package } from "../builtin/package.ts";
import { Project } from "../project/project.ts";
import type { Game } from "../shell/game.ts";
import { storageHost } from "../shell/stores.ts";
import { SavedGame } from "../storage/saved-games.ts";
import { published } from "./catalogue.ts";

const { title, first, own, art } = published;
const packages = own.map((listing) => new Package(listing));
const project = new Project(
  title,
  "url",
  packages.flatMap(({ files }) => [...files]),
);

/** It needs no engine, so the title screen can offer Continue at once. Its storage holds no other game. */
export const game: Game = {
  first: { project, path: first },
  title,
  info: null,
  saved: new SavedGame(storageHost, { title, marks: [] }),
};

/** These two reject with a DownloadError. */
export async function fetchFirstLevel(): Promise<void> {
  const artPaths = art[0]?.files.map(([path]) => path) ?? [];
  await Promise.all([downloadPackages(packages.slice(0, 1)), prefetch(artPaths)]);
}

export async function fetchEveryLevel(): Promise<void> {
  await prefetchAll();
  for (const { download } of packages) await download.content();
}

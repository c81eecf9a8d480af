// Fetches the game round a map in `?url=`: its game.cubcast, every level and their art.
// A host cannot be listed, so only the paths that a line spells out are asked for.

import { LIMIT_LEVELS } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";
import { GAME_FILE, isMap } from "../base/paths.ts";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import type { RemoteHost } from "../link/remote-host.ts";
import { fileOf, type MapRef, type Project } from "../project/project.ts";

async function addFiles(project: Project, fetches: Promise<[string, Bytes] | undefined>[]): Promise<void> {
  const found = await Promise.all(fetches);
  project.update(
    found.flatMap((file) => (file && !project.files.has(file[0]) ? [[file[0], fileOf(file[1])]] : [])),
  );
}

/** The levels and the cover that a file names. Those of the game are asked for with its first file alone. */
async function fetchNamed(host: RemoteHost, file: MapRef, withGame: boolean): Promise<void> {
  const source = await engine.mounts.loadText(file);
  const gameFile = engine.api.game(source)?.file;
  const named = engine.api.namedPaths(source).filter(({ origin }) => withGame || origin !== "game");
  await addFiles(
    file.project,
    named.map(({ path, origin }) =>
      host.findBeside((origin === "game" && gameFile) || file.path, path, !builtinProject.files.has(path)),
    ),
  );
}

async function fetchArt(host: RemoteHost, map: MapRef): Promise<void> {
  const source = await engine.mounts.load(map);
  const { missing } = engine.api.mapReport(source);
  const stray = new Set(engine.api.strayPaths(source).filter((path) => !missing.includes(path)));
  await addFiles(map.project, [
    ...missing.map((path) => host.find(map.path, path)),
    ...[...stray].map((path) => host.find(map.path, path, false)),
  ]);
}

/** Into the project of `start`, which is a map or a game.cubcast. */
export async function fetchGame(host: RemoteHost, start: MapRef): Promise<void> {
  const { project } = start;
  if (isMap(start.path)) await addFiles(project, [host.find(start.path, GAME_FILE, false)]);
  await fetchNamed(host, start, true);
  const levels = new Set(project.maps);
  for (const path of levels) {
    await fetchArt(host, { project, path });
    if (path !== start.path) await fetchNamed(host, { project, path }, false);
    for (const later of project.maps) levels.add(later);
    // A host can make up a `NEXT` for ever.
    if (levels.size > LIMIT_LEVELS)
      throw new UserError(`This game has more than ${LIMIT_LEVELS} levels. Use the address of a zip of it.`);
  }
}

// The built-in maps as a project, and the order in which they are played.

import { type BuiltinMap, builtinMaps, builtinPaths } from "./builtin/index.ts";
import { type Bytes, type MapRef, Project, stemOf } from "./project/project.ts";
import { engine } from "./runtime.ts";
import { continueFrom, levelToContinue } from "./store/progress.ts";

function builtInFile(path: string) {
  const read = async () => {
    await engine.files.ensure([path]);
    return engine.builtIn.read(path) as Bytes;
  };
  return { size: 0, read };
}

/** It lists only the maps: their art is within reach of every project. */
export const builtInProject = new Project(
  "cubcast",
  "builtin",
  builtinPaths.filter((path) => path.startsWith("maps/")).map((path) => [path, builtInFile(path)]),
);

const campaign = builtinMaps.filter(({ episode }) => episode !== "plain");

export const refOf = ({ path }: BuiltinMap): MapRef => ({ project: builtInProject, path });

export const levelsOf = (episode: BuiltinMap["episode"]) =>
  builtinMaps.filter((map) => map.episode === episode);

/** By its file's name, with or without the folder and the ending. */
export function levelNamed(name: string): BuiltinMap | undefined {
  return builtinMaps.find((map) => [map.name, map.path, stemOf(map.name)].includes(name));
}

/** The level that the front door offers. */
export function levelToPlay(): BuiltinMap {
  return levelNamed(levelToContinue() ?? "") ?? builtinMaps[0];
}

export const inCampaign = ({ project, path }: MapRef) =>
  project === builtInProject && campaign.some((level) => level.path === path);

/** Makes a campaign level the one to continue from. */
export function noteLevel(map: MapRef): void {
  if (inCampaign(map)) continueFrom(map.path);
}

export function endsEpisode({ project, path }: MapRef): boolean {
  const index = project === builtInProject ? campaign.findIndex((level) => level.path === path) : -1;
  return index >= 0 && campaign[index + 1]?.episode !== campaign[index].episode;
}

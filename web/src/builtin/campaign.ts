// The order in which the built-in maps are played.

import { stemOf } from "../base/paths.ts";
import type { MapRef } from "../project/project.ts";
import { type BuiltinMap, builtinMaps, builtinProject } from "./index.ts";

const levels = builtinMaps.filter(({ episode }) => episode !== "plain" && episode !== "arena");
const campaignPaths = levels.map(({ path }) => path);

/** The paths of the levels that lead on to one another: the medina follows the campus. */
export const campaigns = [["tide"], ["campus", "medina"]].map((episodes) =>
  levels.filter(({ episode }) => episodes.includes(episode)).map(({ path }) => path),
);

export const refOf = ({ path }: BuiltinMap): MapRef => ({ project: builtinProject, path });

export const levelsOf = (episode: BuiltinMap["episode"]) =>
  builtinMaps.filter((map) => map.episode === episode);

/** By its file's name, with or without the folder and the ending. */
export function levelNamed(name: string | null | undefined): BuiltinMap | undefined {
  return builtinMaps.find((map) => [map.name, map.path, stemOf(map.name)].includes(name ?? ""));
}

const indexOf = ({ project, path }: MapRef) =>
  project === builtinProject ? campaignPaths.indexOf(path) : -1;

export const inCampaign = (map: MapRef) => indexOf(map) >= 0;

export function endsEpisode(map: MapRef): boolean {
  const index = indexOf(map);
  return index >= 0 && levels[index + 1]?.episode !== levels[index].episode;
}

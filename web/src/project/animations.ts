// Finds the sets of image files that may be the frames of one animation.

import { baseName, folderOf, naturalOrder } from "../base/paths.ts";

export interface PictureFiles {
  /** As a line would name them: a file, a pattern such as `walk_*.xpm`, a list, or a folder. */
  name: string;
  /** In the order of play. */
  files: string[];
}

function groupBy(paths: string[], keyOf: (path: string) => string | undefined): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const key = keyOf(path);
    if (key && !groups.get(key)?.push(path)) groups.set(key, [path]);
  }
  return groups;
}

/** `walk_*.xpm` for `walk_12.xpm`; undefined for a name without a number. */
function patternOf(path: string): string | undefined {
  const [, before, after] = /^(.*\D|)\d+(\D*\.[^.]+)$/.exec(baseName(path)) ?? [];
  return after && `${folderOf(path)}${before}*${after}`;
}

/** A `*` stands for any text, so a pattern is only right if the folder has nothing else that fits it. */
function nameOf(pattern: string, files: string[], neighbours: string[]): string {
  const [before, after] = pattern.toLowerCase().split("*");
  const fits = (path: string) => path.toLowerCase().startsWith(before) && path.toLowerCase().endsWith(after);
  return neighbours.filter(fits).length === files.length ? pattern : files.join(";");
}

/** Past this many numbered sets in one folder, it holds something other than animations. */
const SETS_A_FOLDER = 200;

/** Each run of numbered files, and each folder that is not just one such run. */
export function animationsAmong(images: string[]): PictureFiles[] {
  const folders = groupBy([...images].sort(naturalOrder), (path) => folderOf(path) || "./");
  return [...folders].flatMap(([folder, all]) => {
    const runs = [...groupBy(all, patternOf)].filter(([, files]) => files.length > 1).slice(0, SETS_A_FOLDER);
    const named = runs.map(([pattern, files]) => ({ name: nameOf(pattern, files, all), files }));
    const isCovered = all.length < 2 || folder === "./" || runs[0]?.[1].length === all.length;
    return isCovered ? named : [...named, { name: folder, files: all }];
  });
}

// "Export for my cub3D": a zip of the map and of XPMs that MiniLibX loads, and a word on what is lost.

import "./export.css";
import type { FileRef, NewPath } from "#api";
import { endingOf, freePath } from "../art/add-file.ts";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { baseName, isSound, safeFileName } from "../base/paths.ts";
import { engine } from "../engine/instance.ts";
import { ownerOf, SLOW_SIZE } from "../engine/mounts.ts";
import { type Files, fileOf, type ProjectFile, titleOf } from "../project/project.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { downloadZip } from "../ui/download-zip.ts";
import { withProgress } from "../ui/progress-bar.ts";
import type { Draft } from "./draft.ts";

const SPARE_WALL: FileRef = { path: "textures/plain/stone.xpm", builtIn: true };

// A comma between them could be taken for one more symbol.
const codes = (words: string[]): Child => words.map((word, i) => [i > 0 && " ", h("code", {}, word)]);

async function exportedFiles(
  { map, parsed }: Draft,
  stem: string,
  uses: FileRef[],
  job: Job,
): Promise<Files> {
  const { api, mounts } = engine;
  const files = new Map<string, ProjectFile>();
  const paths: NewPath[] = [];
  const newPathOf = (wanted: FileRef | null) =>
    paths.find(({ file }) => file.path === wanted?.path && file.builtIn === wanted.builtIn)?.path;
  const convert = async (file: FileRef) => {
    if (newPathOf(file)) return;
    const original = await ownerOf(map.project, file).read(file.path);
    if (original.length > SLOW_SIZE) await job.show();
    const bytes = isSound(file.path)
      ? original
      : api.pictureExport(original, api.mapFrames(mounts.source(map), file));
    if (bytes.length === 0) return;
    const ending = isSound(file.path) ? endingOf(file.path) : ".xpm";
    const path = freePath("textures/", file.path, ending, files.keys());
    files.set(path, fileOf(bytes));
    paths.push({ file, path: `./${path}` });
    await job.step(paths.length, uses.length);
  };
  for (const file of uses) await convert(file);
  for (const wall of parsed.walls) if (wall) await convert(wall);
  if (!parsed.walls.every(newPathOf)) await convert(SPARE_WALL);

  const source = mounts.source(map);
  const walls = parsed.walls.map((wall) => newPathOf(wall) ?? newPathOf(SPARE_WALL) ?? "");
  const whole = fileOf(api.withPaths(source, paths));
  if (parsed.strict) return files.set(`maps/${stem}.cub`, whole);
  return files
    .set(`maps/${stem}.cub`, fileOf(api.plainMap(source, walls)))
    .set(`maps/${stem}_bonus.cub`, whole);
}

export async function showExport(draft: Draft): Promise<void> {
  const { map, parsed } = draft;
  if (!parsed.playable)
    throw new UserError("Only a map that can be played can be exported. Fix its errors first.");
  const { keys, walls, floors, heights, files: uses } = engine.api.exportLosses(engine.mounts.source(map));
  const stem = safeFileName(titleOf(map).replace(/_bonus$/i, "")).replaceAll(" ", "-");
  const converted = [...new Set(uses.map(({ path }) => path))]
    .filter((path) => !/\.xpm$/i.test(path) && !isSound(path))
    .map(baseName);
  const inherited = engine.api
    .mapArt(engine.mounts.source(map))
    .filter(
      ({ symbol, files, reason }) => !symbol && files.length > 0 && reason !== "map" && reason !== "default",
    )
    .map(({ name }) => name);
  const notes: [string[], string][] = [
    [keys, "left out, as keys that it does not know"],
    [walls, "plain wall instead"],
    [floors, "empty floor instead"],
    [inherited, "left out, since a guess or game.cubcast gives them, and not the map"],
    [converted, "converted to XPM"],
    [parsed.missing, "missing; a wall gets built-in stone instead"],
  ];
  const items = notes
    .filter(([words]) => words.length > 0)
    .map(([words, fate]) => h("li", {}, codes(words), `: ${fate}.`));
  if (heights)
    items.push(h("li", {}, "Heights are left out: every floor is level, and every wall one storey."));
  if (!parsed.strict)
    items.push(h("li", {}, "Comments, loose spellings and pictures for floor or ceiling are left out."));
  const body = [
    h(
      "p",
      {},
      "A zip with ",
      codes([`maps/${stem}.cub`]),
      ", which passes the strict 42 rules, and its textures as XPMs that MiniLibX loads quickly: a large picture is scaled down and given fewer colours. Unpack it at the root of your project.",
    ),
    items.length > 0
      ? [
          h("h3", {}, "What a plain cub3D would not understand"),
          h("ul", { class: "stack export-notes" }, items),
        ]
      : h("p", { class: "good" }, "A plain cub3D understands all of this map."),
    !parsed.strict &&
      h(
        "p",
        { class: "muted" },
        "The whole map, as you wrote it, comes along as ",
        codes([`maps/${stem}_bonus.cub`]),
        ".",
      ),
  ];
  const run = async () => {
    await downloadZip(
      stem,
      await withProgress("Converting textures", (job) => exportedFiles(draft, stem, uses, job)),
    );
    dialog.close();
  };
  const dialog = openDialog("Export for my cub3D", body, { actions: button("Download zip", run, "primary") });
}

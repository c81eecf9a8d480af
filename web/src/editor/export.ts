// "Export for my cub3D": a zip of the map and of XPMs that MiniLibX loads, and a word on what is lost.

import { type MapSource, mapArguments } from "../engine/index.ts";
import { downloadFiles, fileName } from "../library/archive.ts";
import { baseName, fileOf, type ProjectFile } from "../project/project.ts";
import { engine } from "../runtime.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { Refusal, withProgress } from "../ui/notices.ts";
import type { Draft } from "./draft.ts";
import { freeTexturePath, nameOf } from "./pictures.ts";

/** plain_losses of src/edit/plain.h, with the file that each path in the text leads to. */
interface Losses {
  keys: string[];
  symbols: { symbol: string; wall: boolean }[];
  uses: (string | null)[];
}

const SPARE_WALL = "textures/plain/stone.xpm";
const WALL_KEYS = ["NO", "EA", "SO", "WE"] as const;

// A comma between them could be taken for one more symbol.
const codes = (words: string[]): Child => words.map((word, i) => [i > 0 && " ", h("code", {}, word)]);

async function exportedFiles(
  draft: Draft,
  stem: string,
  uses: Losses["uses"],
): Promise<Map<string, ProjectFile>> {
  const { source, survey } = draft;
  const files = new Map<string, ProjectFile>();
  /** From the engine's file to the path that the exported map gives it. */
  const paths = new Map<string, string>();
  await engine.files.ensure([SPARE_WALL]);
  const spare = `${engine.builtIn.root}/${SPARE_WALL}`;
  await withProgress("Converting textures", async (job) => {
    const convert = async (file: string) => {
      if (paths.has(file)) return;
      const isSound = /\.wav$/i.test(file);
      const bytes = isSound
        ? await draft.map.project.read(nameOf(source, file))
        : engine.core.bytes("web_texture_xpm", file);
      if (bytes.length === 0) return;
      const path = freeTexturePath(file, isSound ? ".wav" : ".xpm", files.keys());
      files.set(path, fileOf(bytes));
      paths.set(file, `./${path}`);
      await job.step(paths.size, uses.length);
    };
    for (const file of uses) if (file) await convert(file);
    if (WALL_KEYS.some((key) => !paths.has(survey.textures[key] ?? ""))) await convert(spare);
  });
  const walls = WALL_KEYS.map((key) => paths.get(survey.textures[key] ?? "") ?? paths.get(spare) ?? "");
  const whole = relinked(
    source,
    uses.map((file) => paths.get(file ?? "") ?? ""),
  );
  files.set(
    `maps/${stem}.cub`,
    fileOf(survey.strict ? whole : engine.core.bytes("web_edit_plain", ...mapArguments(source), ...walls)),
  );
  if (!survey.strict) files.set(`maps/${stem}_bonus.cub`, fileOf(whole));
  return files;
}

function relinked(source: MapSource, paths: string[]) {
  return engine.core.bytes("web_edit_relink", ...mapArguments(source), `${paths.join("\n")}\n`);
}

export async function showExport(draft: Draft): Promise<void> {
  const { source, survey } = draft;
  if (!survey.playable)
    throw new Refusal("Only a map that can be played can be exported. Mend its errors first.");
  const { keys, symbols, uses } = engine.core.json<Losses>("web_edit_losses", ...mapArguments(source));
  const stem = fileName(baseName(source.path).replace(/(_bonus)?\.cub$/i, "")).replaceAll(" ", "-");
  const becoming = (wall: boolean) => symbols.filter((one) => one.wall === wall).map(({ symbol }) => symbol);
  const converted = [...new Set(uses)].flatMap((file) =>
    file && !/\.(xpm|wav)$/i.test(file) ? baseName(file) : [],
  );
  const notes: [string[], string][] = [
    [keys, "left out, as keys that it does not know"],
    [becoming(true), "plain wall instead"],
    [becoming(false), "empty floor instead"],
    [converted, "converted to XPM"],
    [survey.missing, "missing; a wall gets built-in stone instead"],
  ];
  const items = notes
    .filter(([words]) => words.length > 0)
    .map(([words, fate]) => h("li", {}, codes(words), `: ${fate}.`));
  if (!survey.strict)
    items.push(h("li", {}, "Comments, loose spellings and pictures for floor or ceiling are left out."));
  const body = [
    h(
      "p",
      {},
      "A zip with ",
      codes([`maps/${stem}.cub`]),
      ", which passes the strict 42 rules, and its textures as XPMs that MiniLibX can load. Unpack it at the root of your project.",
    ),
    items.length > 0
      ? [
          h("h3", {}, "What a plain cub3D would not understand"),
          h("ul", { class: "stack export-notes" }, items),
        ]
      : h("p", { class: "good" }, "A plain cub3D understands all of this map."),
    !survey.strict &&
      h(
        "p",
        { class: "muted" },
        "The whole map, as you wrote it, comes along as ",
        codes([`maps/${stem}_bonus.cub`]),
        ".",
      ),
  ];
  const run = async () => {
    await downloadFiles(stem, await exportedFiles(draft, stem, uses));
    dialog.close();
  };
  const dialog = openDialog("Export for my cub3D", body, { actions: button("Download zip", run, "primary") });
}

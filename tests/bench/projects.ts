// What the benchmarks work on: two generated projects, and the folders named in PROJECTS.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { noiseXpm } from "../e2e/support/editor.ts";
import { zip } from "../e2e/support/fixtures.ts";
import { type Files, TEXTURES } from "../e2e/support/maps.ts";
import { REPOSITORY } from "../e2e/support/repository.ts";

export const CUBCAST = resolve("build/cubcast");
export const SCRATCH = resolve("build/bench");

export interface Project {
  name: string;
  /** Puts it on disk if need be, and gives its folder. */
  folder(): string;
}

const USUAL = { maps: 20, cells: 50, pixels: 64, sources: 80 };

export const generateArguments = (side: number, seed = 1) =>
  `generate --seed ${seed} --size ${side}x${side} --theme medina`.split(" ");

/** Lit levels with enemies, and four textures of their own. Only the first map grows with `scale`. */
function generate(scale: number): string {
  const folder = join(SCRATCH, `times-${scale}`);
  mkdirSync(folder, { recursive: true });
  for (const [seed, key] of ["NO", "SO", "WE", "EA"].entries())
    writeFileSync(join(folder, `${key}.xpm`), noiseXpm(USUAL.pixels * scale, seed));
  for (let seed = 1; seed <= USUAL.maps * scale; seed++) {
    const side = USUAL.cells * (seed === 1 ? scale : 1);
    const text = execFileSync(CUBCAST, generateArguments(side, seed), { encoding: "utf8" });
    writeFileSync(join(folder, `${seed}.cub`), text.replace(/^(NO|SO|WE|EA) .*/gm, "$1 $1.xpm"));
  }
  return folder;
}

/** Thirty of the usual levels, each with a wall picture of its own. */
export function generateLongGame(): string {
  const folder = join(SCRATCH, "long");
  mkdirSync(folder, { recursive: true });
  const lines = ["NAME Long", "CARRY health weapons ammo"];
  for (let seed = 1; seed <= 30; seed++) {
    const text = execFileSync(CUBCAST, generateArguments(USUAL.cells, seed), { encoding: "utf8" });
    writeFileSync(join(folder, `${seed}.xpm`), noiseXpm(USUAL.pixels, seed));
    writeFileSync(join(folder, `${seed}.cub`), text.replace(/^NO .*/m, `NO ${seed}.xpm`));
    lines.push(`LEVEL ${seed}.cub`);
  }
  writeFileSync(join(folder, "game.cubcast"), `${lines.join("\n")}\n`);
  return folder;
}

/** A repository with 80 sources of 4 KB, about as many as a student's has, and a picture for every fourth. */
function generateRepository(scale: number): string {
  const folder = join(SCRATCH, `sources-${scale}`);
  const files: Files = { ...REPOSITORY };
  const word = (seed: number) =>
    ((seed * 7919) % 17_576).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[+digit]);
  for (let file = 0; file < USUAL.sources * scale; file++) {
    const functions = Array.from({ length: 20 }, (_, index) => {
      const name = `${word(file)}_${word(index + file)}`;
      const test = `if (game->map[y][x] == '${index % 10}' && game->${name}.count > ${index})`;
      return `/* Step ${index}. */\nint\tupdate_${name}(t_game *game, int x, int y)\n{\n\t${test}\n\t\treturn (draw_${name}(game, x * 2, y + 1));\n\treturn (0);\n}\n`;
    });
    const picture = `art/${word(file >> 2)}.xpm`;
    files[picture] = TEXTURES["north.xpm"];
    files[`src/${word(file)}.c`] = `#define TEXTURE_${file} "${picture}"\n${functions.join("\n")}`;
  }
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const WIRED = { levels: 30, cells: 200, room: 10, wires: 100 };

/** Rooms with a door in two walls and a raised floor. Fifty have a switch, which opens both their doors. */
function wiredLevel(cells: number, wires: number): string {
  const { room } = WIRED;
  const legend: string[] = [];
  const define = (meaning: string) => {
    const symbol = String.fromCodePoint(0xc0 + legend.length);
    legend.push(`DEF ${symbol} ${meaning}`);
    return symbol;
  };
  const isWall = (at: number) => at % room === 0 || at === cells - 1;
  const grid = (cell: (x: number, y: number) => string) =>
    Array.from({ length: cells }, (_, y) => Array.from({ length: cells }, (_, x) => cell(x, y)));
  const rows = grid((x, y) => (isWall(x) || isWall(y) ? "1" : "0"));
  const levels = grid((x, y) => (x % room > 6 && y % room > 6 ? "0.25" : "."));
  for (let y = 0, count = 0; y < cells; y += room) {
    for (let x = 0; x < cells; x += room) {
      const isWired = x > 0 && y > 0 && (x + 3 * y) % (7 * room) === 0 && count < wires;
      if (isWired) rows[y][x + 2] = define(`switch fires=door${count},door${count + 1}`);
      if (y > 0) rows[y][x + 5] = isWired ? define(`door tag=door${count++}`) : "D";
      if (x > 0) rows[y + 5][x] = isWired ? define(`door tag=door${count++}`) : "D";
      rows[y + 3][x + 3] = "l";
    }
  }
  [rows[1][1], rows[cells - 2][cells - 2]] = ["S", "X"];
  const walls = ["NO", "SO", "WE", "EA"].map((key) => `${key} textures/plain/brick.xpm`);
  const keys = [...walls, "F 90,80,70", "C 40,40,50", "DEF X exit", "DEF l light 255,200,120", ...legend];
  const layer = ["LEVELS", ...levels.map((row) => `| ${row.join(" ")}`)];
  return [...keys, ...layer, "MAP", ...rows.map((row) => row.join("")), ""].join("\n");
}

/** The folder of a game whose first level is large, and has many wires. */
export function generateWiredGame(): string {
  const folder = join(SCRATCH, "wired");
  mkdirSync(folder, { recursive: true });
  const levels = Array.from({ length: WIRED.levels }, (_, index) => `${index + 1}.cub`);
  for (const [index, path] of levels.entries())
    writeFileSync(join(folder, path), wiredLevel(index ? USUAL.cells : WIRED.cells, WIRED.wires));
  writeFileSync(
    join(folder, "game.cubcast"),
    `NAME Wired\n${levels.map((path) => `LEVEL ${path}\n`).join("")}`,
  );
  return folder;
}

const NAMED: Project[] = (process.env.PROJECTS?.match(/\S+/g) ?? []).map((path) => ({
  name: basename(path),
  folder: () => resolve(path),
}));

export const REPOSITORIES: Project[] = [
  { name: `${USUAL.sources} sources`, folder: () => generateRepository(1) },
  { name: `${10 * USUAL.sources} sources`, folder: () => generateRepository(10) },
  ...NAMED,
];

export const PROJECTS: Project[] = [
  { name: "usual", folder: () => generate(1) },
  { name: "ten times", folder: () => generate(10) },
  ...NAMED,
];

export const LEGEND =
  `"usual" has ${USUAL.maps} maps of ${USUAL.cells} cells a side, and four textures of ${USUAL.pixels} pixels a side. ` +
  '"ten times" has ten times the maps, and ten times the side for its first map and its textures.\n' +
  `"wired" has ${WIRED.levels} levels, and its first ${WIRED.cells} cells a side and ${WIRED.wires} wires.\n` +
  "Of each project, the playable map that is largest with its textures is the one that is opened.";

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => !name.startsWith(".git/") && statSync(join(folder, name)).isFile());
}

export const mapsIn = (folder: string) => filesIn(folder).filter((name) => /\.cub$/i.test(name));

/** The playable map that has the most bytes, its wall textures included. */
export function heaviestMap(folder: string): string {
  const options = { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const lines = spawnSync(CUBCAST, ["check", "--json", ...mapsIn(folder)], options).stdout.match(/.+/g) ?? [];
  const weighed = lines
    .map((line): { file: string; playable: boolean; textures: (string | null)[] } => JSON.parse(line))
    .filter(({ playable }) => playable)
    .map(({ file, textures }) => {
      const files = new Set([file, ...Object.values(textures)]);
      const sizes = [...files].map((path) => (path ? statSync(resolve(folder, path)).size : 0));
      return { file, bytes: sizes.reduce((sum, size) => sum + size) };
    });
  if (weighed.length === 0) throw new Error(`${folder} has no playable map.`);
  return weighed.sort((a, b) => b.bytes - a.bytes)[0].file;
}

/** The path of a new zip of the folder. */
export function zipOf(folder: string): string {
  const path = join(SCRATCH, `${basename(folder)}.zip`);
  const files = filesIn(folder).map((name) => [name, readFileSync(join(folder, name))]);
  mkdirSync(SCRATCH, { recursive: true });
  writeFileSync(path, zip(Object.fromEntries(files)));
  return path;
}

// Times the campaign and dsda-doom's software renderer in turns, and prints how the speed goals stand.
// docs/performance.md says what each side includes.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { test } from "@playwright/test";
import { SCRATCH } from "./projects.ts";
import { median, printTable } from "./table.ts";

const SIZE = "1920x1080";
const HOME = join(SCRATCH, "doom");
const LEVELS_A_TURN = 4;
const GROUPS = { "campus and medina": /^(campus|medina)-/, "The Tide Works": /^tide-/ };
const PLAIN_TURNS = 5;
/** Two runs of one build differ by about this much. */
const NOISE = 1.03;

const BUILDS = ["native", "wasm"] as const;
type Build = (typeof BUILDS)[number];

interface Times {
  ms: number;
  mean_ms: number;
  worst_ms: number;
  hud_ms: number;
  weapon_ms: number;
}

const run = (program: string, values: string[]) => execFileSync(program, values, { encoding: "utf8" });
const locate = (name: string) => run("tools/setup/locate", [name]).trim();

/** The full look, by the build in a checkout. */
function bench(checkout: string, build: Build, values: string[]): Times {
  const all = ["bench", "--json", "--size", SIZE, ...values];
  const program = resolve(checkout, "build/cubcast");
  const lines = build === "native" ? run(program, all) : run(process.execPath, [`${program}.cjs`, ...all]);
  return JSON.parse(lines.trim().split("\n").at(-1) ?? "");
}

/** A WAD's header says where its directory is, whose entries are an offset, a size and a name. */
function readLump(path: string, name: string): Buffer {
  const wad = readFileSync(path);
  for (let i = 0, entry = wad.readInt32LE(8); i < wad.readInt32LE(4); i++, entry += 16) {
    const start = wad.readInt32LE(entry);
    if (wad.toString("latin1", entry + 8, entry + 16) === name.padEnd(8, "\0"))
      return wad.subarray(start, start + wad.readInt32LE(entry + 4));
  }
  throw new Error(`${path} has no ${name}.`);
}

/** A header of 13 bytes, four for each tic, and an end mark. */
const firstTicOf = (demo: Buffer) => Buffer.concat([demo.subarray(0, 13 + 4), demo.subarray(-1)]);

/** Processor time in the program's own file. A timed demo draws one frame for each tic. */
function playDemo(demo: Buffer): { ms: number; frames: number } {
  rmSync(HOME, { recursive: true, force: true });
  mkdirSync(HOME, { recursive: true });
  writeFileSync(join(HOME, "demo.lmp"), demo);
  const doom = locate("dsda-doom");
  const options =
    `-config doom.cfg -data . -noautoload -nosound -nomouse -verbose -vidmode sw -geometry ${SIZE}w
    -timedemo demo.lmp -assign render_wipescreen=0`.split(/\s+/);
  const record = "record --quiet --no-buildid-cache --event cpu-clock:u --freq 2000 --".split(" ");
  const { stdout, stderr } = spawnSync("perf", [...record, doom, "-iwad", locate("freedoom"), ...options], {
    cwd: HOME,
    env: { PATH: process.env.PATH, HOME, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" },
    encoding: "utf8",
  });
  const log = stdout + stderr;
  const frames = Number(/Timed (\d+) gametics/.exec(log)?.[1]);
  if (!frames || !log.includes("using software video mode") || !log.includes(`Using resolution ${SIZE}`))
    throw new Error(`dsda-doom did not play the demo in software at ${SIZE} under perf:\n${log}`);
  const report = "report --stdio --quiet --sort dso --fields period,dso --input".split(" ");
  const own = run("perf", [...report, join(HOME, "perf.data")])
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .find(([, object]) => object === basename(doom));
  if (!own) throw new Error("perf took no samples of dsda-doom.");
  return { ms: Number(own[0]) / 1e6, frames };
}

/** Its mean frame. A demo of one tic shows what starting takes. */
function timeDoom(): number {
  const demo = readLump(locate("freedoom"), "DEMO1");
  const [whole, start] = [playDemo(demo), playDemo(firstTicOf(demo))];
  return (whole.ms - start.ms) / (whole.frames - start.frames);
}

const ms = (value: number) => `${value.toFixed(value < 1 ? 3 : 2)} ms`;
const times = (ratio: number) => `${ratio.toFixed(2)}×`;
const row = (goal: string, figure: string, ratio: string, met: boolean | undefined) => ({
  goal,
  figure,
  ratio,
  met: met === undefined ? "not measured" : met ? "yes" : "NO",
});

function plainMapRow(build: Build) {
  const goal = `a plain map, ${build}: no slower than BASELINE`;
  const baseline = process.env.BASELINE;
  if (!baseline) return row(goal, "", "", undefined);
  const turns = Array.from({ length: PLAIN_TURNS }, () =>
    [".", baseline].map((checkout) => bench(checkout, build, ["--scene", "rooms"]).ms),
  );
  const [now, then] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
  const ratio = median(turns.map(([now, then]) => now / then));
  return row(goal, `${ms(now)}, against ${ms(then)}`, times(ratio), ratio <= NOISE);
}

test("against dsda-doom", () => {
  test.setTimeout(0);
  for (const file of process.env.BASELINE ? ["cubcast", "cubcast.cjs"] : [])
    if (!existsSync(join(process.env.BASELINE ?? "", "build", file)))
      throw new Error(`BASELINE has no build/${file}; run \`make native node\` there.`);

  const names = readdirSync("maps").filter((name) => Object.values(GROUPS).some((group) => group.test(name)));
  const doomRuns: number[] = [];
  const allLevels = names.sort().map((name, index) => {
    if (index % LEVELS_A_TURN === 0) doomRuns.push(timeDoom());
    const [native, wasm] = BUILDS.map((build) => bench(".", build, ["--quick", join("maps", name)]));
    return { name: basename(name, ".cub"), native, wasm };
  });
  const doom = median(doomRuns);

  const cells = (build: Build, { ms, mean_ms, worst_ms, hud_ms, weapon_ms }: Times) => ({
    [`${build}: median`]: ms.toFixed(2),
    [`${build}: mean`]: mean_ms.toFixed(2),
    [`${build}: 99th`]: worst_ms.toFixed(2),
    ...(build === "wasm" && { HUD: hud_ms.toFixed(3), weapon: weapon_ms.toFixed(3) }),
  });
  printTable(
    `Milliseconds a frame at ${SIZE}. dsda-doom's mean is ${ms(doom)}, of ${doomRuns.map(ms).join(", ")}.`,
    allLevels.map(({ name, native, wasm }) => ({
      level: name,
      ...cells("native", native),
      ...cells("wasm", wasm),
    })),
  );

  type Levels = typeof allLevels;
  const speedRow = (levels: Levels, build: Build, goal: number) => {
    const frame = median(levels.map((level) => level[build].ms));
    const mean = levels.reduce((sum, level) => sum + level[build].mean_ms, 0) / levels.length;
    const [figure, ratio] = [
      `${ms(frame)} (mean ${ms(mean)})`,
      `${times(doom / frame)} (${times(doom / mean)})`,
    ];
    return row(`the median frame, ${build}: ${goal}× dsda-doom's speed`, figure, ratio, doom / frame >= goal);
  };
  const spreadRow = (levels: Levels, build: Build) => {
    const spread = (level: (typeof levels)[number]) => level[build].worst_ms / level[build].ms;
    const worst = levels.reduce((a, b) => (spread(b) > spread(a) ? b : a));
    const figure = `${ms(worst[build].worst_ms)} in ${worst.name}`;
    return row(
      `any 99th percentile, ${build}: 2× its median`,
      figure,
      times(spread(worst)),
      spread(worst) <= 2,
    );
  };
  for (const [group, pattern] of Object.entries(GROUPS)) {
    const levels = allLevels.filter(({ name }) => pattern.test(name));
    const hud = Math.max(...levels.map(({ wasm }) => wasm.hud_ms));
    printTable(`The goals in ${group}`, [
      speedRow(levels, "native", 2),
      speedRow(levels, "wasm", 1.5),
      ...BUILDS.map((build) => spreadRow(levels, build)),
      row("the HUD in any level, wasm: 0.1 ms", ms(hud), times(hud / 0.1), hud <= 0.1),
    ]);
  }
  printTable("The goal for plain maps", BUILDS.map(plainMapRow));
});

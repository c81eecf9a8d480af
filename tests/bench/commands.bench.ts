// Times the commands as a shell would, from the start of the process to its end.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, watch } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { CUBCAST, generateArguments, heaviestMap, LEGEND, mapsIn, PROJECTS, SCRATCH } from "./projects.ts";
import { median, printTable, type Row } from "./table.ts";

const RUNS = 5;
const rows: Row[] = [];

async function time(command: string, input: string, run: () => unknown): Promise<void> {
  const times: number[] = [];
  while (times.length < RUNS) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  rows.push({ command, input, ms: median(times) });
}

/** Status 1 says that a file was refused, which only `check` may do here. */
function cubcast(values: string[], cwd?: string): void {
  const { status } = spawnSync(CUBCAST, values, { cwd, stdio: "ignore" });
  if (status !== 0 && !(status === 1 && values[0] === "check"))
    throw new Error(`cubcast ${values.join(" ")} ended with status ${status}.`);
}

/** SDL's dummy driver saves each frame as a file, so the first frame is there when a file is. */
async function startDesktop(...values: string[]): Promise<void> {
  const [cwd, home] = [join(SCRATCH, "frames"), join(SCRATCH, "home")];
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  const sdl = { SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy", SDL_VIDEO_DUMMY_SAVE_FRAMES: "1" };
  const env = { ...process.env, ...sdl, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const frames = watch(cwd);
  const game = spawn(CUBCAST, ["--size", "1280x720", ...values], { cwd, env, stdio: "ignore" });
  const ended = once(game, "exit");
  frames.once("change", () => game.kill("SIGKILL"));
  const [status] = await ended;
  frames.close();
  if (status !== null) throw new Error(`The game ended with status ${status} before its first frame.`);
}

test("commands", async () => {
  const replays = readdirSync("tests/replays")
    .filter((name) => /^(campus|medina)-/.test(name))
    .map((name) => join("tests/replays", name));
  await time("replay", `the campaign, ${replays.length} runs`, () => cubcast(["replay", ...replays]));
  for (const side of [50, 500, 4096])
    await time("generate", `${side}x${side}`, () => cubcast(generateArguments(side)));
  await time("desktop, to first frame", "the campaign", () => startDesktop());

  for (const { name, folder: make } of PROJECTS) {
    const folder = make();
    const maps = mapsIn(folder);
    const map = join(folder, heaviestMap(folder));
    const picture = ["-o", join(SCRATCH, "shot.png"), "--size", "1920x1080"];
    await time("check", `${name}, ${maps.length} maps`, () => cubcast(["check", ...maps], folder));
    await time("shot, 1920x1080", name, () => cubcast(["shot", map, ...picture]));
    await time("desktop, to first frame", name, () => startDesktop(map));
  }
  const title = `Commands: the median of ${RUNS} runs. The desktop draws 1280x720 with no display.\n${LEGEND}`;
  printTable(title, rows);
});

// Runs the engine's commands in wasm, so that building the site needs no native compiler and no SDL.

import { spawnSync } from "node:child_process";

const PROGRAM = "build/cubcast.cjs";

function run(args) {
  return spawnSync(process.execPath, [PROGRAM, ...args], { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** What `cubcast check --json` says of each map, playable or not. */
export function check(maps) {
  if (maps.length === 0) return [];
  const { stdout, stderr } = run(["check", "--json", "--", ...maps]);
  const reports = stdout.split("\n").filter(Boolean);
  if (reports.length !== maps.length) throw new Error(`cubcast check failed:\n${stderr}`);
  return reports.map((line) => JSON.parse(line));
}

export function shot(map, options) {
  const { status, stderr } = run(["shot", map, ...options]);
  if (status !== 0) throw new Error(`cubcast shot failed on ${map}:\n${stderr}`);
}

// Runs the engine's commands in wasm, so that building the site needs no native compiler and no SDL.

import { spawnSync } from "node:child_process";

export function cubcast(...args) {
  return spawnSync(process.execPath, ["build/cubcast.cjs", ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** What `cubcast check --json` says of each map, playable or not. */
export function check(maps) {
  const { stdout, stderr } = cubcast("check", "--json", "--", ...maps);
  const reports = stdout.split("\n").filter(Boolean);
  if (reports.length !== maps.length) fail(`cubcast check failed:\n${stderr}`);
  return reports.map((line) => JSON.parse(line));
}

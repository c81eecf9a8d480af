// How `make test` judges its checks: tools/run-checks and the real make, on a Makefile of made-up checks.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "./mocks.js";

const MAKEFILE = `
good: ; @touch good.ran
bad: ; @false
setup-thing: ; @. tools/setup/common.sh; missing "a thing"
needy: | setup-thing ; @touch needy.ran
partly-needy: needy good
needy-and-bad: needy bad
ping: ; @echo ball >pipe
pong: ; @cat pipe
`;

function runChecks(checks, variables = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "Makefile"), MAKEFILE);
  symlinkSync(resolve("tools"), join(cwd, "tools"));
  spawnSync("mkfifo", ["pipe"], { cwd });
  const env = { PATH: process.env.PATH, MAKE: process.env.MAKE, JOBS: "2", ...variables };
  const { status, stdout } = spawnSync("tools/run-checks", checks, { cwd, env, encoding: "utf8" });
  const results = stdout
    .split("== Results\n")[1]
    .replace(/, in \d+ s/g, "")
    .trim()
    .split(/\n */);
  return { status, results, stdout, ran: (name) => existsSync(join(cwd, `${name}.ran`)) };
}

test("checks that pass give status 0, also in CI", () => {
  const { status, results } = runChecks(["good"], { CI: "true" });
  assert.deepEqual(results, ["passed   good", "1 passed, 0 failed, 0 skipped"]);
  assert.equal(status, 0);
});

test("a failure hides no later check", () => {
  const { status, results } = runChecks(["bad", "good"]);
  assert.deepEqual(results, [
    "FAILED   bad, see build/checks/bad.log",
    "passed   good",
    "1 passed, 1 failed, 0 skipped",
  ]);
  assert.equal(status, 1);
});

test("a check that lacks something is skipped with the reason, and the rest of it runs", () => {
  const { status, results, ran } = runChecks(["partly-needy"]);
  assert.deepEqual(results, ["skipped  partly-needy", "missing a thing", "0 passed, 0 failed, 1 skipped"]);
  assert.deepEqual([status, ran("good"), ran("needy")], [0, true, false]);
});

test("in CI a skip fails", () => {
  assert.equal(runChecks(["needy", "good"], { CI: "true" }).status, 1);
});

test("a skip hides no failure in the same check, and a check with no rule fails", () => {
  const { status, results } = runChecks(["needy-and-bad", "unknown"]);
  assert.deepEqual([status, results.at(-1)], [1, "0 passed, 2 failed, 0 skipped"]);
});

test("background checks run at the same time as the others, and are shown and judged as they are", () => {
  // Neither end of the pipe opens without the other.
  const { status, results, stdout } = runChecks(["ping"], { BACKGROUND_CHECKS: "bad pong" });
  assert.match(stdout, /== ping\n== bad\n.*== pong\nball\n/s);
  assert.deepEqual([status, results.at(-1)], [1, "2 passed, 1 failed, 0 skipped"]);
});

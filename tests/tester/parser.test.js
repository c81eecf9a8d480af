// `cubcast test` names each fault of the small cub3D's parser and nothing else, and no habit holds it up.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const CUBCAST = resolve("build/cubcast");
const CUB3D = resolve("build/cub3D");
const SOME = "plain-map,leak-at-corner,texture-garbled-east,missing-north";
const folder = mkdtempSync("/tmp/cubcast-");
after(() => rmSync(folder, { recursive: true, force: true }));

function start(switches, args, env = {}) {
  const child = spawn(CUBCAST, ["test", ...args], {
    env: { ...process.env, TMPDIR: folder, CUB3D: switches, ...env },
  });
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[status], out, err]) => ({ status, out, err })) };
}

async function examine(switches, only, { args = [], program = CUB3D, env } = {}) {
  const { status, out, err } = await start(switches, ["--json", "--only", only, ...args, program], env).ended;
  assert.ok(out, err);
  const cases = out.trimEnd().split("\n").map(JSON.parse);
  const failed = cases.filter((one) => !one.pass);
  assert.equal(status, failed.length ? 1 : 0);
  const counts = { pass: 0, fail: 0, disputed: 0, unjudged: 0 };
  for (const { verdict } of cases) counts[verdict]++;
  const got = Object.fromEntries(failed.map((one) => [one.case, one.got]));
  return { cases, failed, counts, got, page: err.match(/file:\/\/(.*)/)[1] };
}

const each = (names, got) => Object.fromEntries(names.map((name) => [name, got]));

function copyOfProgram(path) {
  const copy = join(folder, path);
  mkdirSync(join(copy, ".."), { recursive: true });
  copyFileSync(CUB3D, copy);
  return copy;
}

// The state of each, in ps's letters. A zombie has ended.
const running = (args) =>
  spawnSync("ps", ["-o", "stat=", ...args], { encoding: "utf8" }).stdout.match(/^[^Z\n]/gm) ?? [];

describe("the parser", { concurrency: 3 }, () => {
  test("a right program fails nothing, whatever its style", async () => {
    const report = await examine("colored-errors bonus-symbols dotted-paths", "parser");
    assert.deepEqual(report.got, {});
    assert.ok(report.counts.pass >= 200 && report.counts.disputed > 0);
  });

  test("each fault is named, and nothing else", async () => {
    const report = await examine(
      "no-start-crashes folder-hangs takes-256 refuses-black no-message",
      "parser",
    );
    const keys = ["north", "south", "west", "east", "floor"]; // a key after all six is read as a row
    const repeats = [...keys, "with-other-texture", "north-for-south", "floor-for-ceiling"];
    const channels = ["floor", "ceiling"].flatMap((key) =>
      ["red", "green", "blue"].map((hue) => `color-${key}-${hue}-256`),
    );
    assert.deepEqual(report.got, {
      ...each(
        ["start-missing", "start-missing-in-solid-wall", "start-missing-in-one-cell", "grid-of-spaces"],
        "crash",
      ),
      "file-is-folder": "hang",
      ...each(channels, "accepted"),
      ...each(["color-black-floor", "color-black-ceiling"], "refused"),
      ...each(
        repeats.map((name) => `repeated-${name}`),
        "no-message",
      ),
    });
  });

  test("--json gives a line for each case", async () => {
    const [{ file, ...line }] = (await examine("takes-256", "color-floor-red-256")).cases;
    assert.deepEqual(
      [line.case, line.expected, line.got, line.pass],
      ["color-floor-red-256", "refused", "accepted", false],
    );
    assert.match(readFileSync(file, "utf8"), /^F 256,/m);
  });

  test("a window may open before a texture is refused", async () => {
    const report = await examine("window-first", SOME);
    assert.equal(report.counts.pass, 4);
  });

  test("it finds the textures and the folder that a program needs", async () => {
    const program = copyOfProgram("own/bin/cub3D");
    mkdirSync(join(folder, "own/art"));
    writeFileSync(join(folder, "own/art/weapon.xpm"), "");
    const report = await examine("png-only needs-own-art", SOME, { program });
    assert.equal(report.counts.pass, 4);
    assert.match(readFileSync(report.cases[0].file, "utf8"), /south\.png/);
  });

  test("a program that is particular about paths gets plain ones, and its own art", async () => {
    const program = copyOfProgram("particular/cub3D");
    mkdirSync(join(folder, "particular/art"));
    writeFileSync(join(folder, "particular/art/weapon.xpm"), "");
    const switches = "maps-folder digits-make-rows needs-own-art";
    const report = await examine(switches, `${SOME},texture-name-with-digits`, { program });
    assert.deepEqual(report.got, { "texture-name-with-digits": "refused" });
    assert.deepEqual([report.counts.pass, report.counts.disputed], [4, 1]);
    const { command } = report.cases.find((one) => one.case === "leak-at-corner");
    const env = { ...process.env, CUB3D: switches };
    assert.match(spawnSync("sh", ["-c", command], { encoding: "utf8", env }).stderr, /not closed/);
  });

  test("a parser with no game yet is tested in the way that it takes", async () => {
    const report = await examine("parser-only dotted-paths", "leak-at-corner");
    assert.deepEqual(report.got, { "first-map": "refused" });
    assert.match(report.cases.find((one) => one.verdict === "pass").output, /not closed/);
  });

  test("a program with a scratch file is not run beside itself", async () => {
    const report = await examine("scratch-file", "start-", { program: copyOfProgram("scratch/cub3D") });
    assert.deepEqual(report.got, {});
    assert.equal(report.counts.pass, 13);
  });

  test("a program of the 2020 subject is told so once", async () => {
    const { cases } = await examine("old-subject", "parser");
    assert.equal(cases.length, 1);
    assert.match(cases[0].cause, /2020/);
  });

  test("with no display, the cases that need none are run", async () => {
    const report = await examine(
      "no-start-crashes takes-256",
      `${SOME},start-missing-in-one,color-floor-red-256`,
      { env: { PATH: folder, DISPLAY: "" } },
    );
    assert.deepEqual(report.got, { "start-missing-in-one-cell": "crash" });
    assert.deepEqual([report.counts.pass, report.counts.unjudged], [2, 3]);
  });

  test("forks, floods and ignored signals hold nothing up, and what it printed stays text", async () => {
    const program = copyOfProgram("it's <b>/cub3D");
    const report = await examine("forks floods ignores-signals folder-hangs", `${SOME},file-is-folder`, {
      program,
    });
    assert.deepEqual(report.got, { "file-is-folder": "hang" });
    for (const { output } of report.cases) {
      assert.ok(output.length <= 16384);
      assert.deepEqual(running(["-p", output.match(/^forked (\d+)/)[1]]), []);
    }
    const page = readFileSync(report.page, "utf8");
    assert.ok(page.includes("&#60;script&#62;alert") && !/<script|<b>\//.test(page));
    const { command } = report.cases.find((one) => one.case === "leak-at-corner");
    assert.equal(
      spawnSync("sh", ["-c", command], { encoding: "utf8" }).stderr,
      "Error\nthe map is not closed\n",
    );
  });

  test("Ctrl+C stops every child", async () => {
    const program = copyOfProgram("stubborn/stubborn-cub3D");
    const { child, ended } = start("forks ignores-signals folder-hangs", [
      "--only",
      "file-is-folder",
      program,
    ]);
    const copies = () =>
      spawnSync("ps", ["-A", "-ww", "-o", "args="], { encoding: "utf8" })
        .stdout.split("\n")
        .filter((line) => line.startsWith(program));
    while (child.exitCode === null && !copies().some((line) => line.includes("file-is-folder")))
      await sleep(50);
    child.kill("SIGINT");
    const { status, out } = await ended;
    assert.deepEqual([status, copies()], [130, []]);
    assert.match(out, /Interrupted/);
  });

  test("--leaks names a leak and a bad read, and nothing of the X library", async () => {
    const only = "plain-map,texture-garbled-east,start-four-times,start-missing-in-one";
    const report = await examine("second-start-leaks no-start-reads-past-row", only, { args: ["--leaks"] });
    assert.deepEqual(report.got, {
      "start-four-times-memory": "leak",
      "start-missing-in-one-cell-memory": "bad-access",
    });
    assert.equal(report.counts.pass, 6);
    assert.match(report.failed.find((one) => one.got === "leak").output, /parse_path/);
  });

  test("--leaks does not judge a game that Escape does not end", async () => {
    const { cases } = await examine("escape-ignored", "plain-map", { args: ["--leaks"] });
    assert.deepEqual([cases[1].verdict, cases[1].detail], ["unjudged", "Escape does not end it"]);
  });

  test("--random shrinks a failure to the smallest map", async () => {
    const report = await examine("no-start-crashes", "random", { args: ["--random", "30", "--seed", "1"] });
    assert.equal(report.cases.length, 30);
    assert.deepEqual(new Set(Object.values(report.got)), new Set(["crash"]));
    const { file } = report.failed.find((one) => one.shrunk);
    assert.match(
      readFileSync(file, "utf8"),
      /\nF 120,90,60\nC 110,160,230\n\n(1111\n1001\n1111|111\n101\n101\n111)\n$/,
    );
  });

  test("the text report gives the rule, the map and a command", async () => {
    const { status, out } = await start("takes-256", ["--only", "color-floor-red", CUB3D]).ended;
    assert.equal(status, 1);
    assert.match(out, /from 0 to 255 \(1 failed\)\n\n {2}color-floor-red-256: accepts an invalid map\n/);
    assert.match(out, /│ F 256,90,60\n[^$]*\$ .*cub3D \S+\/color-floor-red-256\.cub/);
  });

  test("what cannot be tested is refused with its cause", async () => {
    for (const [args, status, words] of [
      [["nothing-here"], 1, /does not exist/],
      [["README.md"], 1, /not executable/],
      [["--only", "nonesuch", CUB3D], 1, /no case/],
      [["--random", "many", CUB3D], 2, /--random takes a number/],
      [[], 2, /name one program/],
    ]) {
      const run = await start("", args).ended;
      assert.equal(run.status, status);
      assert.match(run.err, words);
    }
  });
});

// The docs against the tree: their links, the paths and make targets that they name, and their example maps.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "./mocks.js";

const filesIn = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const read = (path) => readFileSync(path, "utf8");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const PAGES = [...filesIn(".", ".md"), ...filesIn("docs", ".md")];
const FENCED_BLOCK = /^```[\s\S]*?^```$/gm;

/** Asserts that no match of the pattern, in any page, has a fault. */
function assertEach(pattern, faultOf) {
  const matches = PAGES.flatMap((page) => captures(read(page), pattern).map((match) => [page, match]));
  assert.ok(matches.length > 0, `nothing matches ${pattern}`);
  const faults = matches.flatMap(([page, match]) => {
    const fault = faultOf(match, page);
    return fault ? [`${page}: ${match.split("\n")[0]}: ${fault}`] : [];
  });
  assert.deepEqual(faults, []);
}

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  captures(read(page).replace(FENCED_BLOCK, ""), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** The messages of `cubcast check`, without those of the `excused` kinds. */
function findingsIn(text, excused = []) {
  const path = join(scratchFolder(), "example.cub");
  writeFileSync(path, text);
  const { stdout } = spawnSync("build/cubcast", ["check", "--json", path], { encoding: "utf8" });
  return JSON.parse(stdout)
    .diagnostics.filter(({ kind }) => !excused.includes(kind))
    .map(({ message }) => message)
    .join("; ");
}

test("every link and picture leads to a file, and to a heading in it", () => {
  assertEach(/(?:\]\(|src=")(?!https?:)([^)"]+)/g, (link, page) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target)) return "no such file";
    return anchor && !anchorsOf(target).includes(anchor) && "no such heading";
  });
});

test("the README leads to every page", () => {
  const readme = read("README.md");
  assert.deepEqual(
    filesIn("docs", ".md").filter((page) => !readme.includes(`](${page})`)),
    [],
  );
});

test("every source path exists", () => {
  const path = /`((?:src|web|tools|tests|docs)\/[a-z\d_./-]+)`/g;
  const madeByUser = "web/public/site.json";
  assertEach(path, (name) => name !== madeByUser && !existsSync(name) && "no such file");
});

test("every make target exists", () => {
  const rules = ["Makefile", ...filesIn("tools/make", ".mk")].map(read).join("\n");
  const targets = captures(rules, /^([a-z][\w -]*):/gm).flatMap((names) => names.split(" "));
  assertEach(/(?:`|^ {4})make ([a-z][\w-]*)/gm, (target) => !targets.includes(target) && "no such target");
});

test("every unit test and fuzzer that is picked by name exists", () => {
  const absent = (names, pathOf) => names.split(" ").find((name) => !existsSync(pathOf(name)));
  assertEach(/make unit T="?([\w ]+)/g, (names) => absent(names, (name) => `tests/unit/${name}_test.c`));
  assertEach(/make fuzz T="?([\w ]+)/g, (names) => absent(names, (name) => `tests/fuzz/${name}_fuzz.c`));
});

test("every kind of diagnostic is described", () => {
  const sources = readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".c"));
  const kinds = sources.flatMap((name) =>
    captures(read(join("src", name)), /DiagnosticKind \w+ = \{\s*\.name = "(.*?)"/g),
  );
  assert.ok(kinds.includes("leak"));
  const described = read("docs/checking.md");
  assert.deepEqual(
    kinds.filter((kind) => !described.includes(`\`${kind}\``)),
    [],
  );
});

test("every example map is free of warnings", () => {
  assertEach(/^```cub\n([\s\S]*?)^```$/gm, (map) => findingsIn(map));
});

test("every example of legend lines is understood", () => {
  const [plainMap] = captures(read("docs/format.md"), /^```cub\n([\s\S]*?)^```$/gm);
  // Their pictures are the reader's own, and their symbols are in no grid.
  const excused = ["missing-file", "unfired-tag", "unanswered-tag"];
  assertEach(/((?:^ {4}DEF .*\n)+)/gm, (lines) => findingsIn(lines + plainMap, excused));
});

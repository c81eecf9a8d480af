// What the page's source may import and use.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** As in docs/architecture.md. A folder imports only from itself and from those before it. */
const LAYERS = [
  ["base", "project", "link", "storage", "builtin"],
  ["ui", "engine", "shell", "input"],
  ["menus", "settings", "explainer", "bench", "home", "library", "check", "art", "share", "publish"],
  ["convert", "editor", "open", "together"],
  ["features.ts", "start.ts", "main.ts", "player", "command"],
].flat();

const sources = readdirSync("web/src", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(ts|css)$/.test(path))
  .map((path) => ({ path, text: readFileSync(join("web/src", path), "utf8") }));

test("imports run one way", () => {
  const layerOf = (path: string) => LAYERS.indexOf(path.split("/")[0]);
  const imports = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/"(\.[^"]*\.ts)"/g)].map(([, target]) => [path, join(dirname(path), target)]),
  );
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(imports.filter(([from, to]) => layerOf(to) < 0 || layerOf(to) > layerOf(from))).toEqual([]);
});

// The type checker refuses the methods of ES2023; these it cannot see.
test("nothing needs a newer browser than docs/playing.md states", () => {
  const tooNew = /:has\(|\baria[A-Z]\w*(?!`)\b|color-mix\(|^\s*&|popover|AbortSignal\.any|checkVisibility/gm;
  expect(
    sources.flatMap(({ path, text }) => (text.match(tooNew) ?? []).map((use) => `${path}: ${use}`)),
  ).toEqual([]);
});

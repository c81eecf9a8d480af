// Where the tests find their browsers and serve the site.

import { spawnSync } from "node:child_process";

export const PORT = Number(process.env.E2E_PORT ?? 4173);
/** Under a prefix, as on GitHub Pages. */
export const SITE_URL = `http://127.0.0.1:${PORT}/some/prefix/`;

/** Undefined if there is none that a test can drive. */
export function findBrowser(name: "chromium" | "firefox"): string | undefined {
  return spawnSync("tools/setup/locate", [name], { encoding: "utf8" }).stdout.trim() || undefined;
}

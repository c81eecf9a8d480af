// Where the tests find their browsers and serve the site.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PORT = Number(process.env.E2E_PORT ?? 4173);
/** Under a prefix, as on GitHub Pages. */
export const SITE_URL = `http://127.0.0.1:${PORT}/some/prefix/`;

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Undefined leaves it to Playwright's own download. */
export const CHROMIUM = findProgram("chromium", "chromium-browser", "google-chrome");

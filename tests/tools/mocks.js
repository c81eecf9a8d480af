// Scratch folders, and shell scripts that stand in for the programs of another computer.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** A new folder that goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "cubcast-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeScript(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true }); // or a link would be followed to the real program
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

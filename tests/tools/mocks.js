// Scratch folders, and shell scripts that stand in for the programs of another computer.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const SCRATCH = mkdtempSync(join(tmpdir(), "cubcast-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A new folder that goes when the process ends. */
export function scratchFolder() {
  return mkdtempSync(join(SCRATCH, "test-"));
}

export function writeScript(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true }); // or a link would be followed to the real program
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

const UTILITIES = "sh cat chmod cksum cp cut dirname env grep gzip head ln mkdir perl rm sed tar".split(" ");

/** A computer with a POSIX shell and nothing else: no root, no network, no compiler and no package manager. */
export class Computer {
  home = scratchFolder();
  tools = join(this.home, "my tools");
  #bin = join(this.home, "bin");
  #calls = join(this.home, "calls");

  constructor({ system = "Linux", machine = "x86_64", distribution = "debian", groups = "students" } = {}) {
    mkdirSync(this.#bin);
    for (const name of UTILITIES) {
      const path = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" });
      symlinkSync(path.trim(), join(this.#bin, name));
    }
    writeFileSync(this.#calls, "");
    writeFileSync(join(this.home, "os-release"), `ID=${distribution}\n`);
    this.add("uname", `if [ "$1" = -m ]; then echo ${machine}; else echo ${system}; fi`);
    this.add("id", `if [ "$1" = -u ]; then echo 1000; else echo ${groups}; fi`);
    this.add("curl", "exit 6");
  }

  /** Puts a program on PATH, and returns its path. */
  add(name, body = "") {
    const path = join(this.#bin, name);
    writeScript(path, `echo "${name} $*" >>"${this.#calls}"\n${body}`);
    return path;
  }

  /** The command lines with which a program has been run. */
  calls(name) {
    const lines = readFileSync(this.#calls, "utf8").split("\n");
    return lines.filter((line) => line.startsWith(`${name} `));
  }

  /** Runs a script of tools/setup, given with its arguments. */
  run(command, variables = {}) {
    const [script, ...values] = command.split(" ");
    const { home, tools } = this;
    const env = {
      PATH: this.#bin,
      HOME: home,
      TOOLS: tools,
      OS_RELEASE: join(home, "os-release"),
      ...variables,
    };
    return spawnSync(`tools/setup/${script}`, values, { env, encoding: "utf8" });
  }
}

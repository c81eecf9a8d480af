// What the set-up scripts decide on computers other than this one, whose programs are mocks.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Computer, writeScript } from "./mocks.js";

const MAC = { system: "Darwin", machine: "arm64" };
const UBUNTU = { distribution: "ubuntu" };
/** Both `curl` and `micromamba create` are given their target as the word after an option. */
const wordAfter = (option) => `while [ "$1" != ${option} ]; do shift; done; target=$2`;
const CONDA_WITH_FIREFOX = `${wordAfter("--prefix")}; mkdir -p "$target/bin"
  echo '#!/bin/sh' >"$target/bin/firefox"; chmod +x "$target/bin/firefox"`;

function assertMissing({ status, stderr }, reason) {
  assert.match(stderr, reason);
  assert.equal(status, 77);
}

function assertDone({ status, stderr }) {
  assert.equal(status, 0, stderr);
}

function serveDownload(computer, file) {
  computer.add("curl", `${wordAfter("--output")}; cp "${file}" "$target"`);
}

test("with no root, a missing package is named with its command, and nothing is tried", () => {
  const computer = new Computer();
  computer.add("apt-get");
  assertMissing(computer.run("system sdl2"), /missing sdl2; .*apt-get install .*libsdl2-dev/);
  assert.deepEqual(computer.calls("apt-get"), []);
});

test("sudo is never left to ask a password of someone who may not use it", () => {
  const computer = new Computer();
  computer.add("apt-get");
  computer.add("sudo", "exit 1");
  assertMissing(computer.run("system xdotool"), /missing xdotool/);
  assert.deepEqual(computer.calls("sudo"), ["sudo -n true"]);
});

test("an administrator gets the packages through sudo, though one name is unknown", () => {
  const computer = new Computer({ groups: "me sudo" });
  computer.add("sudo", 'exec "$@"');
  computer.add("apt-get", 'case "$*" in *xvfb) exit 100 ;; *xauth) cp "$0" "$PATH/xvfb-run" ;; esac');
  assertDone(computer.run("system xvfb-run"));
  assertDone(computer.run("system xvfb-run"));
  assert.equal(computer.calls("sudo").length, 1);
});

test("a compiler with no sanitizers still serves for the desktop program", () => {
  const computer = new Computer();
  computer.add("cc", 'case "$*" in *-fsanitize*) exit 1 ;; esac');
  assertDone(computer.run("system compiler"));
  assertMissing(computer.run("system clang-sanitizers"), /missing clang-sanitizers/);
  computer.add("clang");
  assertDone(computer.run("system clang-sanitizers"));
});

test("the pinned formatter is fetched once, whichever one is installed", () => {
  const computer = new Computer(UBUNTU);
  computer.add("clang-format", "echo Ubuntu clang-format version 18.1.3");
  computer.add("micromamba");
  assertDone(computer.run("linter clang"));
  assertDone(computer.run("linter clang"));
  assert.equal(computer.calls("micromamba").length, 1);
  assert.match(computer.calls("micromamba")[0], /my tools\/clang .* clang-tools=14\.0\.6 /);
});

test("with no network, an installed formatter serves only if it has the pinned version", () => {
  const computer = new Computer(UBUNTU);
  for (const name of ["clang-format", "clang-tidy"]) computer.add(name, "echo LLVM version 18.1.3");
  assertMissing(computer.run("linter clang"), /missing clang-format 14\.0\.6/);

  const paths = ["clang-format-14", "clang-tidy-14", "clang-14"].map((name) =>
    computer.add(name, "echo LLVM version 14.0.0-1ubuntu1"),
  );
  assertDone(computer.run("linter clang"));
  assert.equal(readlinkSync(join(computer.tools, "clang/bin/clang-format")), paths[0]);
});

test("micromamba is fetched for this processor, and keeps its downloads out of the home folder", () => {
  const computer = new Computer(MAC);
  const root = join(computer.home, "root-prefix");
  writeScript(join(computer.home, "release"), `printf %s "$MAMBA_ROOT_PREFIX" >"${root}"`);
  serveDownload(computer, join(computer.home, "release"));
  assertDone(computer.run("linter ruff"));
  assert.match(computer.calls("curl")[0], /\/micromamba-osx-arm64$/);
  assert.equal(readFileSync(root, "utf8"), join(computer.tools, "micromamba"));
});

for (const lacking of ["emscripten", "binaryen"]) {
  test(`emsdk is used where conda-forge has no ${lacking}`, () => {
    const computer = new Computer({ machine: "aarch64" });
    const { home } = computer;
    computer.add(
      "micromamba",
      `${wordAfter("--prefix")}; mkdir -p "$target"; [ "\${target##*/}" != ${lacking} ]`,
    );
    computer.add("python3");
    writeScript(join(home, "sdk/emsdk"), `echo "$@" >>"${home}/emsdk-calls"`);
    writeScript(join(home, "sdk/upstream/emscripten/embuilder"), 'mkdir -p "$EM_CACHE"');
    writeScript(join(home, "sdk/upstream/emscripten/emcc"), "echo the emcc of emsdk");
    execFileSync("tar", ["-czf", "sdk.tar.gz", "sdk"], { cwd: home });
    serveDownload(computer, join(home, "sdk.tar.gz"));

    assertDone(computer.run("emscripten"));
    assert.equal(readFileSync(join(home, "emsdk-calls"), "utf8"), "install 4.0.9\nactivate 4.0.9\n");
    assert.equal(computer.run("with-emscripten emcc").stdout, "the emcc of emsdk\n");
    assert.equal(existsSync(join(computer.tools, "emscripten")), false);
  });
}

test("the sound decoders are fetched once, with no root and no package manager", () => {
  const computer = new Computer(UBUNTU);
  assertMissing(computer.run("decoders"), /missing miniaudio\.h/);
  serveDownload(computer, join(computer.home, "os-release"));
  assertDone(computer.run("decoders"));
  assertDone(computer.run("decoders"));
  assert.equal(computer.calls("curl").length, 3);
  for (const file of ["miniaudio/miniaudio.h", "vorbis/stb_vorbis.h"])
    assert.ok(existsSync(join(computer.tools, "decoders", file)));
});

test("an Emscripten that could not be fetched is tried again the next time", () => {
  const computer = new Computer();
  computer.add("python3");
  assertMissing(computer.run("emscripten"), /missing Emscripten/);
  assertMissing(computer.run("emscripten"), /missing Emscripten/);
  assert.equal(computer.calls("curl").length, 2);
});

test("on Ubuntu, a snap is passed over, none is installed, and Firefox comes from conda-forge", () => {
  const computer = new Computer({ ...UBUNTU, groups: "sudo" });
  computer.add("firefox", ": exec /snap/bin/firefox");
  computer.add("apt-get");
  computer.add("sudo");
  computer.add("micromamba", CONDA_WITH_FIREFOX);
  assertDone(computer.run("browser firefox"));
  assert.match(computer.run("locate firefox").stdout, /my tools\/firefox\/bin\/firefox\n|^\/Applications\//);
  assert.deepEqual(computer.calls("sudo"), []);
});

test("a browser that is there is used: Chrome after a broken Chromium, or the one that is named", () => {
  const computer = new Computer(UBUNTU);
  computer.add("chromium-browser", "exit 1");
  const chrome = computer.add("google-chrome");
  assertDone(computer.run("browser chromium"));
  assert.equal(computer.run("locate chromium").stdout, `${chrome}\n`);
  assert.equal(computer.run("locate chromium", { CHROMIUM: "/my/browser" }).stdout, "/my/browser\n");
});

test("Firefox is found though it would refuse this home folder", () => {
  const computer = new Computer();
  const firefox = computer.add("firefox-esr", '[ -z "$HOME" ]');
  assert.equal(computer.run("locate firefox").stdout, `${firefox}\n`);
});

test("on macOS, Chrome.app and Homebrew's clang are found off PATH", () => {
  const computer = new Computer(MAC);
  const chrome = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  writeScript(computer.home + chrome, "");
  assert.ok(computer.run("locate chromium").stdout.endsWith(`${chrome}\n`));

  const keg = join(computer.home, "opt/llvm");
  computer.add("clang", "exit 1");
  computer.add("brew", `echo "${keg}"`);
  writeScript(join(keg, "bin/clang"), "");
  assert.equal(computer.run("locate libfuzzer-clang").stdout, `${keg}/bin/clang\n`);
});

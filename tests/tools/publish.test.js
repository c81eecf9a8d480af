// `make package GAME=`: what goes into the zip, what is refused, and how large it is.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { scratchFolder } from "./mocks.js";

const PLAYER_LIMIT = 450_000;
const scratch = scratchFolder();

const PICTURE = '/* XPM */\nstatic char *t[] = {\n"1 1 1 1",\n"a c #ff0000",\n"a"\n};\n';
const cub = (rows, ...lines) =>
  [
    ...["NO", "SO", "WE", "EA"].map((key) => `${key} wall.xpm`),
    "F 9,9,9",
    "C 9,9,99",
    ...lines,
    "",
    ...rows,
    "",
  ].join("\n");
const CORRIDOR = ["111", "1X1", "101", "1N1", "111"];
const level = (...lines) => cub(CORRIDOR, "DEF X exit", ...lines);

function writeGame(name, files) {
  const folder = join(scratch, name);
  for (const [path, content] of Object.entries({ "wall.xpm": PICTURE, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

const publish = (folder) =>
  spawnSync(process.execPath, ["build/publish/command.mjs", `--zip-in=${scratch}`, folder], {
    encoding: "utf8",
  });

/** The zip's files, what its page says of the game, and the game's own files, of which only the texts are plain. */
function open(zip) {
  const site = unzipSync(readFileSync(zip));
  const page = Buffer.from(site["index.html"]).toString();
  const published = JSON.parse(page.match(/id="published">(.*)<\/script>/)[1]);
  const own = {};
  for (const { url, files } of published.own) {
    let rest = gunzipSync(site[url]);
    for (const [path, , length] of files)
      [own[path], rest] = [`${rest.subarray(0, length)}`, rest.subarray(length)];
  }
  return { site, published, own, art: published.art.flatMap(({ files }) => files.map(([path]) => path)) };
}

function published(name, files) {
  const folder = writeGame(name, files);
  const { status, stderr } = publish(folder);
  assert.equal(status, 0, stderr);
  return { ...open(`${folder}-web.zip`), stderr };
}

test("make takes the folder's name as text, and the zip is under 450 KB besides the game's art", () => {
  const name = "it's $(shell false) `a` $HOME";
  const folder = writeGame(name, { "a.cub": readFileSync("maps/medina-1.cub") });
  const run = spawnSync("make", ["-o", "build/publish/command.mjs", "package", `GAME=${folder}/`], {
    encoding: "utf8",
  });
  assert.equal(run.status, 0, run.stderr);
  const { site } = open(`build/${name}-web.zip`);
  rmSync(`build/${name}-web.zip`);
  // The cover counts, and this level gives a detailed one.
  const player = Object.entries(site).filter(([path]) => !path.startsWith("game/"));
  const size = player.reduce((sum, [, content]) => sum + gzipSync(content).length, 0);
  console.log(`A published game, besides its art: ${size} of ${PLAYER_LIMIT} bytes, gzipped`);
  assert.ok(size < PLAYER_LIMIT);
});

test("it holds the levels that a player can reach, and only what they use", () => {
  const {
    own,
    art,
    published: game,
    stderr,
  } = published("reach", {
    "game.cubcast": "NAME Reach\nCREDITS Kim | Lee\nLEVEL maps/1.cub\nLEVEL maps/2.cub\n",
    "maps/1.cub": cub(CORRIDOR, "DEF X exit next=attic.cub"),
    "maps/2.cub": level("NEXT 3.cub"),
    "maps/3.cub": level("SKY textures/campus/sky.xpm"),
    "maps/attic.cub": level(),
    "maps/draft.cub": "not a map",
    "unused.xpm": PICTURE,
    "main.c": "int main;",
  });
  const levels = ["maps/1.cub", "maps/2.cub", "maps/3.cub", "maps/attic.cub"];
  assert.deepEqual(Object.keys(own).sort(), ["game.cubcast", ...levels, "wall.xpm"]);
  assert.deepEqual(
    art.filter((path) => !/exit/.test(path)),
    ["textures/campus/sky.xpm"],
  );
  assert.deepEqual([game.title, game.first, game.credits, stderr], ["Reach", levels[0], ["Kim", "Lee"], ""]);
});

test("a repository's guesses are spelled out, in a level where they hold for it alone", () => {
  const { own, published: game } = published("cub3D-main", {
    Makefile: "all:\n",
    "cub3d.h": `#define DOOR '2'\n#define DOOR_TEXTURE "gate.xpm"\n`,
    "gate.xpm": PICTURE,
    "a.cub": cub(["111", "101", "121", "1N1", "111"], "NEXT b.cub"),
    "b.cub": cub(["111", "1N1", "111"]),
  });
  assert.equal(game.title, "cub3D");
  assert.deepEqual(
    Object.keys(own)
      .filter((path) => path !== "game.cubcast")
      .sort(),
    ["a.cub", "b.cub", "gate.xpm", "wall.xpm"],
  );
  assert.match(own["a.cub"], /^DEF 2 door gate\.xpm/m);
});

test("a level that does not play, or is not there, is refused with the reason", () => {
  const files = { "game.cubcast": "LEVEL a.cub\nLEVEL b.cub\n", "a.cub": level() };
  const missing = publish(writeGame("refused", files));
  assert.deepEqual(
    [missing.status, missing.stderr],
    [1, "Error\nA level is missing. game.cubcast:2: there is no map `b.cub`\n"],
  );
  const open = publish(writeGame("refused", { "b.cub": cub(["111", "1N0", "111"]) }));
  assert.equal(open.status, 1);
  assert.match(open.stderr, /^Error\nA level does not play\. b\.cub:9:3: /);
  assert.throws(() => readFileSync(join(scratch, "refused-web.zip")), /ENOENT/);
  assert.match(publish(join(scratch, "nowhere")).stderr, /nowhere is not a folder/);
});

test("a weapon that the next level does not define is said", () => {
  const { stderr } = published("arms", {
    "game.cubcast": "CARRY weapons\nLEVEL a.cub\nLEVEL b.cub\nDEF v weapon\n",
    "a.cub": level("DEF w weapon bellows", "WEAPON w v"),
    "b.cub": level(),
  });
  assert.match(
    stderr,
    /^warning: a\.cub:8:1: this weapon is not carried into b\.cub, which lacks `DEF w`.*\n$/,
  );
});

test("missing files and a level that cannot be won are said, and a link out of the folder is not followed", () => {
  const folder = writeGame("flawed", {
    "a.cub": cub(["111", "1X1", "111", "1N1", "111"], "DEF X exit", "SKY link.xpm"),
  });
  writeFileSync(join(scratch, "private.xpm"), PICTURE);
  symlinkSync("../private.xpm", join(folder, "link.xpm"));
  symlinkSync(".", join(folder, "loop"));
  const { own, stderr } = published("flawed", {});
  assert.match(stderr, /^warning: a\.cub:8:5: .*link\.xpm/m);
  assert.match(stderr, /^warning: a\.cub:\d+:2: .*exit/m);
  assert.equal(own["link.xpm"], undefined);
});

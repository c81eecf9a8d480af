// Fills build/site with the built-in game, and lists it in build/catalogue.json for web/src/builtin.
// A package is its files end to end, gzipped. Every name holds a hash of the content, so no cache goes stale.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { check } from "./engine.js";

const SITE = "build/site";
const COMPRESSED = "build/compressed";
const FOLDER = "builtin";
const EPISODES = ["campus", "medina", "plain"];
const PACKAGES = ["first", "common", ...EPISODES];

const files = process.argv.slice(2).sort();

const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** Returns the address. */
function publish(name, ending, content) {
  const url = `${FOLDER}/${name}-${hashOf(content)}.${ending}`;
  writeFileSync(join(SITE, url), content);
  return url;
}

/** This takes seconds, so the result is kept. A low `memLevel` makes short blocks, which suit runs of pixels. */
function compress(content) {
  const kept = join(COMPRESSED, hashOf(content));
  if (!existsSync(kept)) {
    writeFileSync(`${kept}.part`, gzipSync(content, { level: 9, memLevel: 4 }));
    renameSync(`${kept}.part`, kept);
  }
  return readFileSync(kept);
}

function publishPicture(name) {
  return publish(name, "jpg", readFileSync(`build/pictures/${name}.jpg`));
}

/** maps/campus-2.cub and textures/campus/sky.xpm belong to "campus"; what belongs nowhere is "plain". */
function groupOf(file) {
  const group = file.split(/[/-]/)[1];
  return PACKAGES.includes(group) ? group : "plain";
}

function describeMaps() {
  const paths = EPISODES.flatMap((episode) =>
    files.filter((file) => file.endsWith(".cub") && groupOf(file) === episode),
  );
  return check(paths).map((report) => ({
    ...report,
    needs: [report.file, ...report.files.map((file) => relative(".", file))],
  }));
}

function pack(name, paths) {
  const contents = paths.map((path) => readFileSync(path));
  const packed = compress(Buffer.concat(contents));
  return {
    name,
    url: publish(name, "pack", packed), // not ".gz", which some servers would unpack on the way
    size: packed.length,
    files: paths.map((path, index) => [path, contents[index].length]),
  };
}

rmSync(SITE, { recursive: true, force: true });
for (const folder of [join(SITE, FOLDER), COMPRESSED]) mkdirSync(folder, { recursive: true });
const maps = describeMaps();
const packageOf = (file) => (maps[0].needs.includes(file) ? "first" : groupOf(file));

const catalogue = {
  engineSize: readFileSync("build/web/engine.wasm").length,
  hero: publishPicture("hero"),
  maps: maps.map((map) => ({
    name: basename(map.file),
    title: map.name ?? basename(map.file, ".cub"),
    episode: groupOf(map.file),
    par: map.par,
    picture: publishPicture(basename(map.file, ".cub")),
    packages: [...new Set(map.needs.map(packageOf))],
  })),
  packages: PACKAGES.map((name) =>
    pack(
      name,
      files.filter((file) => packageOf(file) === name),
    ),
  ),
};

cpSync("web/public", SITE, { recursive: true });
writeFileSync("build/catalogue.json", JSON.stringify(catalogue));

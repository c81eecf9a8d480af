// Fills build/site with the built-in game, and lists it in build/catalogue.json for web/src/builtin.
// A package is its files end to end, gzipped. Every name holds a hash of the content, so no cache goes stale.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { check } from "./engine.js";

const SITE = "build/site";
const FOLDER = "builtin";
const EPISODES = ["campus", "medina", "plain"];
const PACKAGES = ["first", "common", ...EPISODES];

const files = process.argv.slice(2).sort();
const published = new Set();

/** Returns the address. `encode` runs only if the content is new. */
function publish(name, ending, content, encode = (bytes) => bytes) {
  const file = `${name}-${createHash("sha256").update(content).digest("hex").slice(0, 10)}.${ending}`;
  const path = join(SITE, FOLDER, file);
  if (!existsSync(path)) {
    writeFileSync(`${path}.part`, encode(content));
    renameSync(`${path}.part`, path);
  }
  published.add(file);
  return `${FOLDER}/${file}`;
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
  // Not ".gz": some servers would unpack that on the way, and others would not.
  const url = publish(name, "pack", Buffer.concat(contents), (bytes) =>
    gzipSync(bytes, { level: 9, memLevel: 7 }),
  );
  return {
    name,
    url,
    size: readFileSync(join(SITE, url)).length,
    files: paths.map((path, index) => [path, contents[index].length]),
  };
}

mkdirSync(join(SITE, FOLDER), { recursive: true });
const maps = describeMaps();
const packageOf = (file) => (maps[0]?.needs.includes(file) ? "first" : groupOf(file));

const catalogue = {
  engineSize: readFileSync("build/web/engine.wasm").length,
  hero: existsSync("build/pictures/hero.jpg") ? publishPicture("hero") : "",
  maps: maps.map((map) => ({
    name: basename(map.file),
    title: map.name ?? basename(map.file, ".cub"),
    episode: groupOf(map.file),
    par: map.par ?? 0,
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

for (const file of readdirSync(join(SITE, FOLDER)))
  if (!published.has(file)) rmSync(join(SITE, FOLDER, file));
if (existsSync("web/public")) cpSync("web/public", SITE, { recursive: true });
writeFileSync("build/catalogue.json", JSON.stringify(catalogue));

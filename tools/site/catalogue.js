// Fills build/site with the built-in game, and lists it in build/catalogue.json for web/src/builtin.
// Every name holds a hash of the content, so no cache goes stale.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { runnerImport } from "vite";
import { draftOf } from "./draft.js";
import { check } from "./engine.js";

const { joinMembers, partOf } = (await runnerImport("./web/src/builtin/pack.ts")).module;

const SITE = "build/site";
const PLAYER = "build/player/site";
const FOLDER = "builtin";
const EPISODES = ["tide", "campus", "medina", "plain", "arena"];
const PACKAGES = ["first", "basics", "common", ...EPISODES, "together"];
/** The first level's share of these has a package of its own. */
const FIRST_SHARES = { [EPISODES[0]]: "first", common: "basics" };
/** They are small, or only for a game together, which waits for its pictures. */
const WITHOUT_DRAFT = ["plain", "arena", "together"];

const files = process.argv.slice(2).sort();

const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** Returns the address. */
function publish(name, ending, content) {
  const url = `${FOLDER}/${name}-${hashOf(content)}.${ending}`;
  writeFileSync(join(SITE, url), content);
  return url;
}

function publishPicture(name) {
  return publish(name, "webp", readFileSync(`build/pictures/${name}.webp`));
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

function pack(name, parts) {
  const { members, content } = joinMembers(parts);
  // A low `memLevel` makes short blocks, each with the codes that suit one picture's runs or literals.
  const packed = gzipSync(content, { level: 9, memLevel: 4 });
  return {
    url: publish(name, "pack", packed), // not ".gz", which some servers would unpack on the way
    size: packed.length,
    files: members,
  };
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(join(SITE, FOLDER), { recursive: true });
const maps = describeMaps();
const packageOf = (file) => (maps[0].needs.includes(file) && FIRST_SHARES[groupOf(file)]) || groupOf(file);
const wholePart = (path) => partOf(path, readFileSync(path));
const draftPart = (path) =>
  path.endsWith(".xpm") ? partOf(path, draftOf(readFileSync(path))) : wholePart(path);
const playerPart = (path) => partOf(path, readFileSync(join(PLAYER, path)));

function packWithDraft(name) {
  const members = files.filter((file) => packageOf(file) === name);
  const draft = WITHOUT_DRAFT.includes(name) ? undefined : pack(`draft-${name}`, members.map(draftPart));
  return { ...pack(name, members.map(wholePart)), draft };
}

const catalogue = {
  engineSize: readFileSync("build/web/engine.wasm").length,
  publishedTitle: "",
  hero: publishPicture("hero"),
  maps: maps.map((map) => ({
    name: basename(map.file),
    title: map.name ?? basename(map.file, ".cub"),
    episode: groupOf(map.file),
    par: map.par,
    picture: publishPicture(basename(map.file, ".cub")),
    packages: [...new Set(map.needs.map((file) => PACKAGES.indexOf(packageOf(file))))],
  })),
  packages: PACKAGES.map(packWithDraft),
  player: pack("player", readdirSync(PLAYER).sort().map(playerPart)),
};

cpSync("web/public", SITE, { recursive: true });
cpSync("build/pictures/preview.jpg", join(SITE, "preview.jpg"));
writeFileSync("build/catalogue.json", JSON.stringify(catalogue));

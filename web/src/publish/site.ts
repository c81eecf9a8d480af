// The files of a published game's site: the player, the game in packages, its cover, and what keeps it offline.

import { Gzip } from "fflate";
import { player } from "#catalogue";
import { type Bytes, bytesOf, checksum, forEachChunk, joinBytes, textOf } from "../base/bytes.ts";
import type { Job } from "../base/job.ts";
import { isSound } from "../base/paths.ts";
import { joinMembers, type Part, partOf } from "../builtin/pack.ts";
import { Package, type PackageListing } from "../builtin/package.ts";
import { SLOW_SIZE } from "../engine/mounts.ts";
import { type Files, fileOf } from "../project/project.ts";
import type { Game } from "./game.ts";
import { BADGE_FILE, fillPage } from "./page.ts";
import worker from "./worker.js?raw";

const TEMPLATE = "player.html";
/** Later levels share a package up to this size, unpacked, so that a long game stays within a host's count of files. */
const PACKAGE_SIZE = 4 << 20;
const COMPRESSED = /\.(png|jpe?g|ogg|mp3)$/i;

const playerFiles = new Package(player).files;

const hashOf = (bytes: Bytes) => checksum(bytes).toString(36) + bytes.length.toString(36);

/** A large sound travels alone, since no level waits for one. The first package has just what the first level needs. */
function groupIntoPackages(levels: Files[]): Files[] {
  const groups: Files[] = [];
  const sounds: Files[] = [];
  let group = new Map();
  let size = 0;
  for (const [index, level] of levels.entries()) {
    for (const [path, file] of level) {
      if (isSound(path) && file.size > SLOW_SIZE) sounds.push(new Map([[path, file]]));
      else {
        group.set(path, file);
        size += file.size;
      }
    }
    if (index > 0 && index < levels.length - 1 && size < PACKAGE_SIZE) continue;
    groups.push(group);
    group = new Map();
    size = 0;
  }
  return [...groups, ...sounds];
}

/** With fflate, and not the platform's own, so that every browser and Node give the same bytes. */
async function gzip(content: Bytes, level: 0 | 6, job: Job): Promise<Bytes> {
  const chunks: Uint8Array[] = [];
  const stream = new Gzip({ level, mtime: 0 }, (chunk) => chunks.push(chunk));
  await forEachChunk(content, 1 << 18, job.step, (chunk, last) => stream.push(chunk, last));
  return joinBytes(chunks);
}

class Site {
  readonly files = new Map<string, Bytes>();

  constructor(private readonly job: Job) {}

  /** Under a name that changes with the content, so that no cache goes stale. Returns the address. */
  add(stem: string, ending: string, content: Bytes): string {
    const url = `${stem}-${hashOf(content)}.${ending}`;
    this.files.set(url, content);
    return url;
  }

  async addPackages(stem: string, levels: Files[]): Promise<PackageListing[]> {
    const listings: PackageListing[] = [];
    const groups = groupIntoPackages(levels).filter((group) => group.size > 0);
    for (const [index, group] of groups.entries()) {
      const parts: Part[] = [];
      for (const [path, file] of group)
        parts.push(file.packed ? [path, file.size, await file.packed()] : partOf(path, await file.read()));
      const { members, content } = joinMembers(parts);
      const packed = await gzip(content, members.every(([path]) => COMPRESSED.test(path)) ? 0 : 6, this.job);
      listings.push({ url: this.add(stem, "pack", packed), size: packed.length, files: members });
      await this.job.step(index + 1, groups.length);
    }
    return listings;
  }
}

/** `address` is where it will be served, if that is known. */
export async function siteOf(game: Game, address: URL | undefined, job: Job): Promise<Files> {
  const site = new Site(job);
  const { files } = site;
  for (const [path, file] of playerFiles) files.set(path, await file.read());
  const template = textOf(files.get(TEMPLATE) as Bytes);
  files.delete(TEMPLATE);

  const published = {
    title: game.title,
    first: game.levels[0],
    credits: game.credits,
    engineSize: [...files].find(([path]) => path.endsWith(".wasm"))?.[1].length ?? 0,
    own: await site.addPackages("game/files", game.own),
    art: await site.addPackages("game/art", game.art),
  };
  const cover = { ...game.cover, url: site.add("cover", "jpg", game.cover.jpeg) };
  const page = bytesOf(fillPage(template, { published, about: game.about, cover, address }));
  const upload = { version: hashOf(page), files: [...files.keys()].filter((path) => path !== BADGE_FILE) };
  files.set("index.html", page);
  files.set("sw.js", bytesOf(`const UPLOAD = ${JSON.stringify(upload)};\n\n${worker}`));
  return new Map([...files].map(([path, bytes]) => [path, fileOf(bytes)]));
}

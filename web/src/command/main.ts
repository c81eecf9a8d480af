// Publishes a folder from Node, with the page's own code. `make package GAME=` and action.yml run it.
// usage: command.mjs [--title=TEXT] [--address=URL] (--zip-in=FOLDER | --site=FOLDER) [--badge=FILE] GAME

import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { UserError } from "../base/errors.ts";
import type { Job } from "../base/job.ts";
import { count } from "../base/words.ts";
import { siteAddress } from "../link/preview.ts";
import { withEvidence } from "../open/read-sources.ts";
import { explainNoMap, projectOf } from "../project/selection.ts";
import { writeZip } from "../project/zip-write.ts";
import { gatherGame } from "../publish/game.ts";
import { badgeMarkdown } from "../publish/page.ts";
import { siteOf } from "../publish/site.ts";
import { readFolder } from "./read-folder.ts";

const TEXT = { type: "string" } as const;
const job: Job = { signal: new AbortController().signal, step: async () => {}, show: async () => {} };

async function save(path: string, content: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

async function publish(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { title: TEXT, address: TEXT, "zip-in": TEXT, site: TEXT, badge: TEXT },
    allowPositionals: true,
  });
  const address = siteAddress(values.address ?? "");
  const selection = readFolder(positionals[0] ?? "");
  const project = projectOf(await withEvidence(selection, job), "dropped");
  if (project.maps.length === 0) throw new UserError(explainNoMap(selection));

  const game = await gatherGame(project, job);
  game.title = values.title?.trim() || game.title;
  for (const warning of game.warnings) console.warn(`warning: ${warning}`);
  const site = await siteOf(game, address, job);

  let place = values.site;
  if (place) for (const [path, file] of site) await save(join(place, path), await file.read());
  else {
    place = join(values["zip-in"] ?? ".", `${project.name}-web.zip`);
    await save(place, new Uint8Array(await (await writeZip(site)).arrayBuffer()));
  }
  console.log(
    `${place} holds “${game.title}”: ${count(game.levels.length, "level")}, from ${game.levels[0]}.`,
  );
  if (!address) return;
  const badge = `For a Play badge, put this in your README:\n\n    ${badgeMarkdown(address)}\n`;
  console.log(badge);
  if (values.badge) await appendFile(values.badge, badge);
}

try {
  await publish();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`Error\n${error.message}`);
  process.exitCode = 1;
}

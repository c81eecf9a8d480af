// Draws a map for the front page. A comment in it, `# picture: X,Y,DEGREES` or `# hero: ...`, picks the view.
// usage: picture.js picture|hero MAP OUT.webp, or picture.js preview MAP OUT.jpg for the link preview

import { readFileSync, rmSync } from "node:fs";
import sharp from "sharp";
import { cubcast, fail } from "./engine.js";

const SIZES = { picture: "288x162", hero: "960x540", preview: "1200x630" };
const QUALITY = 40; // every card is part of the first visit's download

const [kind, map, out] = process.argv.slice(2);
const text = readFileSync(map, "utf8");
const viewFor = (name) => text.match(new RegExp(`^# *${name}: *(\\S+)`, "m"))?.[1];
const view = viewFor(kind === "preview" ? "hero" : kind) ?? viewFor("picture");

const shot = `${out}.png`;

function draw(...options) {
  const { status, stderr } = cubcast("shot", map, "-o", shot, "--size", SIZES[kind], ...options);
  process.stderr.write(stderr);
  return status === 0;
}

// Someone who edits a map may wall its view in. That earns a warning, and a picture from the start.
if (!(view && draw("--at", view)) && !draw()) fail(`${map} could not be drawn.`);
// Not every crawler reads WebP.
const picture = sharp(shot);
if (kind === "preview") picture.jpeg({ quality: 75, mozjpeg: true });
else picture.webp({ quality: QUALITY, effort: 6, smartSubsample: true });
await picture.toFile(out);
rmSync(shot);

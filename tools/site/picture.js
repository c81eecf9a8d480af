// Draws a map for the front page. A comment in it, `# picture: X,Y,DEGREES` or `# hero: ...`, picks the view.
// usage: picture.js picture|hero MAP OUT.jpg

import { readFileSync } from "node:fs";
import { shot } from "./engine.js";

const SIZES = { picture: "288x162", hero: "960x540" };
const QUALITY = "55"; // every card is part of the first visit's download

const [kind, map, out] = process.argv.slice(2);
const text = readFileSync(map, "utf8");
const viewFor = (name) => text.match(new RegExp(`^# *${name}: *(\\S+)`, "m"))?.[1];
const view = viewFor(kind) ?? viewFor("picture");
shot(map, ["-o", out, "--size", SIZES[kind], "--quality", QUALITY, ...(view ? ["--at", view] : [])]);

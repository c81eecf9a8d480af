// Zips a map with the files that it uses, laid out as in its project, for `make run MAP=`.
// usage: zip_map.js MAP OUT.zip

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { zipSync } from "fflate";
import { check, cubcast, fail } from "./engine.js";

const [map, out] = process.argv.slice(2);
const isUnder = (folder, path) => relative(folder, path).split(sep)[0] !== "..";

if (!statSync(map, { throwIfNoEntry: false })?.isFile()) fail(`MAP=${map} is not a file.`);

// A broken map goes to the page all the same, which shows what is wrong with it.
const [report] = check([map]);
const isBuiltIn = (file) => isUnder("textures", file) && !isUnder(".", map);
const files = [map, ...report.files.filter((file) => !isBuiltIn(file))];

let root = resolve(report.root ?? dirname(map));
while (!files.every((file) => isUnder(root, file))) root = dirname(root);

const entries = files.map((file) => [relative(root, file), readFileSync(file)]);
// It stands in for the project's sources and its own game.cubcast.
const gameFile = cubcast("import", "--", map).stdout;
if (gameFile) entries.push(["game.cubcast", Buffer.from(gameFile)]);
writeFileSync(out, zipSync(Object.fromEntries(entries), { level: 0 }));

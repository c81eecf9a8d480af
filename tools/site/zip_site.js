// Zips a folder's files with index.html at the top, as hosts such as itch.io want it.
// usage: zip_site.js FOLDER OUT.zip

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

const [folder, out] = process.argv.slice(2);
const entries = readdirSync(folder, { recursive: true })
  .filter((name) => statSync(join(folder, name)).isFile())
  .sort()
  .map((name) => [name, readFileSync(join(folder, name))]);
writeFileSync(out, zipSync(Object.fromEntries(entries), { level: 9 }));

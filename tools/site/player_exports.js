// Lists the engine's functions that a page calls, so that the linker can leave out the rest.
// usage: player_exports.js ENTRY.ts ALL.json OUT.json

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [entry, all, out] = process.argv.slice(2);

const called = new Set(["outofmemory", "endcall"]); // by the marshaller
const modules = new Set([entry]);
for (const module of modules) {
  const text = readFileSync(module, "utf8");
  for (const [, path] of text.matchAll(/"(\.[^"]*\.ts)"/g)) modules.add(join(dirname(module), path));
  for (const [, name] of text.matchAll(/\bapi\s*\??\.(\w+)/g)) called.add(name.toLowerCase());
}

const isNeeded = (symbol) => !symbol.startsWith("_web_") || called.has(symbol.slice(5).replaceAll("_", ""));
const list = JSON.stringify(JSON.parse(readFileSync(all, "utf8")).filter(isNeeded));
if (!existsSync(out) || readFileSync(out, "utf8") !== list) writeFileSync(out, list);

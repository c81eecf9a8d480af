// Takes the place of engine/instance.ts in Node. It is the page's own engine, with no canvas and no game running.

import { readFile } from "node:fs/promises";
import createModule from "#engine";
import { Marshaller } from "../engine/marshal.ts";
import { Mounts } from "../engine/mounts.ts";

/** The command lies in build/publish. */
const fromTop = (path: string) => new URL(`../../${path}`, import.meta.url);

// What the page downloads from its site is read from dist/.
globalThis.fetch = async (path) => new Response(await readFile(fromTop(`dist/${path}`)));
// Emscripten's runtime for the web names these as it starts.
Object.assign(globalThis, { document: undefined, window: undefined });

const code = await WebAssembly.compile(await readFile(fromTop("build/web/engine.wasm")));
const module = await createModule({
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
    WebAssembly.instantiate(code, imports).then(receive);
  },
});
const api = new Marshaller(module, () => {}).bind();

export const engine = { api, mounts: new Mounts(api, module.FS) };

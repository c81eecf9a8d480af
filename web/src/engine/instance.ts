// The page's one engine, which starts to load as soon as the page does.

import { byId } from "../ui/dom.ts";
import type { Engine } from "./engine.ts";
import { loadEngine } from "./load.ts";

/** Set before any map is opened and before any part that loads on demand is called. */
export let engine: Engine;

function onProgress(share: number): void {
  for (const bar of document.querySelectorAll<HTMLProgressElement>("#loading, .job progress"))
    bar.value = share;
}

export const engineStarted = loadEngine({ canvas: byId("canvas"), onProgress }).then((loaded) => {
  engine = loaded;
});

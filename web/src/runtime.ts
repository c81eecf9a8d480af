// The page's one engine.

import { type Engine, loadEngine } from "./engine/index.ts";
import { byId } from "./ui/dom.ts";

/** Set before any map is opened and before any part that loads on demand is called. */
export let engine: Engine;

export async function startEngine(onProgress: (share: number) => void): Promise<void> {
  engine = await loadEngine({ canvas: byId("canvas"), onProgress });
}

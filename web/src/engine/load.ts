// Starts the engine on a canvas.

import createModule from "#engine";
import { Engine } from "./engine.ts";

export interface LoadOptions {
  /** It must have the id "canvas" and be in the document. */
  canvas: HTMLCanvasElement;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Rejects with an Error whose message is fit to show: no wasm SIMD, or a failed download. */
export async function loadEngine({ canvas, onProgress }: LoadOptions): Promise<Engine> {
  const module = await createModule({ canvas });
  onProgress?.(1);
  return new Engine(module, canvas);
}

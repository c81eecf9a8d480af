// Waiting for the browser to paint.

import { TIME_SLICE_MS, yieldToBrowser } from "../base/job.ts";

/** Resolves when the next frame has been painted. */
export const nextPaint = () => new Promise(requestAnimationFrame).then(yieldToBrowser);

/** A hidden tab or frame paints nothing, so it is not waited for. */
export async function afterPaint(paint = nextPaint()): Promise<void> {
  if (!document.hidden)
    await Promise.race([paint, new Promise((resolve) => setTimeout(resolve, TIME_SLICE_MS))]);
}

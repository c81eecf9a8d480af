// Keeps the canvas's pixels one to one with the screen's, at any size, zoom or density, and the game going when the
// browser takes the GPU away.

import type { Insets } from "#api";
import type { Engine } from "./engine.ts";

/** Only CSS knows them. */
function unsafeEdges(): Insets {
  const probe = document.createElement("div");
  const sides = ["top", "right", "bottom", "left"];
  probe.style.position = "fixed";
  probe.style.padding = sides.map((side) => `env(safe-area-inset-${side})`).join(" ");
  document.body.append(probe);
  const style = getComputedStyle(probe);
  const [top, right, bottom, left] = sides.map(
    (side) => Number.parseFloat(style.getPropertyValue(`padding-${side}`)) || 0,
  );
  probe.remove();
  return { top, right, bottom, left };
}

/** The browser's own count knows how the canvas is snapped to pixels, but ignores an emulated density. */
function devicePixels(cssPixels: number, counted = 0): number {
  const estimate = cssPixels * devicePixelRatio;
  return Math.abs(counted - estimate) <= 1 ? counted : Math.round(estimate);
}

export function followCanvas({ canvas, api }: Engine): void {
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize: counted }]) => {
    const width = devicePixels(contentRect.width, counted?.[0].inlineSize);
    const height = devicePixels(contentRect.height, counted?.[0].blockSize);
    if (width > 0 && height > 0) api.resize(width, height, devicePixelRatio, unsafeEdges());
  });
  // Observing afresh measures again, which a move to a denser screen needs: the CSS size stays as it was.
  const observe = () => {
    observer.disconnect();
    observer.observe(canvas);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, { once: true });
  };
  observe();

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // asks for it back
    api.setContextLost(true);
  });
  canvas.addEventListener("webglcontextrestored", () => api.setContextLost(false));
}

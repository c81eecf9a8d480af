// Paints a rectangle of tiles: the map, or what is about to be pasted on it. A frame costs what is in sight.

import type { Cell } from "#api";
import { context2d } from "../art/pictures.ts";
import { h } from "../ui/dom.ts";
import type { TileStyle } from "./brushes/styles.ts";

/** A canvas whose transform counts in cells. */
export interface View {
  context: CanvasRenderingContext2D;
  /** The map's corner and a cell's side, in device pixels. */
  origin: Cell;
  size: number;
  /** A CSS pixel, in cells. */
  pixel: number;
}

/** In CSS pixels a cell. Smaller cells are plain colours, all drawn in one call. */
const SWATCH_SCALE = 13;

export const showsSwatches = ({ pixel }: View) => pixel * SWATCH_SCALE <= 1;

/** The lines between the cells in sight. They lie on whole pixels, or there would be seams. */
export function edgesInSight({ context: { canvas }, origin, size }: View) {
  const edges = (start: number, length: number) => {
    const first = Math.floor(-start / size);
    const count = Math.ceil(length / size) + 2;
    return { first, at: Array.from({ length: count }, (_, i) => Math.round(start + (first + i) * size)) };
  };
  return { across: edges(origin.x, canvas.width), down: edges(origin.y, canvas.height) };
}

/** A canvas with a pixel for each cell. The lowest byte of a pixel is red. */
export function bitmapOf(width: number, height: number, pixelAt: (index: number) => number) {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = pixelAt(i);
  const canvas = h("canvas", { width, height });
  context2d(canvas).putImageData(image, 0, 0);
  return canvas;
}

export class TileLayer {
  private overview?: HTMLCanvasElement;

  /** `cells` holds indexes into `styles`, and 0 for nothing. */
  constructor(
    private readonly tiles: { width: number; height: number; cells: Uint8Array },
    public styles: TileStyle[],
  ) {}

  paint(view: View, corner: Cell): void {
    const { context } = view;
    if (this.tiles.cells.length === 0) return;
    context.save();
    context.imageSmoothingEnabled = showsSwatches(view) || view.size < 1;
    if (showsSwatches(view)) this.paintSwatches(view, corner);
    else {
      this.overview ??= this.paintOverview();
      context.drawImage(this.overview, corner.x, corner.y);
    }
    context.restore();
  }

  private paintOverview(): HTMLCanvasElement {
    const { width, height, cells } = this.tiles;
    // A canvas turns the CSS colours into pixels.
    const context = context2d(h("canvas", { width: this.styles.length, height: 1 }));
    for (const [index, { color }] of this.styles.entries()) {
      context.fillStyle = color;
      context.fillRect(index, 0, 1, 1);
    }
    const colors = new Uint32Array(context.getImageData(0, 0, this.styles.length, 1).data.buffer);
    return bitmapOf(width, height, (index) => colors[cells[index]]);
  }

  private paintSwatches(view: View, corner: Cell): void {
    const { width, height, cells } = this.tiles;
    const { across, down } = edgesInSight(view);
    const [firstX, firstY] = [across.first - corner.x, down.first - corner.y];
    view.context.resetTransform();
    for (let j = Math.max(-firstY, 0); j + 1 < down.at.length && firstY + j < height; j++) {
      for (let i = Math.max(-firstX, 0); i + 1 < across.at.length && firstX + i < width; i++) {
        const tile = cells[(firstY + j) * width + firstX + i];
        if (!tile) continue;
        const [left, top] = [across.at[i], down.at[j]];
        const { swatch } = this.styles[tile];
        view.context.drawImage(swatch, left, top, across.at[i + 1] - left, down.at[j + 1] - top);
      }
    }
  }
}

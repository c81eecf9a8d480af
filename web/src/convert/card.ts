// One image in the converter's list, with its latest result.

import type { ConvertedImage, ImageSize, Preview } from "#api";
import { capitalised, count } from "../base/words.ts";
import { button, type Child, download, fill, h } from "../ui/dom.ts";

/** A preview up to this size is shown enlarged, with its pixels crisp. */
const CRISP_SIDE = 128;

const sides = ({ width, height }: ImageSize) => `${width}×${height}`;

function canvasOf({ size: { width, height }, pixels }: Preview): HTMLCanvasElement {
  const canvas = h("canvas", {
    width,
    height,
    class: Math.max(width, height) <= CRISP_SIDE ? "enlarged" : undefined,
  });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  return canvas;
}

export class Card {
  readonly element = h("li");
  /** The file to download, unless the image is waiting or was refused. */
  result?: File;
  private readonly picture = h("div", { class: "convert-picture" });
  private readonly words = h("div", { class: "convert-words" });
  private readonly save = button("Download", () => this.download(), "small");

  constructor(
    readonly file: File,
    onRemove: () => void,
  ) {
    const remove = button("Remove", onRemove, "small quiet");
    remove.setAttribute("aria-label", `Remove ${file.name}`);
    this.save.setAttribute("aria-label", `Download the XPM of ${file.name}`);
    fill(this.element, this.picture, this.words, h("div", { class: "row" }, this.save, remove));
    this.describe(file.name, h("span", { class: "muted" }, "Waiting…"));
    this.wait();
  }

  get isWaiting(): boolean {
    return this.element.getAttribute("aria-busy") === "true";
  }

  /** What it shows is out of date, and cannot be downloaded. */
  wait(): void {
    this.setState(true, undefined);
  }

  show(name: string, { source, size, colors, xpm, preview }: ConvertedImage): void {
    const kilobytes = Math.ceil(xpm.length / 1000).toLocaleString("en");
    fill(this.picture, canvasOf(preview));
    this.describe(name, [
      h("span", {}, `${sides(size)}, ${count(colors, "colour")}, ${kilobytes}\u00a0KB`),
      h("span", { class: "muted" }, `from ${this.file.name}, ${sides(source)}`),
    ]);
    this.setState(false, new File([xpm], name, { type: "image/x-xpixmap" }));
  }

  refuse(reason: string): void {
    const sentence = reason.startsWith(this.file.name) ? reason : capitalised(reason);
    fill(this.picture);
    this.describe(this.file.name, h("span", { class: "error" }, sentence));
    this.setState(false, undefined);
  }

  download(): void {
    if (this.result) download(this.result.name, this.result);
  }

  private describe(name: string, details: Child): void {
    fill(this.words, h("strong", {}, name), details);
  }

  private setState(waiting: boolean, result: File | undefined): void {
    this.result = result;
    this.save.disabled = !result;
    this.save.hidden = !result && !waiting;
    this.element.setAttribute("aria-busy", String(waiting));
  }
}

// Pictures that are made as they come into view, and move if they have frames; and a button that plays a sound.

import type { Frames } from "#api";
import { readChecked } from "../project/limits.ts";
import type { Project } from "../project/project.ts";
import { button, h, setPressed } from "../ui/dom.ts";
import { LazyPainter } from "../ui/lazy-painter.ts";
import { showAlert } from "../ui/notices.ts";
import { context2d } from "./pictures.ts";

export const PREVIEW_SIDE = 96;
const FRAME_MS = 40;

/** The previews of one dialog, which end with it. */
export class Previews {
  private readonly painter = new LazyPainter();
  private readonly animations = new Map<Element, (seconds: number) => void>();
  private readonly timer = setInterval(() => this.animate(), FRAME_MS);
  private readonly audio = new Audio();
  private stopSound?: () => void;

  /** `make` is called once the picture is in view, and for one picture at a time. */
  picture(make: () => Promise<Frames | undefined>, side = PREVIEW_SIDE): HTMLElement {
    const canvas = h("canvas", { width: 0, height: 0 });
    const frame = h("span", { class: "preview" }, canvas);
    this.painter.add(frame, async () => {
      const frames = await make().catch(() => undefined); // the words beside it say what is wrong
      if (frames?.pixels.length) this.show(frame, canvas, frames, side);
    });
    return frame;
  }

  playButton(project: Project, path: string): HTMLElement {
    const toggle = async () => {
      const wasPlaying = self.getAttribute("aria-pressed") === "true";
      this.stopSound?.();
      const file = project.files.get(path);
      if (wasPlaying || !file) return;
      const src = URL.createObjectURL(new Blob([await readChecked(path, file)]));
      this.stopSound?.();
      this.stopSound = this.audio.onended = () => {
        this.audio.pause();
        URL.revokeObjectURL(src);
        setPressed(self, false);
      };
      if (!self.isConnected) return this.stopSound();
      setPressed(self, true);
      this.audio.src = src;
      await this.audio.play().catch(({ name }) => {
        if (name === "AbortError") return;
        setPressed(self, false);
        showAlert(`${path} is not a sound that this browser can play.`);
      });
    };
    const self = button(h("span", { class: "visually-hidden" }, `Play ${path}`), toggle, "preview play");
    setPressed(self, false);
    return self;
  }

  /** Call before the elements that were made so far are taken out of the page. */
  clear(): void {
    this.stopSound?.();
    this.painter.clear();
    this.animations.clear();
  }

  close(): void {
    this.clear();
    clearInterval(this.timer);
  }

  private show(
    frame: Element,
    canvas: HTMLCanvasElement,
    { pixels, fps, aspect }: Frames,
    side: number,
  ): void {
    const size = 4 * side * side;
    const count = pixels.length / size;
    Object.assign(canvas, { width: side, height: side });
    canvas.style.setProperty(aspect > 1 ? "height" : "width", `${100 * Math.min(aspect, 1 / aspect)}%`);
    let shown = -1;
    const draw = (seconds: number) => {
      const index = Math.floor(seconds * fps) % count;
      if (index === shown) return;
      shown = index;
      const square = new Uint8ClampedArray(pixels.buffer, index * size, size);
      context2d(canvas).putImageData(new ImageData(square, side), 0, 0);
    };
    draw(0);
    if (count > 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      this.animations.set(frame, draw);
  }

  private animate(): void {
    for (const frame of this.painter.inView) this.animations.get(frame)?.(performance.now() / 1000);
  }
}

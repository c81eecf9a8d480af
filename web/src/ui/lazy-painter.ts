// Paints elements as they come into view, one at a time, so that a long list costs only what is looked at.

import { yieldToBrowser } from "../base/job.ts";

export class LazyPainter {
  readonly inView = new Set<Element>();
  private readonly waiting = new Map<Element, () => Promise<void>>();
  private readonly observer: IntersectionObserver;
  private isPainting = false;

  /** `rootMargin` is how far outside the window counts as in view. */
  constructor(rootMargin = "0px") {
    this.observer = new IntersectionObserver((entries) => this.notice(entries), { rootMargin });
  }

  /** `paint` must not reject. */
  add(element: Element, paint: () => Promise<void>): void {
    this.waiting.set(element, paint);
    this.observer.observe(element);
  }

  clear(): void {
    this.observer.disconnect();
    this.waiting.clear();
    this.inView.clear();
  }

  private async notice(entries: IntersectionObserverEntry[]): Promise<void> {
    for (const { target, isIntersecting } of entries) this.inView[isIntersecting ? "add" : "delete"](target);
    if (this.isPainting) return;
    this.isPainting = true;
    // The loop also sees what comes into view meanwhile, and skips what has left it.
    for (const element of this.inView) {
      const paint = this.waiting.get(element);
      if (!paint || !element.isConnected) continue;
      this.waiting.delete(element);
      await paint();
      await yieldToBrowser();
    }
    this.isPainting = false;
  }
}

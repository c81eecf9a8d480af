// The progress bar of a long job.

import { type Job, timeSlicer } from "../base/job.ts";
import type { MapRef } from "../project/project.ts";
import { h } from "./dom.ts";
import { postNotice } from "./notices.ts";
import { afterPaint, nextPaint } from "./paint.ts";

/** The engine may take over 100 ms on a map of more bytes than this. */
const SLOW_MAP_SIZE = 400_000;

/** One for all jobs, or several quick ones in a row would hold the page together. */
const yieldIfDue = timeSlicer();

/** Runs a job under a progress bar with a Cancel button. A quick job is over before its bar fades in. */
export async function withProgress<Result>(label: string, work: (job: Job) => Promise<Result>) {
  const controller = new AbortController();
  const bar = h("progress", { "aria-label": label });
  const notice = postNotice("status", [label, bar], [{ label: "Cancel", run: () => controller.abort() }]);
  notice.classList.add("job");
  const barPainted = nextPaint();
  let shown = -1;
  const step = async (done?: number, total?: number) => {
    // Setting the bar is slow beside a step, of which a zip may have 50,000.
    const percent = done !== undefined && total ? Math.round((100 * done) / total) : shown;
    if (percent !== shown) bar.value = percent / 100;
    shown = percent;
    await yieldIfDue();
    controller.signal.throwIfAborted();
  };
  try {
    return await work({
      signal: controller.signal,
      step,
      show: () => afterPaint(barPainted).then(() => step()),
    });
  } finally {
    notice.remove();
  }
}

/** Runs work whose time grows with a map: at once, or for a very large map under a progress bar. `quickBytes` of its file do not count. */
export async function withProgressIfLarge<Result>(
  { project, path }: MapRef,
  label: string,
  work: () => Result | Promise<Result>,
  quickBytes = 0,
): Promise<Result> {
  if ((project.files.get(path)?.size ?? 0) - quickBytes <= SLOW_MAP_SIZE) return work();
  return withProgress(label, (job) => job.show().then(work));
}

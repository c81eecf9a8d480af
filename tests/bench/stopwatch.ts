// Times a page from Chromium's own trace, so that nothing of the driver's delay is counted. A wait starts at
// the user's input or the navigation, and ends after the first frame in which its goal holds.

import { join } from "node:path";
import type { Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** All in microseconds. `tdur` is processor time. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** Runs in the page, and may use nothing but its argument. */
export type Goal<Argument> = (argument: Argument) => unknown;

const CATEGORIES = ["blink.user_timing", "devtools.timeline", "disabled-by-default-devtools.timeline"];
const PROFILER = "disabled-by-default-v8.cpu_profiler";
/** Work that follows a wait, such as saving, can hold the page too. */
const AFTERMATH_MS = 250;

/** Puts in the trace what the browser cannot know. */
function markMoments(): void {
  for (const type of ["change", "click", "keydown", "pointerup"])
    addEventListener(type, ({ timeStamp }) => performance.mark("input", { startTime: timeStamp }), true);
  const { createScriptProcessor } = AudioContext.prototype;
  AudioContext.prototype.createScriptProcessor = function (...values) {
    const node = createScriptProcessor.apply(this, values);
    node.addEventListener("audioprocess", () => performance.mark("sound"));
    return node;
  };
  let showing = false;
  new MutationObserver((records) => {
    const now = document.querySelector(".job, html:not([data-ready]) #loading") !== null;
    if (now !== showing) performance.mark(now ? "progress" : "no progress");
    showing = now;
    // The editor writes this caption whenever its 3D view has taken the text.
    if (records.some(({ target }) => (target as Element).className === "editor-caption"))
      performance.mark("view");
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["data-ready"] });
}

async function markGoal(holds: () => unknown): Promise<void> {
  performance.clearMarks();
  do {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
  } while (!(window.cubcast && holds()));
  performance.mark("goal");
}

const milliseconds = (events: TraceEvent[]) => events.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;

export class Stopwatch {
  private constructor(readonly page: Page) {}

  /** Call it before the page is opened. */
  static async on(page: Page): Promise<Stopwatch> {
    await page.addInitScript(markMoments);
    return new Stopwatch(page);
  }

  /** What the page's main thread does during some work. */
  private async trace(name: string, work: () => Promise<unknown>): Promise<TraceEvent[]> {
    const browser = this.page.context().browser();
    if (!browser) throw new Error("The page has no browser.");
    const { TRACES } = process.env;
    await browser.startTracing(this.page, {
      categories: TRACES ? [...CATEGORIES, PROFILER] : CATEGORIES,
      path: TRACES ? join(TRACES, `${name.replace(/\W+/g, "-")}.json`) : undefined,
    });
    await work();
    await this.page.evaluate(() => void performance.mark("end"));
    const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const end = events.find(({ name }) => name === "end");
    return events.filter(({ pid, tid }) => pid === end?.pid && tid === end.tid).sort((a, b) => a.ts - b.ts);
  }

  /** `start` is an address to visit, or what the user does. */
  async wait<Argument>(
    name: string,
    start: string | (() => Promise<unknown>),
    goal: Goal<Argument>,
    argument?: Argument,
  ) {
    const { page } = this;
    const script = `void (${markGoal})(() => (${goal})(${JSON.stringify(argument)}))`;
    const over = () => {
      const [goal, drafts, whole] = ["goal", "drafts", "whole pictures"].map(
        (mark) => performance.getEntriesByName(mark)[0],
      );
      return goal && (whole || !drafts) && !document.querySelector(".job");
    };
    const visit = typeof start === "string";
    // A bar that is already up would not be marked.
    await page.waitForFunction(() => !document.querySelector(".job"));
    const events = await this.trace(name, async () => {
      await (visit ? page.addInitScript(script) : page.evaluate(script));
      await (visit ? page.goto(start, { waitUntil: "commit" }) : start());
      await page.waitForFunction(over, undefined, { polling: 50 });
      await page.waitForTimeout(AFTERMATH_MS);
    });
    const [from, to, whole] = [visit ? "navigationStart" : "input", "goal", "whole pictures"].map(
      (mark) => events.find(({ name }) => name === mark)?.ts ?? Number.NaN,
    );
    const tasks = events.filter(({ name, ts, dur = 0 }) => name === "RunTask" && ts + dur >= from);
    const changes = events.filter(({ name }) => name.endsWith("progress"));
    const longest = (state: string) => {
      const under = tasks.filter(
        (task) => (changes.findLast(({ ts }) => ts < task.ts)?.name ?? "no progress") === state,
      );
      return under.reduce((most, task) => Math.max(most, milliseconds([task])), 0);
    };
    return {
      ms: (to - from) / 1000,
      "whole pictures": (Math.max(whole || to, to) - from) / 1000,
      busy: milliseconds(tasks.filter(({ ts }) => ts < to)),
      "longest task": longest("no progress"),
      "with progress": longest("progress"),
    };
  }

  /** From a key that turns the player to the end of the first frame that is turned. */
  async answerTo(key: string): Promise<number> {
    const { page } = this;
    const { angle } = await page.evaluate(() => window.cubcast.state());
    await page.evaluate(`void (${markGoal})(() => cubcast.state().angle !== ${angle})`);
    await page.keyboard.down(key);
    const delay = await page.waitForFunction(() => {
      const [[input], [goal]] = ["input", "goal"].map((name) => performance.getEntriesByName(name));
      return goal && goal.startTime - input.startTime;
    });
    await page.keyboard.up(key);
    return delay.jsonValue();
  }

  /** The processor time that a frame takes on average, while the game is played for a while. */
  async frames(name: string, play: () => Promise<unknown>) {
    const events = await this.trace(name, play);
    const named = (wanted: string) => events.filter(({ name }) => name === wanted);
    const frames = named("FireAnimationFrame");
    const mixes = named("sound");
    const sound = named("RunTask").filter(({ ts, dur = 0 }) =>
      mixes.some((mix) => mix.ts >= ts && mix.ts <= ts + dur),
    );
    const seconds = (frames[frames.length - 1].ts - frames[0].ts) / 1e6;
    return {
      "tick, draw, present": milliseconds(frames) / frames.length,
      "the longest": Math.max(...frames.map((frame) => milliseconds([frame]))),
      "sound, each 1/60 s": milliseconds(sound) / seconds / 60,
      "frames a second": (frames.length - 1) / seconds,
    };
  }
}

// `?bench`: the scenes of `cubcast bench`, run on this device.

import "./bench.css";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import type { Shell } from "../shell/shell.ts";
import { button, fill, h } from "../ui/dom.ts";
import { withProgress } from "../ui/progress-bar.ts";

const COLUMNS = [
  "Scene",
  "Look",
  "Frame",
  "Worst",
  "Without a GPU",
  "Textbook",
  "Plain fill",
  "Faster by",
  "Faster without a GPU",
];

/** `size` is `WIDTHxHEIGHT`, as on the command line. */
export async function showBench(shell: Shell, size: string): Promise<void> {
  const [width, height] = size
    .match(/^(\d{2,4})x(\d{2,4})$/)
    ?.slice(1)
    .map(Number) ?? [1920, 1080];
  const rows = h("tbody");
  const status = h("p", { role: "status" }, "Measuring. Keep this tab in front.");
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      COLUMNS.map((name) => h("th", { scope: "col" }, name)),
    ),
  );
  const about = `Milliseconds to draw a frame of ${width} × ${height} in WebAssembly on this device: the median, the
    99th percentile, the median with the turn upright that a GPU would do, a textbook raycaster on the same frames,
    and one plain fill. Browsers round their clocks, so each figure is the mean of a short run of different frames.`;
  const element = h(
    "main",
    { class: "page bench" },
    h("header", {}, button("Back", shell.home), h("h1", {}, "Benchmark")),
    h("p", { class: "muted" }, about),
    h("div", { tabIndex: 0, role: "region", "aria-label": "Results" }, h("table", {}, head, rows)),
    status,
  );
  shell.show({ element });

  try {
    await withProgress("Running the benchmark", async (job) => {
      const art = builtinProject.paths.map((path) => ({ path, builtIn: true }));
      await engine.mounts.loadFiles(builtinProject, art, { job });
      const { mount } = engine.mounts.source({ project: builtinProject, path: "" });
      for (let index = 0; element.isConnected; index++) {
        await job.show();
        const row = engine.api.bench(mount, index, width, height);
        if (!row) break;
        const { draw, worst, withoutGpu, textbook, fill: plainFill } = row.times;
        const times = [draw, worst, withoutGpu, textbook, plainFill].map((ms) => ms.toFixed(2));
        const ratios = [draw, withoutGpu].map((ms) =>
          ms > 0 ? `${(textbook / ms).toFixed(1)}×` : "too quick to time",
        );
        const cells = [row.classic ? "classic" : "full", ...times, ...ratios];
        rows.append(
          h(
            "tr",
            {},
            h("th", { scope: "row" }, row.scene),
            cells.map((text) => h("td", {}, text)),
          ),
        );
      }
    });
  } catch (error) {
    fill(status, "Stopped.");
    throw error;
  }
  fill(status, "Done.");
}

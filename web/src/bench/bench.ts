// `?bench`: the scenes of `cubcast bench`, run on this device.

import { builtinPaths } from "../builtin/index.ts";
import { engine } from "../runtime.ts";
import type { Shell } from "../shell/shell.ts";
import { button, fill, h } from "../ui/dom.ts";
import { withProgress } from "../ui/notices.ts";
import "./bench.css";

const COLUMNS = ["Scene", "Look", "Faster by", "Frame", "Worst", "Textbook", "Plain fill"];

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
  const about = `Milliseconds to draw a frame of ${width} × ${height} in WebAssembly on this device: the median,
    the 99th percentile, a textbook raycaster on the same frames, and one plain fill of the frame.
    Browsers round their clocks to between 0.1 and 1 ms, so small figures are coarse.`;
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
      await engine.files.ensure(builtinPaths);
      for (let index = 0; element.isConnected; index++) {
        await job.show();
        const result = engine.bench(index, width, height);
        if (!result) break;
        const times = [result.ms, result.worst_ms, result.textbook_ms, result.fill_ms].map((ms) =>
          ms.toFixed(2),
        );
        const ratio = result.ms > 0 ? `${(result.textbook_ms / result.ms).toFixed(1)}×` : "too quick to time";
        const cells = [result.look, ratio, ...times];
        rows.append(
          h(
            "tr",
            {},
            h("th", { scope: "row" }, result.map),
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

// All that the engine has to say of one map, with the cures that the page can offer.

import type { MapSource, Report } from "../engine/index.ts";
import { features } from "../features.ts";
import { mount } from "../project/mount.ts";
import { baseName, type MapRef } from "../project/project.ts";
import { engine } from "../runtime.ts";
import { session } from "../shell/session.ts";
import type { PlayOptions, Shell } from "../shell/shell.ts";
import { embedded } from "../shell/views.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { withProgress } from "../ui/notices.ts";
import { pickFiles } from "../ui/pickers.ts";
import { count } from "../ui/words.ts";
import { closeGaps } from "./amend.ts";
import { diagnosticList, verdictBadges } from "./diagnostics.ts";
import { drawPlan } from "./plan.ts";
import { askAboutSymbols } from "./symbols.ts";
import "./check.css";

let showing: HTMLDialogElement | undefined;

function leakFigure(source: MapSource, report: Report): Child {
  if (!report.leak) return undefined;
  const plan = drawPlan(engine.plan(source), report, 800, 560);
  plan.setAttribute("role", "img");
  plan.setAttribute("aria-label", `A plan of the map, which leaks at line ${report.leak.line}`);
  const caption = [
    "The way from the ",
    h("b", { class: "good" }, "start"),
    " to the ",
    h("b", { class: "error" }, "hole"),
  ];
  return h("figure", {}, plan, h("figcaption", {}, caption));
}

function strictFindings(file: string, source: MapSource, report: Report): Child {
  if (report.strict) return undefined;
  const findings = engine.report(source, true).diagnostics.filter(({ strict }) => strict);
  const summary = h("summary", {}, `Under the strict 42 rules: ${count(findings.length, "finding")}`);
  return h(
    "details",
    { open: report.diagnostics.every(({ severity }) => severity === "note") },
    summary,
    diagnosticList(file, findings),
  );
}

function cures(shell: Shell, map: MapRef, report: Report, options: PlayOptions): Child {
  const running = session?.map.project === map.project && session.map.path === map.path;
  const mend = async () => {
    await shell.play(await closeGaps(map), options);
    await features.keep(map.project);
  };
  const define = async () => {
    if (!(await askAboutSymbols(shell, map.project)) || running) return;
    await shell.play(map, options);
  };
  const line = report.diagnostics.find(({ severity }) => severity === "error")?.line;
  return [
    report.leak && button("Close the gaps and play", mend, "primary"),
    report.playable && !running && button("Play", () => shell.play(map, options), "primary"),
    report.missing.length > 0 && report.playable && button("Add the missing files", pickFiles),
    report.unknown.length > 0 && button("Say what the symbols mean", define),
    !embedded && button("Edit", () => features.edit(shell, map, line)),
  ];
}

export async function showReport(shell: Shell, map: MapRef, options: PlayOptions = {}): Promise<void> {
  const file = baseName(map.path);
  const { report, body } = await withProgress(`Checking ${file}`, async (job) => {
    const source = await mount(map, { job });
    await job.show();
    const report = engine.report(source);
    const faults = report.diagnostics.filter(({ severity }) => severity !== "note");
    const findings = h(
      "div",
      { class: "stack" },
      faults.length > 0 &&
        h("div", { role: report.playable ? undefined : "alert" }, diagnosticList(file, faults)),
      report.strict && h("p", { class: "good" }, "This map obeys the mandatory rules of the 42 subject."),
      strictFindings(file, source, report),
    );
    return { report, body: h("div", { class: "report" }, findings, leakFigure(source, report)) };
  });
  showing?.close();
  const title = report.playable ? file : `${file} cannot be played`;
  const top = [verdictBadges(report), cures(shell, map, report, options)].map((row) =>
    h("div", { class: "row" }, row),
  );
  const dialog = openDialog(title, [top, body], { class: "wide" });
  dialog.addEventListener("close", () => {
    if (showing === dialog) showing = undefined;
  });
  showing = dialog;
}

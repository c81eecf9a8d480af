// All that the engine has to say of one map, with the fixes that the page can offer.

import "./check.css";
import type { MapContents, MapReport } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { baseName } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import { OutOfMemory } from "../engine/marshal.ts";
import { fileOf, type MapRef, sameMap } from "../project/project.ts";
import { ART_TITLE } from "../shell/art-summary.ts";
import { session } from "../shell/session.ts";
import type { PlayOptions, Shell } from "../shell/shell.ts";
import { embedded } from "../shell/views.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { pickFiles } from "../ui/pickers.ts";
import { withProgress, withProgressIfLarge } from "../ui/progress-bar.ts";
import { diagnosticList, gameFileFaults, verdictBadges } from "./diagnostics.ts";
import { drawOverview } from "./map-overview.ts";

let showing: HTMLDialogElement | undefined;

function leakFigure(contents: MapContents, report: MapReport): Child {
  const plan = drawOverview(contents, report, 800, 560);
  plan.setAttribute("role", "img");
  plan.setAttribute("aria-label", `A plan of the map, which leaks at line ${report.leak?.line}`);
  const caption = [
    "The way from the ",
    h("b", { class: "good" }, "start"),
    " to the ",
    h("b", { class: "error" }, "hole"),
  ];
  return h("figure", {}, plan, h("figcaption", {}, caption));
}

function strictFindings(file: string, report: MapReport): Child {
  if (report.strict) return undefined;
  const findings = report.diagnostics
    .filter(({ breaksStrict }) => breaksStrict)
    .map((finding) => ({ ...finding, severity: "error" as const }));
  const summary = h("summary", {}, `Under the strict 42 rules: ${count(findings.length, "finding")}`);
  return h(
    "details",
    { open: report.diagnostics.every(({ severity }) => severity === "note") },
    summary,
    diagnosticList(file, findings),
  );
}

/** The repair goes into a copy beside the map, unless the editor is there to undo it. */
async function repaired(
  map: MapRef,
  { isTestRun }: PlayOptions,
  suffix: string,
  repair: () => Promise<Bytes>,
): Promise<MapRef> {
  const { project } = map;
  const text = await withProgressIfLarge(map, "Repairing the map", repair);
  if (text.length === 0) throw new OutOfMemory();
  const path = isTestRun ? map.path : await project.pathBeside(map.path, suffix, text);
  project.write(path, fileOf(text));
  return { project, path };
}

function fixes(shell: Shell, map: MapRef, report: MapReport, options: PlayOptions): Child {
  const running = sameMap(session?.map, map);
  const play = (suffix: string, repair: () => Promise<Bytes>) => async () =>
    shell.play(await repaired(map, options, suffix, repair), options);
  const closeGaps = play("closed", async () => engine.api.repairLeaks(await map.project.read(map.path)));
  const keepFirstStart = play("one-start", async () =>
    engine.api.keepFirstStart(await engine.mounts.load(map)),
  );
  const showArt = async () => {
    if ((await shell.showArt(map.project, map.path)) && showing) await showReport(shell, map, options);
  };
  const line = report.diagnostics.find(({ severity }) => severity === "error")?.line;
  return [
    report.leak && button("Close the gaps and play", closeGaps, "primary"),
    report.hasExtraStarts &&
      button("Play from the first", keepFirstStart, report.leak ? undefined : "primary"),
    report.playable && !running && button("Play", () => shell.play(map, options), "primary"),
    report.missing.length + report.broken.length > 0 &&
      report.playable &&
      button("Add the missing files", pickFiles),
    report.hasGrid && map.project.origin !== "builtin" && button(ART_TITLE, showArt),
    !embedded && button("Edit", () => shell.edit(map, line)),
  ];
}

export async function showReport(shell: Shell, map: MapRef, options: PlayOptions): Promise<void> {
  const file = baseName(map.path);
  const { report, body } = await withProgress(`Checking ${file}`, async (job) => {
    await engine.mounts.preload(map, { job });
    await job.show();
    const source = await engine.mounts.load(map);
    const report = engine.api.mapReport(source);
    const faults = report.diagnostics.filter(({ severity }) => severity !== "note");
    const findings = h(
      "div",
      { class: "stack" },
      faults.length > 0 &&
        h("div", { role: report.playable ? undefined : "alert" }, diagnosticList(file, faults)),
      gameFileFaults(report),
      report.strict && h("p", { class: "good" }, "This map obeys the mandatory rules of the 42 subject."),
      strictFindings(file, report),
    );
    return {
      report,
      body: h(
        "div",
        { class: "report" },
        findings,
        report.leak && leakFigure(engine.api.mapContents(source), report),
      ),
    };
  });
  showing?.close();
  const title = report.playable ? file : `${file} cannot be played`;
  const top = [verdictBadges(report), fixes(shell, map, report, options)].map((row) =>
    h("div", { class: "row" }, row),
  );
  const dialog = openDialog(title, [top, body], { class: "wide" });
  dialog.addEventListener("close", () => {
    if (showing === dialog) showing = undefined;
  });
  showing = dialog;
}

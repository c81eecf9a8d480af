// The shell, with the parts of the page that load on demand. Only main.ts imports this.

import { engineStarted } from "./engine/instance.ts";
import { createShell } from "./shell/create-shell.ts";
import type { Shell } from "./shell/shell.ts";

/** A part's code comes down beside the engine, and is called once both are there. */
export const withEngine = async <Module>(module: Promise<Module>) =>
  (await Promise.all([module, engineStarted]))[0];

export const shell: Shell = createShell({
  showReport: async (map, options) => (await import("./check/report.ts")).showReport(shell, map, options),
  playBestMap: async (project) =>
    (await withEngine(import("./check/map-list.ts"))).playBestMap(shell, project),
  showArt: async (project, path) => (await import("./art/art-screen.ts")).showArt(shell, project, path),
  edit: async (map, line) => (await withEngine(import("./editor/editor.ts"))).openEditor(shell, map, line),
  share: async (map, recording) => (await import("./share/dialog.ts")).showShare(map, recording),
  shareResult: async (map, run) => (await import("./share/result.ts")).shareResult(map, run),
  publish: async (project) => (await withEngine(import("./publish/dialog.ts"))).showPublish(shell, project),
  playTogether: async () => (await withEngine(import("./together/together.ts"))).playTogether(shell),
  join: async (fragment) => (await withEngine(import("./together/together.ts"))).join(shell, fragment),
  showBadge: async () => (await import("./share/badge.ts")).showBadge(),
  showConverter: async () => (await import("./convert/dialog.ts")).showConverter(),
  showSettings: async () => (await withEngine(import("./settings/dialog.ts"))).showSettings(),
  explain: async (on) => (await import("./explainer/explainer.ts")).explain(on),
});

// The parts of the page that load on demand.

import type { Features } from "./shell/shell.ts";

export const features: Features = {
  library: async (shell, element) => (await import("./library/shelf.ts")).showShelf(shell, element),
  keep: async (project) => (await import("./library/keep.ts")).keep(project),
  edit: async (shell, map, line) => (await import("./editor/editor.ts")).openEditor(shell, map, line),
  share: async (map, recording) => (await import("./share/dialog.ts")).showShare(map, recording),
  followLink: async (shell) => (await import("./share/arrive.ts")).followLink(shell),
  explain: async (shell, on) => (await import("./learn/learn.ts")).explain(shell, on),
};

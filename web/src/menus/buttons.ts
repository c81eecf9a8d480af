// Buttons that several screens have.

import type { RunSummary } from "#api";
import { openInCubcastButton } from "../shell/embed.ts";
import { retry, returnToCheckpoint, type Session } from "../shell/session.ts";
import { embedded, toggleFullScreen } from "../shell/views.ts";
import { button, type Child, type Choice } from "../ui/dom.ts";
import type { MenuShell } from "./tools.ts";

export const fullScreenButton = (className?: string) =>
  document.fullscreenEnabled && button("Full screen", toggleFullScreen, className);

export function exitButton(shell: MenuShell, { options: { exit } }: Session): Child {
  if (exit) return button(exit.label, exit.run);
  return embedded ? openInCubcastButton() : button("Quit", shell.home);
}

export function retryChoices({ hasCheckpoint, outcome }: RunSummary): Choice[] {
  if (!hasCheckpoint || outcome === "won") return [["Retry", retry]];
  return [
    ["Last checkpoint", returnToCheckpoint],
    ["Restart level", retry],
  ];
}

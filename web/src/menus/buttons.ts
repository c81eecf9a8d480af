// Buttons that several screens have.

import { openInCubcastButton } from "../shell/embed.ts";
import type { Session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { embedded, toggleFullScreen } from "../shell/views.ts";
import { button, type Child } from "../ui/dom.ts";

export const fullScreenButton = (className?: string) =>
  document.fullscreenEnabled && button("Full screen", toggleFullScreen, className);

export function exitButton(shell: Shell, { options: { exit } }: Session): Child {
  if (exit) return button(exit.label, exit.run);
  return embedded ? openInCubcastButton() : button("Quit", shell.home);
}

// The pause menu.

import type { RunSummary } from "#api";
import type { Session } from "../shell/session.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { exitButton, fullScreenButton, retryChoices } from "./buttons.ts";
import type { MenuShell, MenuTools } from "./tools.ts";

export function pauseMenu(shell: MenuShell, tools: MenuTools, session: Session, run: RunSummary): Child {
  const added = tools.pause?.(session, run);
  return [
    added?.above,
    h(
      "div",
      { class: "choices" },
      button("Resume", shell.resume, "primary"),
      retryChoices(run).map(([label, choose]) => button(label, choose)),
      button("Settings", shell.showSettings),
      added?.buttons,
      fullScreenButton(),
      exitButton(shell, session),
    ),
    added?.below,
  ];
}

// The choices on a published game's title screen. Its title, cover and about line are in the page already.

import { engineStarted } from "../engine/instance.ts";
import { fullScreenButton } from "../menus/buttons.ts";
import type { MenuShell } from "../menus/tools.ts";
import { continueGame, levelPicker, newGame, progressOf } from "../shell/game.ts";
import type { GameProgress } from "../storage/saved-games.ts";
import { ask, openDialog } from "../ui/dialog.ts";
import { button, byId, fill, focusUnlessFramed, h } from "../ui/dom.ts";
import { published } from "./catalogue.ts";
import { game } from "./project.ts";

const WITH_STORY = { intro: true, opensGame: true };

async function beginAnew(shell: MenuShell): Promise<void> {
  const progress = progressOf(game);
  const question = "The levels that you have reached are forgotten. Your best times stay.";
  if (progress?.current && (await ask("Start a new game?", question, ["Start", "Cancel"])) !== "Start")
    return;
  await newGame(shell, game, WITH_STORY);
}

async function chooseLevel(shell: MenuShell, progress: GameProgress): Promise<void> {
  await engineStarted;
  const picker = await levelPicker(game, progress);
  if (await ask("Levels", h("label", { class: "stack" }, "Play from", picker), ["Start"]))
    await continueGame(shell, game, WITH_STORY, picker.value);
}

function showCredits(): void {
  const lines = published.credits.map((line) => h("p", { dir: "auto" }, line));
  openDialog(
    "Credits",
    h("div", { class: "credits" }, lines, h("p", { class: "muted" }, "Made with cubcast")),
  );
}

export function showTitleScreen(shell: MenuShell): void {
  const progress = progressOf(game);
  const main = progress?.current
    ? button("Continue", () => continueGame(shell, game, WITH_STORY), "primary")
    : button("Play", () => beginAnew(shell), "primary");
  fill(
    byId("choices"),
    h("div", { class: "row" }, main, progress?.current && button("New game", () => beginAnew(shell))),
    h(
      "div",
      { class: "row" },
      progress && progress.reached.size > 1 && button("Levels", () => chooseLevel(shell, progress)),
      button("Settings", shell.showSettings),
      button("Credits", showCredits),
      fullScreenButton(),
    ),
  );
  focusUnlessFramed(main);
}

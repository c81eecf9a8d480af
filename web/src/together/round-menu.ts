// The menus over a round: its pause menu, which stops nothing, and its result.

import type { RunSummary } from "#api";
import { safeFileName, stemOf } from "../base/paths.ts";
import { clock } from "../base/words.ts";
import { builtinProject } from "../builtin/index.ts";
import { engine } from "../engine/instance.ts";
import { fullScreenButton } from "../menus/buttons.ts";
import { tallyPanel } from "../menus/tally.ts";
import { fileOf, type MapRef } from "../project/project.ts";
import { lastCheckpoint, nextLevel, type Session, session } from "../shell/session.ts";
import { button, type Child, type Choice, download, h } from "../ui/dom.ts";
import { downloadZip } from "../ui/download-zip.ts";
import { showAlert } from "../ui/notices.ts";
import { Host } from "./host.ts";
import { live } from "./live.ts";
import { confirmLeaving } from "./lobby.ts";
import type { MenuMaker, Party } from "./party.ts";
import { scoreTable } from "./players.ts";

/** With the map's files, unless it is built in, since a guest has them nowhere else. */
async function saveRecording({ project, path }: MapRef): Promise<void> {
  const recording = engine.api.recording();
  const name = safeFileName(stemOf(path));
  if (recording.length === 0) showAlert("There is no recording of this game.");
  else if (project === builtinProject) download(`${name}.cubrec`, new Blob([recording]));
  else await downloadZip(name, new Map(project.files).set(`${name}.cubrec`, fileOf(recording)));
}

function titleOf({ outcome, extras, hasEnded }: RunSummary): string {
  if (hasEnded) return "The end";
  if (extras.mode !== "versus") return outcome === "won" ? "You all won" : "You all lost";
  const winner = engine.api.players().find(({ isWinner }) => isWinner);
  if (!winner) return "A draw";
  // The marks isolate a name that is written from right to left.
  return winner.isViewer ? "You won" : `\u2068${winner.profile.name}\u2069 won`;
}

/** What can follow a result. It is the host's to say, until this player is alone. */
function sequelsOf(party: Party, playing: Session, run: RunSummary): Choice[] {
  const next = run.outcome === "won" && run.extras.mode === "together" && nextLevel(playing, run);
  const ending: Choice[] = run.endingIsDue ? [["See the ending", () => engine.api.showEnding()]] : [];
  if (party.left.aborted) return next ? [["Next level", () => party.shell.play(...next)], ...ending] : ending;
  if (!(party instanceof Host)) return ending;
  const again: Choice = [run.outcome === "won" ? "Play again" : "Try again", () => party.playAgain()];
  if (run.outcome === "lost" && run.hasCheckpoint)
    return [["Last checkpoint", () => party.playAgain(lastCheckpoint(run))], again];
  const onward: Choice[] = next ? [["Next level", () => party.playNext(next[0].path)]] : [];
  return [...ending, ...onward, again];
}

function buttonsOf(party: Party, playing: Session, run: RunSummary, isPause: boolean): Child {
  const { shell, left } = party;
  const first: Choice[] = isPause ? [["Resume", shell.resume]] : sequelsOf(party, playing, run);
  const lobby = isPause ? "Play together" : party instanceof Host ? "Another map" : "Lobby";
  const choices: Choice[] = [
    ...first,
    left.aborted ? ["Restart alone", () => shell.play(playing.map)] : [lobby, shell.playTogether],
    ["Save the recording", () => saveRecording(playing.map)],
  ];
  return [
    first.length === 0 && !left.aborted && h("p", { class: "muted" }, "The host picks what comes next."),
    h(
      "div",
      { class: "choices" },
      choices.map(([label, run], index) =>
        button(label, run, index === 0 && first[0] ? "primary" : undefined),
      ),
      isPause && [button("Settings", shell.showSettings), fullScreenButton()],
      left.aborted ? button("Quit", shell.home) : button("Leave", () => confirmLeaving(party)),
    ),
  ];
}

export const roundMenu: MenuMaker = (party, run, screen) => {
  const playing = session as Session;
  const isPause = screen === "paused";
  const isVersus = run.extras.mode === "versus";
  const isAlone = () => party.left.aborted;
  const note = (alone: boolean) =>
    !alone && h("p", { class: "muted" }, "The game goes on while this menu is open.");
  const result = [
    run.lossReason && h("p", { class: "loss-reason" }, run.lossReason),
    h("dl", { class: "score" }, h("div", {}, h("dt", {}, "Time"), h("dd", {}, clock(run.seconds, 2)))),
    tallyPanel(run),
  ];
  return {
    title: isPause ? "Paused" : titleOf(run),
    body: [
      isPause && live(party, isAlone, note),
      run.hasEnded ? run.credits.map((line) => h("p", {}, line)) : !isPause && !isVersus && result,
      scoreTable(party, isVersus),
      live(party, isAlone, () => buttonsOf(party, playing, run, isPause)),
    ],
  };
};

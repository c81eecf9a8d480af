// The menu at the end of a run: how it went, and what can come next.

import type { RunSummary } from "#api";
import { clock } from "../base/words.ts";
import { endsEpisode } from "../builtin/campaign.ts";
import { nextMap, retry, type Session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { progress } from "../shell/stores.ts";
import { embedded } from "../shell/views.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { exitButton } from "./buttons.ts";

/** The time to beat, in a race against someone else's run. */
const rivalOf = ({ options }: Session, run: RunSummary) =>
  options.run?.mode === "race" ? run.rivalSeconds : 0;

export function resultTitle(session: Session, run: RunSummary): string {
  if (run.watching) return "The run is over";
  if (run.outcome === "lost") return "You lost";
  const rival = rivalOf(session, run);
  if (!rival) return "You won";
  if (run.seconds === rival) return "A dead heat";
  return run.seconds < rival ? "You won the race" : "Your rival was faster";
}

function score(run: RunSummary, rival: number): Child {
  const figure = (name: string, value: string, good = false) =>
    h("div", {}, h("dt", {}, name), h("dd", { class: good ? "good" : undefined }, value));
  const best = progress.bestFor(run)?.seconds;
  return h(
    "dl",
    { class: "score" },
    figure("Time", clock(run.seconds, 2), run.outcome === "won" && run.seconds <= (rival || run.par)),
    rival > 0 && figure("Rival", clock(rival, 2)),
    run.par > 0 && figure("Par", clock(run.par)),
    best !== undefined && figure("Best", clock(best, 2)),
    run.secrets > 0 &&
      figure("Secrets", `${run.secretsFound}/${run.secrets}`, run.secretsFound === run.secrets),
  );
}

/** A difference is of the times as they are shown. */
const hundredths = (seconds: number) => Math.round(seconds * 100);

function remarks(session: Session, { seconds, par }: RunSummary, rival: number): string {
  const { map, win } = session;
  const by = (other: number) => `${(Math.abs(hundredths(other) - hundredths(seconds)) / 100).toFixed(2)} s`;
  const sentences = win && [
    rival > 0 && rival !== seconds && `You were ${by(rival)} ${seconds < rival ? "ahead" : "behind"}.`,
    win.earlierBest !== undefined && seconds < win.earlierBest && `A new best, by ${by(win.earlierBest)}.`,
    seconds <= par && "Under par.",
    endsEpisode(map) &&
      (nextMap(session) ? "That ends the episode." : "That ends the campaign. Now make a map of your own."),
  ];
  return sentences?.filter(Boolean).join(" ") ?? "";
}

export function resultMenu(shell: Shell, session: Session, run: RunSummary): Child {
  const { map, options, win } = session;
  const won = run.outcome === "won" && !run.watching;
  const rival = rivalOf(session, run);
  const outrun = rival > 0 && run.seconds > rival;
  const next = won && nextMap(session);
  const recording = run.watching && options.run?.recording;
  const choices: [label: string, run: () => unknown][] = [];
  if (recording)
    choices.push(["Race this run", () => shell.play(map, { ...options, run: { recording, mode: "race" } })]);
  if (next)
    choices.push([
      "Next level",
      () =>
        shell.play(next, { exit: options.exit, intro: endsEpisode(map) || map.project.origin !== "builtin" }),
    ]);
  else if (won && !embedded && endsEpisode(map)) choices.push(["Make a map", () => shell.edit()]);
  choices.splice(outrun ? 0 : choices.length, 0, [run.watching ? "Watch again" : "Retry", retry]);
  if (win) choices.push(["Share this run", () => shell.share(map, win.recording)]);
  if (run.outcome === "lost") choices.push(["Settings", shell.showSettings]);
  const said = remarks(session, run, rival);
  return [
    run.lossReason && h("p", { class: "loss-reason" }, run.lossReason),
    score(run, rival),
    said && h("p", { class: outrun ? undefined : "good" }, said),
    h(
      "div",
      { class: "choices" },
      choices.map(([label, choose], index) => button(label, choose, index === 0 ? "primary" : undefined)),
      exitButton(shell, session),
    ),
  ];
}

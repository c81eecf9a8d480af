// The menu at the end of a run: how it went, and what can come next.

import type { RunSummary } from "#api";
import type { Bytes } from "../base/bytes.ts";
import { clock } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import { nextLevel, retry, type Session } from "../shell/session.ts";
import { progress } from "../shell/stores.ts";
import { button, type Child, type Choice, choiceButtons, h } from "../ui/dom.ts";
import { exitButton, retryChoices } from "./buttons.ts";
import { tallyPanel } from "./tally.ts";
import type { MenuShell, MenuTools } from "./tools.ts";

/** The time to beat, in a race against someone else's run. */
const rivalOf = ({ options }: Session, run: RunSummary) =>
  options.run?.mode === "race" ? run.rivalSeconds : 0;

export function resultTitle(session: Session, run: RunSummary): string {
  if (run.watching) return "The run is over";
  if (run.outcome === "lost") return "You lost";
  if (run.hasEnded) return "The end";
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
  );
}

/** A difference is of the times as they are shown. */
const hundredths = (seconds: number) => Math.round(seconds * 100);

function remarks(
  { win }: Session,
  { seconds, par, fromCheckpoint }: RunSummary,
  rival: number,
  more?: string,
): string {
  const by = (other: number) => `${(Math.abs(hundredths(other) - hundredths(seconds)) / 100).toFixed(2)} s`;
  const sentences = win && [
    rival > 0 && rival !== seconds && `You were ${by(rival)} ${seconds < rival ? "ahead" : "behind"}.`,
    win.earlierBest !== undefined && seconds < win.earlierBest && `A new best, by ${by(win.earlierBest)}.`,
    seconds <= par && "Under par.",
    fromCheckpoint && "A run from a checkpoint sets no best time.",
    more,
  ];
  return sentences?.filter(Boolean).join(" ") ?? "";
}

function watcherChoices(shell: MenuShell, { map, options }: Session, run: RunSummary): Choice[] {
  const recording = options.run?.recording as Bytes;
  const race = () => shell.play(map, { ...options, run: { recording, mode: "race" } });
  const again: Choice = ["Watch again", retry];
  return run.extras.mode === "alone" ? [["Race this run", race], again] : [again];
}

/** What follows a win. */
function sequelOf(shell: MenuShell, session: Session, run: RunSummary): Choice | undefined {
  const next = nextLevel(session, run);
  if (next) return ["Next level", () => shell.play(...next)];
  return run.endingIsDue ? ["See the ending", () => engine.api.showEnding()] : undefined;
}

function endMenu(shell: MenuShell, session: Session, run: RunSummary, choices: Choice[]): Child {
  const exit = exitButton(shell, session);
  if (exit instanceof HTMLElement) exit.classList.add("primary");
  const all: Choice[] = [["Retry the last level", retry], ...choices];
  return [
    run.credits.map((line) => h("p", {}, line)),
    h(
      "div",
      { class: "choices" },
      exit,
      all.map(([label, choose]) => button(label, choose)),
    ),
  ];
}

export function resultMenu(shell: MenuShell, tools: MenuTools, session: Session, run: RunSummary): Child {
  const added = tools.result?.(session, run);
  if (run.hasEnded) return endMenu(shell, session, run, added?.choices ?? []);
  const rival = rivalOf(session, run);
  const outrun = rival > 0 && run.seconds > rival;
  const choices = run.watching ? watcherChoices(shell, session, run) : retryChoices(run);
  const sequel = run.outcome === "won" && !run.watching && (sequelOf(shell, session, run) ?? added?.sequel);
  if (sequel) choices.splice(outrun ? choices.length : 0, 0, sequel);
  choices.push(...(added?.choices ?? []));
  if (run.outcome === "lost") choices.push(["Settings", shell.showSettings]);
  const said = remarks(session, run, rival, added?.remark);
  return [
    run.lossReason && h("p", { class: "loss-reason" }, run.lossReason),
    score(run, rival),
    tallyPanel(run),
    said && h("p", { class: outrun || run.fromCheckpoint ? undefined : "good" }, said),
    h("div", { class: "choices" }, choiceButtons(choices), exitButton(shell, session)),
  ];
}

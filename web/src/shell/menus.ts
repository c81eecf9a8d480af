// The menus over the game. The engine owns which screen is on; this shows the dialog that goes with it.

import { endsEpisode, inCampaign, noteLevel } from "../campaign.ts";
import type { Extras, Run, Screen } from "../engine/index.ts";
import { features } from "../features.ts";
import { baseName, type MapRef } from "../project/project.ts";
import { engine, engineStarted } from "../runtime.ts";
import { bestFor, recordWin } from "../store/progress.ts";
import { closeDialogs, dialogEvents, openDialog, topDialog } from "../ui/dialog.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { clock, count, some } from "../ui/words.ts";
import { openInCubcastButton } from "./embed.ts";
import { shell, showReport } from "./index.ts";
import { focusGame, reloadSession, retry, type Session, session } from "./session.ts";
import { embedded, explaining, toggleFullScreen } from "./views.ts";

const EXTRAS: [keyof Extras, string][] = [
  ["weapon", "Weapon"],
  ["sky", "Sky"],
  ["music", "Music"],
];

let menu: HTMLDialogElement | undefined;

async function showSettings(): Promise<void> {
  const [settings] = await Promise.all([import("../settings/dialog.ts"), engineStarted]);
  settings.showSettings();
}

export const settingsButton = (className?: string) => button("Settings", showSettings, className);

export const fullScreenButton = (className?: string) =>
  document.fullscreenEnabled && button("Full screen", toggleFullScreen, className);

function exitButton({ options: { exit } }: Session): Child {
  if (exit) return button(exit.label, exit.run);
  return embedded ? openInCubcastButton() : button("Quit", shell.home);
}

function extraSwitches(run: Run): Child {
  const switches = EXTRAS.filter(([name]) => run.offers[name]).map(([name, label]) => {
    const box = h("input", { type: "checkbox", checked: run.extras[name] });
    box.onchange = () =>
      reloadSession({ ...(engine.run() ?? run).extras, [name]: box.checked }).finally(() => {
        box.checked = engine.run()?.extras[name] ?? false;
      });
    return h("label", {}, box, label);
  });
  if (switches.length === 0) return undefined;
  return h("fieldset", { class: "extras" }, h("legend", {}, "Add to this map"), switches);
}

function pauseMenu(playing: Session, run: Run): Child {
  const { map, options, report } = playing;
  const own = map.project.origin !== "builtin";
  const findings = report.diagnostics.filter(({ severity }) => severity === "warning").length;
  const explain = async () => {
    await features.explain(shell, !explaining());
    shell.resume();
  };
  return [
    report.missing.length > 0 && h("p", { class: "warning" }, `Missing: ${some(report.missing)}`),
    report.unknown.length > 0 &&
      h("p", { class: "warning" }, `Unknown symbols: ${some(report.unknown.map(({ symbol }) => symbol))}`),
    h(
      "div",
      { class: "choices" },
      button("Resume", shell.resume, "primary"),
      button("Retry", retry),
      settingsButton(),
      button("Share", () => features.share(map)),
      !embedded && button("Edit", () => features.edit(shell, map)),
      h(
        "button",
        { type: "button", "aria-pressed": String(explaining()), onclick: explain },
        "See how it works",
      ),
      fullScreenButton(),
      own && button(findings > 0 ? count(findings, "warning") : "Check", () => showReport(map, options)),
      exitButton(playing),
    ),
    !inCampaign(map) && extraSwitches(run),
  ];
}

function score(run: Run, best: number | undefined): Child {
  const figure = (name: string, value: string, good = false) =>
    h("div", {}, h("dt", {}, name), h("dd", { class: good ? "good" : undefined }, value));
  const won = run.outcome === "won";
  return h(
    "dl",
    { class: "score" },
    figure("Time", clock(run.seconds, 2), won && run.seconds <= run.par),
    run.par > 0 && figure("Par", clock(run.par)),
    best !== undefined && figure("Best", clock(best, 2)),
    run.secrets > 0 &&
      figure("Secrets", `${run.secretsFound}/${run.secrets}`, run.secretsFound === run.secrets),
  );
}

/** Records the win, and words what is special about it. */
function settleWin({ map }: Session, run: Run, next: MapRef | undefined): string {
  const recording = engine.recording();
  if (run.watching || !recording) return "";
  const before = bestFor(run)?.seconds;
  recordWin(run, recording, map.project.origin === "builtin" ? map.path : undefined);
  if (next) noteLevel(next);
  const praise = [
    before !== undefined && run.seconds < before && `A new best, by ${(before - run.seconds).toFixed(2)} s.`,
    run.seconds <= run.par && "Under par.",
    endsEpisode(map) &&
      (next ? "That ends the episode." : "That ends the campaign. Now make a map of your own."),
  ];
  return praise.filter(Boolean).join(" ");
}

function endMenu(playing: Session, run: Run): Child {
  const { map, options } = playing;
  const won = run.outcome === "won";
  const next = won && run.next ? { project: map.project, path: run.next } : undefined;
  const praise = won ? settleWin(playing, run, next) : "";
  const recording = won && !run.watching && engine.recording();
  const finale = won && !next && !run.watching && !embedded && endsEpisode(map);
  const rival = options.run?.recording;
  const race = rival && (() => shell.play(map, { ...options, run: { recording: rival, mode: "race" } }));
  return [
    score(run, bestFor(run)?.seconds),
    praise && h("p", { class: "good" }, praise),
    h(
      "div",
      { class: "choices" },
      run.watching && race && button("Race this run", race, "primary"),
      !run.watching &&
        next &&
        button(
          "Next level",
          () => shell.play(next, { exit: options.exit, intro: endsEpisode(map) }),
          "primary",
        ),
      finale && button("Make a map", () => features.edit(shell), "primary"),
      button(
        run.watching ? "Watch again" : "Retry",
        retry,
        next || finale || run.watching ? undefined : "primary",
      ),
      recording && button("Share this run", () => features.share(map, recording)),
      !won && settingsButton(),
      exitButton(playing),
    ),
  ];
}

function onMenuKey(event: KeyboardEvent, screen: Screen): void {
  // A key that was still held when the run ended must not press a button.
  if (event.repeat && event.code !== "Tab") event.preventDefault();
  else if (event.code === "Escape" || engine.settings.bindings.pause.includes(event.code)) {
    event.preventDefault();
    if (screen === "paused") shell.resume();
  }
}

function openMenu(playing: Session, run: Run, screen: Screen): HTMLDialogElement {
  const ending = run.watching ? "The run is over" : screen === "won" ? "You won" : "You lost";
  const name = `${run.title ?? baseName(playing.map.path)}${run.easy ? " · easier mode" : ""}`;
  const body = [
    h("p", { class: "eyebrow" }, name),
    (screen === "paused" ? pauseMenu : endMenu)(playing, run),
  ];
  const options = { class: `menu ${screen}`, closable: false };
  const dialog = openDialog(screen === "paused" ? "Paused" : ending, body, options);
  dialog.dataset.screen = screen;
  dialog.addEventListener("keydown", (event) => onMenuKey(event, screen));
  // A phone's Back, or a gamepad's.
  dialog.addEventListener("cancel", (event) => {
    if (event.target === dialog && screen === "paused") engine.resume();
    else event.preventDefault();
  });
  return dialog;
}

function followScreen(): void {
  const { screen } = engine.state();
  if (menu?.open && menu.dataset.screen === screen) return;
  if (menu?.open) closeDialogs();
  menu = undefined;
  const run = engine.run();
  // If another dialog is what paused the game, the menu waits its turn.
  if (!session || !run || topDialog()) return;
  if (screen === "paused" || screen === "won" || screen === "lost") menu = openMenu(session, run, screen);
  else focusGame();
}

export function startMenus(): void {
  engine.on("screen", followScreen);
  addEventListener("close", followScreen, true);
  dialogEvents.addEventListener("open", () => engine.pause());
  // A button over the game, such as a notice's, takes the focus with it when it goes.
  addEventListener("click", () => session && document.activeElement === document.body && focusGame());
}

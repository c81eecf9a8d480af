// What cubcast's own site adds to the menus: sharing, the editor, verdicts, extras and the campaign.

import type { Extras, RunSummary } from "#api";
import { count, some } from "../base/words.ts";
import { endsEpisode, inCampaign } from "../builtin/campaign.ts";
import { engine } from "../engine/instance.ts";
import { ART_TITLE } from "../shell/art-summary.ts";
import { reloadSession, type Session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { embedded, isExplaining } from "../shell/views.ts";
import { button, type Child, type Choice, h } from "../ui/dom.ts";
import type { MenuTools } from "./tools.ts";

type Switch = Exclude<keyof Extras, "mode">;

const EXTRAS: [Switch, string][] = [
  ["weapon", "Weapon"],
  ["sky", "Sky"],
  ["music", "Music"],
];

/** `isInverse` is for an extra that takes something away, since a label says what its switch gives. */
function extraSwitch(run: RunSummary, name: Switch, label: string, isInverse = false): HTMLElement {
  const box = h("input", { type: "checkbox", checked: run.extras[name] !== isInverse });
  box.onchange = () =>
    reloadSession({ ...(engine.api.run() ?? run).extras, [name]: box.checked !== isInverse }).finally(() => {
      box.checked = (engine.api.run() ?? run).extras[name] !== isInverse;
    });
  return h("label", {}, box, label);
}

function extraSwitches({ options }: Session, run: RunSummary): Child {
  const offered = EXTRAS.filter(([name]) => run.offers[name] && !(name === "weapon" && run.watching));
  const switches = offered.map(([name, label]) => extraSwitch(run, name, label));
  // A recording brings its own setting.
  if (run.offers.literal && !options.run)
    switches.push(extraSwitch(run, "literal", "Guess my game's art", true));
  if (switches.length === 0) return undefined;
  return h("fieldset", { class: "extras" }, h("legend", {}, "Add to this map"), switches);
}

function pauseTools(shell: Shell, session: Session, run: RunSummary) {
  const { map, options, report } = session;
  const own = map.project.origin !== "builtin";
  const found = [...report.diagnostics, ...report.gameDiagnostics];
  const warnings = found.filter(({ severity }) => severity === "warning").length;
  const flaw = (label: string, names: string[]) =>
    names.length > 0 && h("p", { class: "warning" }, `${label}: ${some([...new Set(names)])}`);
  const explain = async () => {
    await shell.explain(!isExplaining());
    shell.resume();
  };
  return {
    above: [
      flaw("Missing", report.missing),
      flaw("Not a picture", report.broken),
      flaw("Unknown symbols", report.unknown),
    ],
    buttons: [
      !embedded && button("Play together", shell.playTogether),
      button("Share", () => shell.share(map)),
      !embedded && button("Edit", () => shell.edit(map)),
      own && button(ART_TITLE, () => shell.showArt(map.project, map.path)),
      !run.inIntro &&
        h(
          "button",
          { type: "button", "aria-pressed": String(isExplaining()), onclick: explain },
          "See how it works",
        ),
      own &&
        button(warnings > 0 ? count(warnings, "warning") : "Check", () => shell.showReport(map, options)),
    ],
    below: !inCampaign(map) && extraSwitches(session, run),
  };
}

function resultTools(shell: Shell, { map, win }: Session, run: RunSummary) {
  const isLast = run.outcome === "won" && !run.watching && endsEpisode(map);
  const make: Choice = ["Make a map", () => shell.edit()];
  const remark =
    run.next || run.endingIsDue
      ? "That ends the episode."
      : "That ends the campaign. Now make a map of your own.";
  const sharing: Choice[] = [
    ["Share a picture", () => shell.shareResult(map, run)],
    ["Share this run", () => shell.share(map, win?.recording)],
  ];
  return {
    remark: isLast ? remark : undefined,
    sequel: isLast && !embedded ? make : undefined,
    choices: win ? sharing : [],
  };
}

export const siteTools = (shell: Shell): MenuTools => ({
  pause: (session, run) => pauseTools(shell, session, run),
  result: (session, run) => resultTools(shell, session, run),
});

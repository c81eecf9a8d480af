// The pause menu.

import type { Extras, RunSummary } from "#api";
import { count, some } from "../base/words.ts";
import { inCampaign } from "../builtin/campaign.ts";
import { engine } from "../engine/instance.ts";
import { reloadSession, retry, type Session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { embedded, isExplaining } from "../shell/views.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { exitButton, fullScreenButton } from "./buttons.ts";

const EXTRAS: [keyof Extras, string][] = [
  ["weapon", "Weapon"],
  ["sky", "Sky"],
  ["music", "Music"],
];

function extraSwitches(run: RunSummary): Child {
  const switches = EXTRAS.filter(([name]) => run.offers[name] && !(name === "weapon" && run.watching)).map(
    ([name, label]) => {
      const box = h("input", { type: "checkbox", checked: run.extras[name] });
      box.onchange = () =>
        reloadSession({ ...(engine.api.run() ?? run).extras, [name]: box.checked }).finally(() => {
          box.checked = engine.api.run()?.extras[name] ?? false;
        });
      return h("label", {}, box, label);
    },
  );
  if (switches.length === 0) return undefined;
  return h("fieldset", { class: "extras" }, h("legend", {}, "Add to this map"), switches);
}

export function pauseMenu(shell: Shell, session: Session, run: RunSummary): Child {
  const { map, options, report } = session;
  const own = map.project.origin !== "builtin";
  const warnings = report.diagnostics.filter(({ severity }) => severity === "warning").length;
  const flaw = (label: string, names: string[]) =>
    names.length > 0 && h("p", { class: "warning" }, `${label}: ${some([...new Set(names)])}`);
  const explain = async () => {
    await shell.explain(!isExplaining());
    shell.resume();
  };
  return [
    flaw("Missing", report.missing),
    flaw("Not a picture", report.broken),
    flaw("Unknown symbols", report.unknown),
    h(
      "div",
      { class: "choices" },
      button("Resume", shell.resume, "primary"),
      button("Retry", retry),
      button("Settings", shell.showSettings),
      button("Share", () => shell.share(map)),
      !embedded && button("Edit", () => shell.edit(map)),
      !run.inIntro &&
        h(
          "button",
          { type: "button", "aria-pressed": String(isExplaining()), onclick: explain },
          "See how it works",
        ),
      fullScreenButton(),
      own &&
        button(warnings > 0 ? count(warnings, "warning") : "Check", () => shell.showReport(map, options)),
      exitButton(shell, session),
    ),
    !inCampaign(map) && extraSwitches(run),
  ];
}

// What is to be played: the host's form, and what a guest is told of it.

import { type Offer, SECOND_TICKS } from "#api";
import { stemOf } from "../base/paths.ts";
import { count } from "../base/words.ts";
import { levelNamed, levelsOf } from "../builtin/campaign.ts";
import { type BuiltinMap, builtinProject } from "../builtin/index.ts";
import { library } from "../library/instance.ts";
import { type MapRef, type Project, sameMap } from "../project/project.ts";
import { thumbnail } from "../shell/thumbnail.ts";
import { listEntries } from "../storage/library-db.ts";
import { DIFFICULTIES, modeName } from "../storage/settings.ts";
import { button, dropDown, field, fill, h, imageOf } from "../ui/dom.ts";
import { showToast } from "../ui/notices.ts";
import { pickFiles } from "../ui/pickers.ts";
import type { Choice, Host } from "./host.ts";
import { follow, live } from "./live.ts";
import type { Party } from "./party.ts";

const GROUPS: [BuiltinMap["episode"], string][] = [
  ["arena", "Arenas"],
  ["tide", "The Tide Works"],
  ["campus", "Campus"],
  ["medina", "Medina"],
  ["plain", "Plain maps"],
];
const MODES: Record<Choice["mode"], [name: string, help: string]> = {
  together: ["Together", "Share keys and goals. Stand by a fallen friend to revive them."],
  versus: ["Against each other", "A point for each rival that you bring down."],
};
const MINUTES = [1, 3, 5, 10, 20, 0];
const SCORES = [1, 3, 5, 10, 20, 50, 0];
const OPEN_PROJECT = "open";

function pictureOf(party: Party): HTMLElement {
  const frame = h("div", { class: "map-picture" });
  let shown: MapRef | undefined;
  follow(party, frame, async () => {
    const { map } = party;
    if (map ? sameMap(shown, map) : !shown) return;
    shown = map;
    const level = map?.project === builtinProject ? levelNamed(map.path) : undefined;
    fill(frame, level && h("img", { src: level.picture, alt: "" }));
    // Drawing another map would hold up a round.
    const picture = map && !level && !party.isPlaying && (await thumbnail(map).catch(() => undefined));
    if (picture && shown === map) fill(frame, imageOf(picture));
  });
  return frame;
}

/** The built-in maps, the project that is open and My maps, and then the maps of that project. */
function mapFields(host: Host): HTMLElement[] {
  const openGroup = h("optgroup", { label: "Open now" });
  const builtIn = GROUPS.map(([episode, label]) =>
    h(
      "optgroup",
      { label },
      levelsOf(episode).map(({ title, path }) => new Option(title, path)),
    ),
  );
  const maps = h("select", {}, openGroup, builtIn);
  const levels = h("select", { onchange: () => host.chooseProject(host.choice.map.project, levels.value) });
  const levelField = field("Level", levels);
  const stored = new Map<string, Project>();
  let open: Project | undefined;

  maps.onchange = async () => {
    const { value } = maps;
    if (levelNamed(value)) return host.chooseProject(builtinProject, value);
    const project = value === OPEN_PROJECT ? open : (stored.get(value) ?? (await library.open(value)));
    if (project && value !== OPEN_PROJECT) stored.set(value, project);
    if (project && maps.value === value) await host.chooseProject(project);
  };
  listEntries().then(
    (entries) => {
      const options = entries.map(({ name, id }) => new Option(name, id));
      if (options.length > 0) maps.append(h("optgroup", { label: "My maps" }, options));
    },
    () => {}, // the home page says what is wrong with the storage
  );

  let shown: MapRef | undefined;
  follow(host, maps, () => {
    const { map } = host.choice;
    if (sameMap(shown, map)) return;
    shown = map;
    const { project, path } = map;
    const id = [...stored].find(([, one]) => one === project)?.[0];
    if (project !== builtinProject && !id) open = project;
    fill(openGroup, open && new Option(open.name, OPEN_PROJECT));
    openGroup.hidden = !open;
    maps.value = project === builtinProject ? path : (id ?? OPEN_PROJECT);
    levelField.hidden = project === builtinProject || project.maps.length < 2;
    fill(levels, !levelField.hidden && project.maps.map((one) => new Option(one, one, false, one === path)));
  });
  return [field("Map", maps), levelField];
}

function choiceField<Name extends "difficulty" | "minutes" | "score">(
  host: Host,
  name: Name,
  label: string,
  options: [value: Choice[Name], text: string][],
): HTMLElement {
  return field(
    label,
    dropDown(host.choice[name], options, (value) => host.choose({ [name]: value })),
  );
}

export function gameForm(host: Host): HTMLElement {
  const limits = (values: number[], noun: string) =>
    values.map((value): [number, string] => [value, value ? count(value, noun) : "None"]);
  const ofMode = {
    together: [choiceField(host, "difficulty", "Difficulty", DIFFICULTIES)],
    versus: [
      choiceField(host, "score", "Score limit", limits(SCORES, "point")),
      choiceField(host, "minutes", "Time limit", limits(MINUTES, "minute")),
    ],
  };
  const modes = (["together", "versus"] as const).map((mode) => {
    const radio = h("input", { type: "radio", name: "mode", onchange: () => host.choose({ mode }) });
    return { mode, radio, label: h("label", {}, radio, MODES[mode][0]) };
  });
  const help = h("p", { class: "muted" });
  const form = h(
    "section",
    { class: "stack game-form" },
    pictureOf(host),
    mapFields(host),
    button("Use a map of your own…", pickFiles, "small quiet own-map"),
    h(
      "fieldset",
      { class: "modes" },
      h("legend", { class: "visually-hidden" }, "Mode"),
      modes.map(({ label }) => label),
    ),
    help,
    Object.values(ofMode),
  );
  follow(host, form, () => {
    help.textContent = MODES[host.choice.mode][1];
    for (const { mode, radio } of modes) {
      radio.checked = mode === host.choice.mode;
      for (const one of ofMode[mode]) one.hidden = !radio.checked;
    }
  });
  return form;
}

function describeRules({ match: { mode, scoreLimit, timeLimit }, difficulty }: Offer): string {
  const minutes = Math.round(timeLimit / SECOND_TICKS / 60);
  const rules =
    mode === "versus"
      ? [MODES.versus[0], scoreLimit > 0 && `first to ${scoreLimit}`, minutes > 0 && count(minutes, "minute")]
      : [MODES.together[0], modeName(difficulty)];
  return rules.filter(Boolean).join(" · ");
}

async function keep(project: Project): Promise<void> {
  if (await library.save(project)) showToast(`“${project.name}” is now in My maps.`);
}

export function gameSummary(party: Party): HTMLElement {
  const read = () => ({ offer: party.status.offer, hasFiles: party.map?.project.origin === "host" });
  const summary = live(party, read, ({ offer, hasFiles }) =>
    offer.path
      ? [
          h("h3", {}, h("bdi", {}, offer.title || stemOf(offer.path))),
          h("p", { class: "eyebrow" }, describeRules(offer)),
          h("p", { class: "muted" }, MODES[offer.match.mode === "versus" ? "versus" : "together"][1]),
          hasFiles &&
            button("Keep it in My maps", () => party.map && keep(party.map.project), "small own-map"),
        ]
      : h("p", { class: "muted" }, "The host is picking a map."),
  );
  return h("section", { class: "stack" }, pictureOf(party), summary);
}

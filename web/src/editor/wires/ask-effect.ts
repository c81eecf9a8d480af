// Asks what a new wire does, where its effect could do several things.

import type { Effect } from "#api";
import { addSound, SOUND_TYPES } from "../../art/add-file.ts";
import { isSound } from "../../base/paths.ts";
import { fileOf, type MapRef } from "../../project/project.ts";
import { openDialog } from "../../ui/dialog.ts";
import { field, fill, h } from "../../ui/dom.ts";
import { heightInput } from "../height-tools.ts";

export interface Answer {
  effect: Effect;
  value: string;
}

/** What the wire ends on. */
export interface Target {
  map: MapRef;
  kind: string;
  level: number;
  cellCount: number;
  isWired: boolean;
}

type Control = HTMLInputElement | HTMLSelectElement;

const option = (value: string, label = value) => h("option", { value }, label);

function wordsFor(effect: Effect, { kind, isWired, cellCount }: Target): [label: string, help: string] {
  const cells = cellCount > 1 ? `${cellCount} cells move.` : "To move more than one cell, select them first.";
  const words: Record<Effect, [string, string]> = {
    answer: isWired
      ? ["Either cause is enough", "It answers this wire as it does the others."]
      : kind === "exit"
        ? ["It opens", "It can be seen, but leads nowhere until then."]
        : ["It stops hurting", "The floor is safe from then on."],
    withOthers: ["It waits for all its causes", "Nothing happens until every one of them has fired."],
    reset: ["This one changes it back", "A door shuts again, or a lift returns."],
    wake: ["It is asleep, and wakes", "It stands there, and notices nothing until then."],
    appear: ["It is hidden, and appears", "It is not there until then."],
    lightOn: ["The light comes on", "It starts off."],
    lightOff: ["The light goes out", "It starts on."],
    moveTo: ["The floor moves", `A lift or a trap. ${cells}`],
    moveFrom: ["The floor moves into place", `A bridge or stairs, which end up as they are drawn. ${cells}`],
    arrive: ["The player arrives here", "A teleport."],
    say: ["A message shows", "Wherever the player is."],
    sound: ["A sound plays", "A WAV, MP3 or Ogg file of yours."],
    checkpoint: ["A checkpoint is set", "After a loss, the player goes on from that moment."],
    end: ["The level ends", "It may lead to a secret level."],
    relay: ["The wire goes on from here", "A relay, to give further wires a delay of their own."],
  };
  return words[effect];
}

function soundChooser({ project }: MapRef): [Control, HTMLElement] {
  const sounds = h(
    "select",
    { required: true },
    project.paths.filter(isSound).map((path) => option(path)),
  );
  const picker = h("input", { type: "file", accept: SOUND_TYPES });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const path = await addSound(project, file.name, fileOf(file));
    if (![...sounds.options].some(({ value }) => value === path)) sounds.append(option(path));
    sounds.value = path;
  });
  return [sounds, field("Add a sound", picker)];
}

/** The control for the value that an effect takes, with its label. */
function controlFor(effect: Effect, { map, level }: Target): [string, Control, HTMLElement?] | undefined {
  const levelInput = (value: number) => heightInput({ value: `${value}`, required: true });
  const ways = ["North", "East", "South", "West"].map((way) => option(way[0], way));
  const others = map.project.maps.filter((path) => path !== map.path).map((path) => option(path));
  if (effect === "moveTo") return ["To level", levelInput(level === 0 ? 1 : 0)];
  if (effect === "moveFrom") return ["From level", levelInput(level === 0 ? -1 : 0)];
  if (effect === "arrive") return ["Facing", h("select", {}, option("", "As before"), ways)];
  if (effect === "say") return ["Message", h("input", { type: "text", required: true, maxLength: 600 })];
  if (effect === "sound") return ["Sound", ...soundChooser(map)];
  if (effect === "end") return ["Then", h("select", {}, option("", "The next level"), others)];
  return undefined;
}

/** Resolves with nothing if the dialog is closed. */
export function askEffect(effects: Effect[], target: Target): Promise<Answer | undefined> {
  const details = h("div", { class: "row wire-value" });
  let chosen = effects[0];
  let control: Control | undefined;
  const choose = (effect: Effect) => {
    const [label, input, more] = controlFor(effect, target) ?? [];
    [chosen, control] = [effect, input];
    fill(details, input && field(label, input), more);
    choices[effects.indexOf(effect)].after(details);
  };
  const choices = effects.map((effect) => {
    const [label, help] = wordsFor(effect, target);
    const radio = h("input", {
      type: "radio",
      name: "effect",
      checked: effect === chosen,
      onchange: () => choose(effect),
    });
    return h(
      "label",
      { class: "wire-choice" },
      radio,
      h("span", {}, label, h("small", { class: "muted" }, help)),
    );
  });
  const form = h("form", { id: "wire-effect", method: "dialog", class: "wire-choices" }, choices);
  const done = h("button", { class: "primary", value: "done" }, "Wire it");
  done.setAttribute("form", form.id);
  choose(chosen);
  const dialog = openDialog("What happens here?", form, { actions: done });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue ? { effect: chosen, value: control?.value.trim() ?? "" } : undefined),
    );
  });
}

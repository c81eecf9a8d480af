// The settings. Each takes effect, and is stored, as it is changed.

import "./settings.css";
import { engine } from "../engine/instance.ts";
import { applySettings, settings } from "../shell/stores.ts";
import { DIFFICULTIES, type EngineSettings as Settings } from "../storage/settings.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, dropDown, field, fill, h } from "../ui/dom.ts";
import { keyTable } from "./keys.ts";

type NameOf<Type> = { [Name in keyof Settings]: Settings[Name] extends Type ? Name : never }[keyof Settings];

function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  settings.set(name, value);
  applySettings();
}

const percent = (share: number) => `${Math.round(share * 100)}%`;

function checkbox(label: string, checked: boolean, change: (on: boolean) => void): HTMLElement {
  const box = h("input", { type: "checkbox", checked });
  box.onchange = () => change(box.checked);
  return field(label, box);
}

const toggle = (label: string, name: NameOf<boolean>) =>
  checkbox(label, engine.settings[name], (on) => changeSetting(name, on));

function slider(label: string, name: NameOf<number>, range: number[], word: (value: number) => string) {
  const [min, max, step] = range.map(String);
  const input = h("input", {
    type: "range",
    min,
    max,
    step,
    value: String(Number(engine.settings[name].toPrecision(6))),
  });
  const reading = h("span", { "aria-hidden": "true" });
  const read = () => {
    reading.textContent = word(input.valueAsNumber);
    input.setAttribute("aria-valuetext", reading.textContent);
  };
  input.oninput = () => {
    changeSetting(name, input.valueAsNumber);
    read();
  };
  read();
  return field(label, h("span", { class: "slider" }, input, reading));
}

const list = <Name extends keyof Settings>(label: string, name: Name, options: [Settings[Name], string][]) =>
  field(
    label,
    dropDown(engine.settings[name], options, (value) => changeSetting(name, value)),
  );

const group = (title: string, ...content: Child[]) =>
  h("fieldset", {}, h("legend", { class: "eyebrow" }, title), content);

function groups(): Child {
  const shares = [1, 0.75, 0.5, 0.25].map((share): [number, string] => [share, percent(share)]);
  return [
    group(
      "Picture",
      slider("Field of view", "fov", [50, 110, 1], (degrees) => `${degrees}°`),
      list("Resolution", "resolution", [[0, "Automatic"], ...shares]),
      list("Scaling", "smooth", [
        [false, "Crisp"],
        [true, "Smooth"],
      ]),
      toggle("Minimap", "minimap"),
      toggle("Show the frame time", "frameTime"),
      toggle("Reduce motion and flashes", "calm"),
    ),
    group(
      "Sound",
      slider("Music volume", "musicVolume", [0, 1, 0.05], percent),
      slider("Effects volume", "effectsVolume", [0, 1, 0.05], percent),
      toggle("Mute", "muted"),
      toggle("Show important sounds on screen", "soundCues"),
    ),
    group(
      "Looking",
      slider("Sensitivity", "sensitivity", [0.1, 5, 0.1], (factor) => `${factor.toFixed(1)}×`),
      toggle("Invert up and down", "invert"),
      toggle("Raw mouse input", "rawMouse"),
    ),
    group(
      "Game",
      field(
        "Mode",
        dropDown(settings.preferences.difficulty, DIFFICULTIES, (mode) => settings.setDifficulty(mode)),
      ),
      checkbox("Race the ghost of my best run", settings.preferences.ghost, (on) => settings.setGhost(on)),
      h("p", { class: "muted" }, "These two apply from the next start or retry."),
    ),
    group("Keys", keyTable()),
  ];
}

export function showSettings(): void {
  const body = h("div", { class: "settings" }, groups());
  const reset = () => {
    settings.reset();
    applySettings();
    fill(body, groups());
  };
  const dialog: HTMLDialogElement = openDialog("Settings", body, {
    class: "wide form",
    actions: [button("Done", () => dialog.close(), "primary"), button("Reset to defaults", reset)],
  });
}

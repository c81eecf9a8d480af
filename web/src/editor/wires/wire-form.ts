// The options of one wire. They are those of the legend lines at its two ends, and change at once.

import type { Wire } from "#api";
import { openDialog } from "../../ui/dialog.ts";
import { button, type Child, field, h } from "../../ui/dom.ts";
import type { Draft } from "../draft.ts";
import { showBrushForm } from "../forms/brush-form.ts";
import { heightInput } from "../height-tools.ts";
import { type Fields, fieldOf, legendName, lineOf, setFields } from "../lines.ts";

const REPEATERS = ["switch", "trigger", "target", "sign", "character", "relay"];

export function showWireForm(draft: Draft, wire: Wire, nameOf: (symbol: string) => string): void {
  const { cause, effect } = wire;
  const value = (symbol: string, name: string) => fieldOf(lineOf(draft, legendName(symbol)), name);
  const has = (symbol: string, name: string) => value(symbol, name) !== undefined;
  const kindOf = (symbol: string) => value(symbol, "kind")?.toLowerCase() ?? "";
  const canRepeat = REPEATERS.includes(kindOf(cause));

  const set = (symbol: string, name: string, to: string | null) => {
    const changes: Record<string, Fields> = { [legendName(symbol)]: { [name]: to } };
    // What changes back is of use only if its cause can fire again.
    if (canRepeat && to !== null && ["toggle", "returns"].includes(name)) {
      changes[legendName(cause)] = { ...changes[legendName(cause)], repeat: "" };
      repeat.checked = true;
    }
    setFields(draft, changes);
  };
  const checkbox = (symbol: string, name: string, on = "") => {
    const input = h("input", { type: "checkbox", checked: has(symbol, name) });
    input.onchange = () => set(symbol, name, input.checked ? on : null);
    return input;
  };
  const bind = (input: HTMLInputElement, symbol: string, name: string) => {
    input.value = value(symbol, name) ?? "";
    input.onchange = () => input.reportValidity() && set(symbol, name, input.value.trim() || null);
    return input;
  };
  const number = (symbol: string, name: string, min: number, max: number, placeholder: string) =>
    bind(
      h("input", { type: "number", min: `${min}`, max: `${max}`, step: "any", placeholder }),
      symbol,
      name,
    );
  const level = (label: string, name: string) =>
    has(effect, name) && field(label, bind(heightInput({ required: true }), effect, name));
  const end = (title: string, symbol: string, others: number, controls: Child) => {
    const edit = () => {
      dialog.close();
      showBrushForm(draft, symbol);
    };
    return h(
      "fieldset",
      { class: "wire-end" },
      h("legend", {}, `${title}: ${nameOf(symbol)}`),
      others > 0 &&
        h("p", { class: "muted" }, `These hold for its other ${others > 1 ? "wires" : "wire"} too.`),
      controls,
      button("All its options", edit, "small quiet"),
    );
  };

  const { wires } = draft.parsed;
  const repeat = checkbox(cause, "repeat");
  const kind = kindOf(effect);
  const moves = has(effect, "to") || has(effect, "from");
  const hasTwoStates = !["relay", "arrival", "explosive"].includes(kind);
  const body = [
    end("Cause", cause, wires.filter((one) => one.cause === cause && one.effect !== effect).length, [
      field("Delay, in seconds", number(cause, "delay", 0, 3600, "None")),
      canRepeat && field("Works every time", repeat),
      field("Message", bind(h("input", { type: "text", maxLength: 600 }), cause, "say")),
    ]),
    end("Effect", effect, wires.filter((one) => one.effect === effect && one.cause !== cause).length, [
      has(effect, "say") &&
        field("It says", bind(h("input", { type: "text", maxLength: 600 }), effect, "say")),
      level("From level", "from"),
      level("To level", "to"),
      moves && field("Speed, in cells a second", number(effect, "speed", 0.05, 8, "1")),
      kind === "door" && field("Starts open, and shuts", checkbox(effect, "open")),
      kind === "enemy" && field("Hidden until then", checkbox(effect, "hidden")),
      kind === "light" && field("Starts off", checkbox(effect, "off")),
      field("Waits for all its causes", checkbox(effect, "needs", "all")),
      hasTwoStates && field("Changes back every other time", checkbox(effect, "toggle")),
      hasTwoStates && field("Changes back after, in seconds", number(effect, "returns", 0.1, 3600, "Never")),
    ]),
  ];
  // With the focus in a field, a phone's keyboard would cover the form.
  const done = Object.assign(
    button("Done", () => dialog.close(), "primary"),
    { autofocus: true },
  );
  const dialog = openDialog("Wire", body, { actions: done });
}

// The fields of a form. Each shows a value as a map spells it, and gives back a new one, or null for none.

import type { ReportedDiagnostic } from "#api";
import { context2d } from "../../art/pictures.ts";
import { formatMessage } from "../../check/diagnostics.ts";
import { engine } from "../../engine/instance.ts";
import { type Child, fill, h } from "../../ui/dom.ts";
import { iconButton } from "../../ui/icons.ts";
import type { Control } from "./panel.ts";

export interface Field {
  label: string;
  help?: string;
  get(): string | undefined;
  set(value: string | null): unknown;
}

export type Choice = [value: string, label: string];
type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

let rowCount = 0;

/** A label, what it labels, any buttons beside that, and a line of help. */
export function row(
  { label, help }: Pick<Field, "label" | "help">,
  input: Input,
  className = "",
  ...beside: Child[]
) {
  input.id = `field-${++rowCount}`;
  if (help) input.setAttribute("aria-describedby", `${input.id}-help`);
  return h(
    "div",
    { class: `form-row ${className}` },
    h("label", { htmlFor: input.id }, label),
    h("div", {}, beside, input),
    help && h("small", { id: `${input.id}-help`, class: "muted" }, help),
  );
}

/** For several controls under one name. */
export function group(
  { label, help }: Pick<Field, "label" | "help">,
  className: string,
  ...children: Child[]
) {
  return h(
    "div",
    { class: `form-row ${className}`, role: "group", "aria-label": label },
    h("span", {}, label),
    h("div", {}, children),
    help && h("small", { class: "muted" }, help),
  );
}

/** Shows a value, unless the user is at work on another. Gives the function that does so. */
function follow(input: Input, get: () => string, onChange: () => unknown): () => void {
  let isEdited = false;
  input.addEventListener("input", () => {
    isEdited = true;
  });
  input.addEventListener("change", async () => {
    // A value that is out of range stays in sight, with the reason, until it is put right.
    if (!input.reportValidity()) return;
    const { value } = input;
    await onChange();
    if (input.value !== value) return;
    isEdited = false;
    update();
  });
  const update = () => {
    if (!isEdited && input.value !== get()) input.value = get();
  };
  return update;
}

function plain(field: Field, input: Input, className?: string): Control {
  const update = follow(
    input,
    () => field.get() ?? "",
    () => field.set(input.value.trim() || null),
  );
  return { element: row(field, input, className), update };
}

export function textControl(
  field: Field,
  limits: Pick<Partial<HTMLInputElement>, "maxLength" | "pattern" | "placeholder" | "title">,
): Control {
  return plain(field, h("input", { ...limits, autocomplete: "off" }), limits.pattern ? "" : "stacked");
}

export function numberControl(
  field: Field,
  range: { low: number; high: number; usual?: number; isWhole?: boolean },
): Control {
  // The engine's numbers are floats, so its 0.1 is not quite that.
  const short = (number: number) => `${Number(number.toFixed(2))}`;
  const input = h("input", {
    type: "number",
    min: short(range.low),
    max: short(range.high),
    step: range.isWhole ? "1" : "any",
    placeholder: range.usual ? short(range.usual) : "",
  });
  // A map has no `1e2`.
  return plain(
    { ...field, set: (value) => field.set(value && `${Number(Number(value).toFixed(4))}`) },
    input,
  );
}

export function flagControl(field: Field): Control {
  let pending = 0;
  const onchange = async () => {
    pending++;
    await field.set(input.checked ? "" : null);
    pending--;
    update();
  };
  const input = h("input", { type: "checkbox", onchange });
  const update = () => {
    if (pending === 0) input.checked = field.get() !== undefined;
  };
  return { element: row(field, input, "flag"), update };
}

/** A value that is none of the choices is shown as it is. The empty one stands for none. */
export function choiceControl(field: Field, choices: () => Choice[]): Control {
  const select = h("select");
  const current = () => {
    const value = field.get() ?? "";
    const known = choices().map(([each]) => each);
    return known.includes(value)
      ? value
      : (known.find((each) => each.length > 1 && each.toLowerCase() === value.toLowerCase()) ?? value);
  };
  const showValue = follow(select, current, () => field.set(select.value || null));
  let shown = "";
  const update = () => {
    const all = choices();
    if (!all.some(([value]) => value === current())) all.push([current(), current()]);
    if (shown !== JSON.stringify(all))
      fill(
        select,
        all.map(([value, label]) => h("option", { value }, label)),
      );
    shown = JSON.stringify(all);
    showValue();
  };
  return { element: row(field, select), update };
}

/** A colour input's value as a map spells it. */
export const mapColorOf = (hex: string) =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)).join();

/** A canvas gives any CSS colour back as `#rrggbb`. */
export function hexOf(color: string): string {
  const context = context2d(h("canvas"));
  context.fillStyle = color.startsWith("#") ? color : `rgb(${color})`;
  return context.fillStyle;
}

/** Without `usual`, it must have a colour. With it, a box switches the colour on and off. */
export function colorControl(field: Field, usual?: string): Control {
  const input = h("input", { type: "color" });
  const showValue = follow(
    input,
    () => hexOf(field.get() ?? usual ?? "#ffffff"),
    () => field.set(mapColorOf(input.value)),
  );
  if (!usual) return { element: row(field, input), update: showValue };
  input.setAttribute("aria-label", `${field.label}: colour`);
  const flag = flagControl({ ...field, set: (on) => field.set(on === null ? null : usual) });
  flag.element.querySelector("div")?.prepend(input);
  const update = () => {
    flag.update();
    showValue();
    input.hidden = field.get() === undefined;
  };
  return { element: flag.element, update };
}

/** Cards or pages of text, one a line. With a title, the first card is that. */
export function cardsControl(field: Field, limit: number, hasTitle = false): Control {
  const title = h("input", {
    placeholder: "Title",
    "aria-label": `${field.label}: title`,
    hidden: !hasTitle,
  });
  const area = h("textarea", { rows: 3 });
  const cards = () => engine.api.listItems(field.get() ?? "", "|");
  const joined = () => {
    const lines = area.value.split("\n").flatMap((line) => line.trim() || []);
    return [...(hasTitle ? [title.value.trim()] : []), ...lines].join(" | ").trim();
  };
  const checkLength = () => {
    const excess = [...joined()].length - limit;
    for (const input of [title, area])
      input.setCustomValidity(excess > 0 ? `This is ${excess} characters too long.` : "");
  };
  title.oninput = area.oninput = checkLength;
  const save = () => field.set(joined() || null);
  const updates = [
    follow(title, () => (hasTitle && cards()[0]) || "", save),
    follow(area, () => cards().slice(Number(hasTitle)).join("\n"), save),
  ];
  return { element: row(field, area, "stacked", title), update: () => updates.map((update) => update()) };
}

/** A box for each word that a list may hold. */
export function checksControl(
  field: Pick<Field, "label" | "help">,
  list: { choices(): Choice[]; has(word: string): boolean; set(word: string, on: boolean): unknown },
  ...after: Child[]
): Control {
  const boxes = h("div", { class: "checks" });
  const known = new Map<string, { input: HTMLInputElement; element: HTMLElement; pending: number }>();
  const boxFor = (word: string, label: string) => {
    const onchange = async () => {
      box.pending++;
      await list.set(word, input.checked);
      box.pending--;
      update();
    };
    const input = h("input", { type: "checkbox", onchange });
    const box = { input, element: h("label", {}, input, label), pending: 0 };
    known.set(`${word} ${label}`, box);
    return box;
  };
  const update = () => {
    const elements = list.choices().map(([word, label]) => {
      const box = known.get(`${word} ${label}`) ?? boxFor(word, label);
      if (box.pending === 0) box.input.checked = list.has(word);
      return box.element;
    });
    for (const old of [...boxes.children]) if (!elements.includes(old as HTMLElement)) old.remove();
    boxes.append(...elements.filter((element) => element.parentNode !== boxes));
  };
  return { element: group(field, "stacked", boxes, after), update };
}

/** The tags that the map has are a tick away, and a new one only needs its name. */
export function tagsControl(field: Field, allTags: () => string[]): Control {
  const tags = () => engine.api.listItems(field.get() ?? "", ",").filter(Boolean);
  const isSame = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
  const set = (tag: string, on: boolean) =>
    field.set([...tags().filter((other) => !isSame(other, tag)), ...(on ? [tag] : [])].join() || null);
  const add = () => {
    const tag = input.value.trim().replace(/[\s,="']+/g, "-");
    input.value = "";
    if (tag) set(tag, true);
  };
  const input = h("input", {
    placeholder: "New tag",
    "aria-label": `${field.label}: new tag`,
    maxLength: 32,
    onchange: add,
  });
  const choices = () => allTags().map((tag): Choice => [tag, tag]);
  const has = (tag: string) => tags().some((other) => isSame(other, tag));
  const adder = h("div", { class: "new-tag" }, input, iconButton("plus", `${field.label}: add the tag`, add));
  return checksControl(field, { choices, has, set }, adder);
}

export function onlyIf(isShown: () => boolean, { element, update }: Control): Control {
  return {
    element,
    update() {
      element.hidden = !isShown();
      if (!element.hidden) update();
    },
  };
}

/** Controls under a title that opens them. It is left out while none of them is shown. */
export function fold(title: string, controls: Control[], open = false): Control {
  const body = h(
    "div",
    { class: "stack" },
    controls.map(({ element }) => element),
  );
  const element = h("details", { open }, h("summary", {}, title), body);
  const update = () => {
    for (const control of controls) control.update();
    element.hidden = controls.every((control) => control.element.hidden);
  };
  return { element, update };
}

/** What the engine finds wrong with the lines that a form writes. */
export function findingsControl(findings: () => ReportedDiagnostic[]): Control {
  const element = h("div", { class: "form-findings", role: "status" });
  const update = () => {
    const shown = findings().filter(({ severity }) => severity !== "note");
    fill(
      element,
      shown.map(({ message, severity }) => h("p", { class: severity }, formatMessage(message))),
    );
  };
  return { element, update };
}

// Builds elements. Strings always become text nodes, so a file name or a map's line is never markup.

export type Child = Node | string | number | false | null | undefined | Child[];

type Properties<Element> = Partial<Omit<Element, "innerHTML" | "outerHTML" | "style" | "role">> & {
  class?: string;
  role?: string;
  style?: Record<string, string>;
  [attribute: `${string}-${string}`]: string | undefined;
};

/** `h("button", { class: "primary", "aria-label": name, onclick }, "Play")` */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  fill(element, ...children); // first, so that a select's value finds its option
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (name === "style") {
      for (const [key, text] of Object.entries(value as object)) element.style.setProperty(key, text);
    } else if (name === "class" || name === "role" || name.includes("-")) {
      element.setAttribute(name, String(value));
    } else Object.assign(element, { [name]: value });
  }
  return element;
}

function flatten(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child === null || child === undefined) return [];
  return [typeof child === "number" ? String(child) : child];
}

/** Replaces all that an element holds. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...flatten(children));
}

export function button(label: Child, onclick: () => unknown, className?: string): HTMLButtonElement {
  return h("button", { type: "button", class: className, onclick }, label);
}

export type Choice = [label: string, run: () => unknown];

/** The first is the main one. */
export const choiceButtons = (choices: Choice[]) =>
  choices.map(([label, run], index) => button(label, run, index === 0 ? "primary" : undefined));

/** A drop-down list of values of any type. */
export function dropDown<Value>(
  current: Value,
  options: [value: Value, text: string][],
  onChange: (value: Value) => unknown,
): HTMLSelectElement {
  const select: HTMLSelectElement = h(
    "select",
    {
      selectedIndex: options.findIndex(([value]) => value === current),
      onchange: () => onChange(options[select.selectedIndex][0]),
    },
    options.map(([value, text]) => new Option(text, String(value))),
  );
  return select;
}

/** For one of a list's rows. `name` says which row, to a screen reader. */
export function rowButton(label: string, name: string, onclick: () => unknown): HTMLButtonElement {
  return h("button", { type: "button", class: "small", "aria-label": name, onclick }, label);
}

/**
 * The second half of a double click would press the button again, or whichever has just taken its place.
 * Buttons inside a `.repeats` element, such as Undo, are meant to be pressed in a row.
 */
export function ignoreDoubleClicks(): void {
  const onClick = (event: MouseEvent) => {
    if (event.detail < 2 || !(event.target as Element).closest("button:not(.repeats *)")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", onClick, true);
}

/** The `ariaPressed` property would need Firefox 119. */
export function setPressed(control: Element, pressed: boolean): void {
  control.setAttribute("aria-pressed", String(pressed));
}

/** A game in a frame leaves the focus to the page round it, until it is clicked. */
export function focusUnlessFramed(element: HTMLElement): void {
  if (window === top || document.hasFocus()) element.focus({ preventScroll: true });
}

/** A picture that is shown once. */
export function imageOf(content: Blob): HTMLImageElement {
  const src = URL.createObjectURL(content);
  return h("img", { src, alt: "", onload: () => URL.revokeObjectURL(src) });
}

/** A control with its visible name. */
export function field(label: Child, control: HTMLElement): HTMLLabelElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** An element of index.html. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Found;
}

/** Hands the user a file. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Line icons on a 24-unit square, in the colour of the text round them.

import "./icons.css";
import { h } from "./dom.ts";

const OUTLINES = {
  back: "M14 5l-7 7 7 7",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
  redo: "M16 5l5 5-5 5M21 10H10a5 5 0 000 10h3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  line: "M6 18L18 6M3 18h3v3H3zM18 3h3v3h-3z",
  room: "M4 5h16v14H4zM8 9h8v6H8z",
  fill: "M9 3l8 9-7 7-7-7 7-7M3 12h14M20 16l1.5 3a1.7 1.7 0 11-3 0z",
  select: "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2",
  wire: "M5 16a2 2 0 100 4 2 2 0 000-4M6 16Q8 7 20 7M16 3l4 4-4 4",
  cut: "M6 15a3 3 0 100 6 3 3 0 000-6M18 15a3 3 0 100 6 3 3 0 000-6M8 16L17 3M16 16L7 3",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  turnLeft: "M4 4v5h5M4 9l3-3a8 8 0 11-2 10",
  turnRight: "M20 4v5h-5M20 9l-3-3a8 8 0 102 10",
  mirrorX: "M12 3v18M8 7v10H2zM16 7v10h6z",
  mirrorY: "M3 12h18M7 8h10V2zM7 16h10v6z",
  options: "M4 7h16M4 17h16M9 4v6M15 14v6",
  pick: "M13 6l5 5M15 8l4-4 1 1-4 4M14 8l-9 9-1 3 3-1 9-9",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  look: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  raise: "M4 20h16M12 16V4M7 9l5-5 5 5",
  lower: "M4 20h16M12 4v12M7 11l5 5 5-5",
  stairs: "M3 20h5v-5h5v-5h5V5h3",
  roof: "M2 12l10-8 10 8M6 14v6M18 14v6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  rename: "M4 7V5h11v2M9.5 5v14M7 19h5M19 9v11M17 9h4M17 20h4",
  duplicate: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  settings: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  grip: "M5 9h14M5 15h14",
  down: "M6 9l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof OUTLINES;

export function icon(name: IconName): SVGElement {
  const make = (tag: string, attributes: Record<string, string>) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return element;
  };
  const svg = make("svg", { viewBox: "0 0 24 24", width: "1.25em", height: "1.25em", "aria-hidden": "true" });
  const stroke = {
    stroke: "currentColor",
    "stroke-width": "2",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  svg.append(make("path", { d: OUTLINES[name], fill: "none", ...stroke }));
  return svg;
}

export function iconButton(name: IconName, label: string, onclick: () => unknown): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "icon", title: label, "aria-label": label, onclick },
    icon(name),
  );
}

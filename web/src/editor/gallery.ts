// Lets the user choose a picture: one of the project's, one of the built-in art, or a new one.

import "./gallery.css";
import {
  addPicture,
  builtInPictures,
  context2d,
  ownPictures,
  type PictureSwatch,
  swatchOf,
} from "../art/pictures.ts";
import { timeSlicer, yieldToBrowser } from "../base/job.ts";
import { baseName, folderOf } from "../base/paths.ts";
import { fileOf } from "../project/project.ts";
import { button, h, setPressed } from "../ui/dom.ts";
import { askFile } from "../ui/prompts.ts";
import type { Draft } from "./draft.ts";

/** What a picture is wanted for, which decides which of the built-in ones are offered. */
export type Purpose = "surface" | "wall" | "pane" | "sprite" | "sky";

export interface Choice {
  name: string;
  swatch: PictureSwatch;
}

/** The built-in pictures that their pixels alone do not sort. The first rule that fits counts. */
const BY_NAME: [RegExp, Purpose | undefined][] = [
  [/^sky/, "sky"],
  [/^(intro|missile|puff)\.|-hand\./, undefined],
  [/^(parapet|battlement|city-window)\./, "wall"],
  [/^(grate|window|glass|fence|grille|mashrabiya|railing|bars)\./, "pane"],
];

/** Only a legend line can animate a picture, so a strip is a "wall" and not a plain "surface". */
function suits(
  purpose: Purpose,
  {
    name,
    swatch: {
      opaque,
      layout: { frames, sheet },
    },
  }: Choice,
): boolean {
  const byPixels = opaque ? (frames > 1 ? "wall" : "surface") : "sprite";
  const [, own] = BY_NAME.find(([pattern]) => pattern.test(baseName(name))) ?? [null, byPixels];
  return !sheet && (own === purpose || (own === "surface" && purpose === "wall"));
}

/** A canvas can be in only one place, so each place gets a copy. */
export function copyOf(source: HTMLCanvasElement): HTMLCanvasElement {
  const canvas = h("canvas", { width: source.width, height: source.height });
  context2d(canvas).drawImage(source, 0, 0);
  return canvas;
}

/** It fills as swatches are made, for as long as it is in the page. */
export function gallery(
  draft: Draft,
  purpose: Purpose,
  onChoose: (choice: Choice) => void,
  current?: string,
) {
  const { project } = draft.map;
  const own = h("div", { class: "gallery-pictures" });
  const builtIn = h("div", { class: "gallery-pictures" });

  const item = (choice: Choice) => {
    const stem = baseName(choice.name).replace(/\.[^.]*$/, "");
    const onclick = () => {
      for (const other of element.querySelectorAll("[aria-pressed]")) setPressed(other, other === self);
      onChoose(choice);
    };
    const self = h(
      "button",
      { type: "button", title: choice.name, "aria-pressed": String(choice.name === current), onclick },
      copyOf(choice.swatch.canvas),
      h(
        "span",
        {},
        stem,
        h("span", { class: "visually-hidden" }, ` in ${folderOf(choice.name) || "the project"}`),
      ),
    );
    return self;
  };
  const list = async (names: string[], into: HTMLElement, accept: (choice: Choice) => boolean) => {
    await yieldToBrowser(); // until the gallery is in the page
    const yieldIfDue = timeSlicer();
    for (const name of names) {
      await yieldIfDue();
      if (!element.isConnected) return;
      const swatch = await swatchOf(project, name);
      if (swatch && accept({ name, swatch })) into.append(item({ name, swatch }));
    }
  };
  const add = async () => {
    const file = await askFile("image/*,.xpm,.xpm42");
    if (!file) return;
    const name = await addPicture(project, file.name, fileOf(file));
    const swatch = await swatchOf(project, name);
    if (swatch) own.appendChild(item({ name, swatch })).click();
  };
  own.append(button([h("b", { "aria-hidden": "true" }, "+"), h("span", {}, "Add an image")], add));

  const element: HTMLElement = h(
    "div",
    { class: "gallery" },
    h("h3", { class: "eyebrow" }, "Your pictures"),
    own,
    h("h3", { class: "eyebrow" }, "Built-in art"),
    builtIn,
  );
  list(ownPictures(project), own, () => true);
  list(builtInPictures, builtIn, (choice) => suits(purpose, choice));
  return element;
}

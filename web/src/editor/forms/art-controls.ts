// The fields that name a picture or a sound: what is there now, and the picker behind it.

import type { FileRef, Frames } from "#api";
import { type Pick, type PickerOptions, pickArt } from "../../art/picker.ts";
import { baseName } from "../../base/paths.ts";
import { ownPaths } from "../../engine/mounts.ts";
import { fill, h } from "../../ui/dom.ts";
import { group } from "./controls.ts";
import type { Control, Panel } from "./panel.ts";

export interface ArtField
  extends Omit<PickerOptions, "title" | "folder" | "current" | "hint" | "isForSound"> {
  label: string;
  help?: string;
  /** As the line names it, or undefined. The first of `words` then says what holds. */
  get(): string | undefined;
  files(): FileRef[];
  set(pick: Pick): unknown;
  /** For a picture: its frames as the game shows them, and all that they depend on besides its files. */
  preview?: { frames(): Promise<Frames | undefined>; key(): unknown };
}

function describe({ get, files, words }: ArtField): string {
  const value = get() ?? "";
  const [first, ...rest] = files();
  if (first) return baseName(first.path) + (rest.length > 0 ? ` and ${rest.length} more` : "");
  return (
    words.find(([, word]) => word === value)?.[0] ??
    (value ? (/[./]/.test(value) ? `${value} is missing` : value) : "None")
  );
}

export function artControl(panel: Panel, field: ArtField): Control {
  const { label, preview } = field;
  const { project } = panel.draft.map;
  const choose = async () => {
    const current = field.files().map(({ path }) => path);
    const options = {
      ...field,
      title: label,
      isForSound: !preview,
      folder: "",
      hint: label.toLowerCase(),
      current,
    };
    const pick = await pickArt(project, options);
    if (pick !== undefined) field.set(pick);
  };
  const [sample, name] = [h("span", { class: "art-sample" }), h("span")];
  const change = h(
    "button",
    { type: "button", onclick: choose },
    h("span", { class: "visually-hidden" }, `${label}: `),
    preview && sample,
    name,
  );
  let shown: unknown[] = [];
  const update = () => {
    name.textContent = describe(field);
    const own = ownPaths(field.files());
    const now = [
      JSON.stringify([field.get(), preview?.key()]),
      ...own.map((path) => project.files.get(path)),
    ];
    if (now.length === shown.length && now.every((part, index) => part === shown[index])) return;
    shown = now;
    fill(
      sample,
      preview
        ? panel.previews.picture(preview.frames)
        : own.length > 0 && panel.previews.playButton(project, own[0]),
    );
  };
  return { element: group(field, "art", !preview && sample, change), update };
}

// One row of "Your game's art": a picture, what it is and why, and the controls that change it.

import type { Art } from "#api";
import { baseName, folderOf, quoted } from "../base/paths.ts";
import { capitalised } from "../base/words.ts";
import { engine } from "../engine/instance.ts";
import { ownPaths } from "../engine/mounts.ts";
import { labelOf } from "../shell/art-summary.ts";
import { session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import { embedded } from "../shell/views.ts";
import { closeDialogs } from "../ui/dialog.ts";
import { type Child, h, rowButton } from "../ui/dom.ts";
import { framesOfFiles } from "./file-frames.ts";
import type { Entry } from "./gather.ts";
import { type PickerOptions, pickArt } from "./picker.ts";
import { PREVIEW_SIDE, type Previews } from "./previews.ts";

export interface RowContext {
  shell: Shell;
  previews: Previews;
  gameFile: string;
  /** Values by name. Arrow keys pass through kinds such as floor, which would lose the picture on the way. */
  beforeKindChange: Map<string, string>;
  /** Sets the line of this name; an empty value removes it. */
  answer(name: string, value: string): void;
}

/** What a symbol shows as if it is no UTF-8. A legend line that named this would match nothing. */
const UNREADABLE = "\ufffd";

const NONE: [string, string] = ["None", "none"];
const KEY_WORDS: Record<string, PickerOptions["words"]> = {
  WEAPON: [NONE, ["Built-in weapons", "both"]],
  MUSIC: [
    NONE,
    ["Built-in: Campus", "campus"],
    ["Built-in: Medina", "medina"],
    ["Built-in: Tide Works", "tide"],
    ["Built-in: Tide Engine", "tide-engine"],
  ],
};

/** "enemy hunter" gives "Enemy: hunter". */
const kindLabel = (kind: string) =>
  kind === "marker" ? "Nothing: a marker" : capitalised(kind.replace(" ", ": "));

/** A light needs its colour, so only a line can make one. */
function kindsFor({ kind }: Art): string[] {
  const kinds = engine.api
    .legendKinds()
    .filter(({ name }) => name !== "light")
    .flatMap(({ name, choices }) => (choices.length > 0 ? choices.map((one) => `${name} ${one}`) : name));
  return kinds.includes(kind) ? kinds : [kind, ...kinds];
}

function why({ art, map }: Entry, gameFile: string): string {
  const { reason, line, comment, symbol, kind } = art;
  if (symbol === UNREADABLE) return "This symbol is not UTF-8. Edit the map to give it a meaning.";
  if (reason === "map") return `Line ${line} of ${baseName(map.path)}`;
  if (reason === "answer") return "Your answer";
  if (reason === "game") return `Line ${line} of ${gameFile}${comment && `: ${comment}`}`;
  if (reason === "guess") return `Guessed${comment && `: ${comment}`}`;
  if (!symbol) return "None was found";
  return kind === "marker"
    ? "Nothing says what it means"
    : `What ${symbol} means unless something says otherwise`;
}

function what({ files, picture, standsIn, symbol }: Art): Child {
  if (standsIn) return h("span", { class: "badge warning" }, "built-in art stands in");
  const [first] = files;
  if (!first && /[./]/.test(picture)) return h("span", { class: "warning" }, `${picture} is missing`);
  if (!first)
    return (
      !symbol &&
      picture &&
      h("span", { class: "muted" }, picture === "none" ? "none" : `built-in: ${picture}`)
    );
  const detail = first.builtIn ? " · built-in" : files.length > 1 && ` · ${files.length} frames`;
  return [h("code", { title: first.path }, baseName(first.path)), detail];
}

function preview({ art, map }: Entry, previews: Previews): HTMLElement {
  const own = ownPaths(art.files);
  if (art.name === "MUSIC" && own.length > 0) return previews.playButton(map.project, own[0]);
  if (art.files.length === 0) return h("span", { class: "preview", "aria-hidden": "true" }, art.symbol);
  // An intro can be a whole film, of which a few frames will do.
  if (art.name === "INTRO" && own.length > 0)
    return previews.picture(() => framesOfFiles(map.project, own, PREVIEW_SIDE));
  return previews.picture(async () =>
    engine.api.artFrames(await engine.mounts.load(map), art.name, "", PREVIEW_SIDE),
  );
}

function controls({ art, map }: Entry, { shell, gameFile, answer, beforeKindChange }: RowContext): Child {
  const { name, symbol, reason } = art;
  const label = labelOf(art);
  const control = (role: string, text: string, longer: string, onclick: () => unknown) => {
    const element = rowButton(text, longer, onclick);
    element.dataset.control = `${name} ${role}`;
    return element;
  };
  const playIntro = () => {
    closeDialogs();
    return shell.play(map, { exit: session?.options.exit, intro: true, opensGame: true });
  };
  const intro =
    name === "INTRO" && art.files.length > 0 && control("play", "Play", "Play the intro", playIntro);
  if (reason === "map" || symbol === UNREADABLE) {
    const edit = () => shell.edit(map, art.line || undefined);
    return [intro, !embedded && control("edit", "Edit the map", `Edit the map for ${label}`, edit)];
  }

  const change = (value: string, kind: string | null, picture: string | null) =>
    answer(name, engine.api.changeMeaning({ name, value, isAnswer: true }, kind, picture));
  const changeKind = (kind: string) => {
    if (!beforeKindChange.has(name)) beforeKindChange.set(name, art.value);
    change(beforeKindChange.get(name) ?? "", kind, null);
  };
  const reset = () => {
    beforeKindChange.delete(name);
    answer(name, "");
  };
  const folder = folderOf(gameFile);
  const isForSound = name === "MUSIC";
  const noun = isForSound ? "sound" : "picture";
  const choose = async () => {
    const picked = await pickArt(map.project, {
      title: `A ${noun} for ${symbol || `the ${label}`}`,
      isForSound,
      folder,
      hint: symbol ? art.kind.split(" ")[0] : label,
      current: ownPaths(art.files),
      words: symbol ? [["Built-in art", ""]] : (KEY_WORDS[name] ?? [NONE]),
    });
    if (picked === undefined) return;
    const fromFolder = (path: string) => path.slice(folder.length) || "./";
    beforeKindChange.delete(name);
    change(
      art.value,
      null,
      typeof picked === "string" ? picked : quoted(picked.name.split(";").map(fromFolder).join(";")),
    );
  };
  const kinds =
    symbol &&
    h(
      "select",
      {
        value: art.kind,
        "aria-label": `What ${symbol} is`,
        "data-control": `${name} kind`,
        onchange: ({ target }) => changeKind((target as HTMLSelectElement).value),
      },
      kindsFor(art).map((kind) => h("option", { value: kind }, kindLabel(kind))),
    );
  const hasPicture = art.kind !== "start" && !art.kind.startsWith("light");
  return [
    kinds,
    intro,
    hasPicture && control("pick", `Change ${noun}`, `Change ${noun} of ${label}`, choose),
    (reason === "answer" || reason === "game") &&
      control("reset", "Back to the guess", `Back to the guess for ${label}`, reset),
  ];
}

export function artRow(entry: Entry, context: RowContext): HTMLElement {
  const { art } = entry;
  const title = art.symbol
    ? [h("kbd", {}, art.symbol), art.reason === "map" && [" ", kindLabel(art.kind)]]
    : capitalised(labelOf(art));
  return h(
    "li",
    { "data-reason": art.reason },
    preview(entry, context.previews),
    h(
      "div",
      {},
      h("p", {}, h("strong", {}, title), " ", what(art)),
      h("p", { class: "muted why" }, why(entry, context.gameFile)),
    ),
    h("div", { class: "row" }, controls(entry, context)),
  );
}

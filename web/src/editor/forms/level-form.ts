// The form for a level: the keys of its map, and its line in the game's list.

import { LIMIT_HINT_LENGTH, LIMIT_MAP_SIDE, LIMIT_NAME_LENGTH, LIMIT_STORY_LENGTH } from "#api";
import type { Pick } from "../../art/picker.ts";
import { PREVIEW_SIDE } from "../../art/previews.ts";
import { capitalised } from "../../base/words.ts";
import { engine } from "../../engine/instance.ts";
import { button } from "../../ui/dom.ts";
import { skyKeys } from "../brushes/surfaces.ts";
import type { Draft } from "../draft.ts";
import { asText, fieldOf, filesOf, lineOf, withFields } from "../lines.ts";
import { setKeys } from "../project/keys.ts";
import { changeLevel, renameLevel } from "../project/level-edits.ts";
import { levelPaths } from "../project/outlines.ts";
import { artControl } from "./art-controls.ts";
import {
  type Choice,
  cardsControl,
  checksControl,
  colorControl,
  type Field,
  flagControl,
  fold,
  numberControl,
  onlyIf,
  textControl,
} from "./controls.ts";
import { showGameForm } from "./game-form.ts";
import { levelControl, weaponChoices } from "./option-controls.ts";
import { type Control, Panel } from "./panel.ts";

const FOG_COLOR = "20,24,40";

function keyField(panel: Panel, key: string, label: string, help?: string): Field {
  const { draft } = panel;
  const set = (text: string | null) => panel.run(() => setKeys(draft, { [key]: asText(text) }));
  return { label, help, get: () => fieldOf(lineOf(draft, key), "text"), set };
}

const wordsOf = (draft: Draft, key: string) =>
  lineOf(draft, key)?.words.filter((word) => word !== "none") ?? [];

function fogControls(panel: Panel): Control[] {
  const { draft } = panel;
  const words = () => wordsOf(draft, "FOG");
  const set = (change: (color: string, distance?: string) => (string | null | undefined)[]) =>
    panel.run(() => setKeys(draft, { FOG: change(words()[0], words()[1]).filter(Boolean).join(" ") }));
  const color: Field = {
    label: "Fog",
    get: () => words()[0],
    set: (to) => set((_, far) => (to ? [to, far] : [])),
  };
  const distance: Field = {
    label: "Fog hides all at",
    help: "In cells",
    get: () => words()[1],
    set: (to) => set((tint) => [tint, to]),
  };
  return [
    colorControl(color, FOG_COLOR),
    onlyIf(() => words().length > 0, numberControl(distance, { low: 1, high: LIMIT_MAP_SIDE, usual: 16 })),
  ];
}

/** Any other words stay, such as a weapon that the line itself defines. */
function weaponsControl(panel: Panel): Control {
  const { draft } = panel;
  const words = () =>
    wordsOf(draft, "WEAPON").flatMap((word) => (word === "both" ? ["lantern", "bellows"] : word));
  const set = (weapon: string, on: boolean) =>
    panel.run(() =>
      setKeys(draft, {
        WEAPON: [...(on ? [weapon] : []), ...words().filter((word) => word !== weapon)].join(" "),
      }),
    );
  const choices = () => weaponChoices(draft);
  return checksControl(
    { label: "Weapons at the start" },
    { choices, has: (weapon) => words().includes(weapon), set },
  );
}

function keyArt(panel: Panel, key: string, keysFor = (value: string) => ({ [key]: value })) {
  const { draft } = panel;
  const line = () => lineOf(draft, key);
  const value = (pick: Pick) =>
    typeof pick === "string" ? pick : withFields(key, "", { picture: pick.name });
  const frames = async () => engine.api.artFrames(await engine.mounts.load(draft.map), key, "", PREVIEW_SIDE);
  return {
    get: () => (line()?.value === "none" ? undefined : fieldOf(line(), "picture")),
    files: () => filesOf(line(), "picture"),
    set: (pick: Pick) => panel.run(() => setKeys(draft, keysFor(value(pick)))),
    preview: key === "MUSIC" ? undefined : { frames, key: () => line()?.value },
  };
}

export function showLevelForm(draft: Draft): void {
  const actions = [
    button("Done", () => panel.close(), "primary"),
    button("Game settings", () => showGameForm(draft)),
  ];
  const panel: Panel = new Panel(draft, "Level settings", actions);
  const levels = () => draft.parsed.game?.levels ?? [];
  const listed = () => levels().find(({ path }) => path === draft.map.path);
  const ownStory = () =>
    lineOf(draft, "STORY")?.reason === "map" ? fieldOf(lineOf(draft, "STORY"), "text") : undefined;
  // It stays in the map if it is there, and otherwise goes to the game's list.
  const setStory = (story: string | null) =>
    listed() && (listed()?.story || !ownStory())
      ? changeLevel(draft, draft.map.path, { story: story ?? "" })
      : setKeys(draft, { STORY: asText(story) });
  const name: Field = {
    ...keyField(panel, "NAME", "Name"),
    set: (title) => panel.run(() => renameLevel(draft, draft.map.path, title)),
  };
  const story: Field = {
    label: "Story before it",
    help: "Each line is a card",
    get: () => listed()?.story || ownStory(),
    set: (cards) => panel.run(() => setStory(cards)),
  };
  const secret: Field = {
    label: "Secret level",
    help: "The game passes over it, unless an exit leads to it",
    get: () => (listed()?.secret ? "" : undefined),
    set: (on) => panel.run(() => changeLevel(draft, draft.map.path, { secret: on !== null })),
  };
  const canBeSecret = () =>
    listed()?.secret || (listed() && levels().filter((level) => !level.secret).length > 1);
  const scores = engine.api.complete("MUSIC ").words.filter(({ name }) => name !== "none");
  const music: Choice[] = [
    ["None", ""],
    ...scores.map(({ name }): Choice => [capitalised(name.replace("-", " ")), name]),
  ];
  const par = {
    pattern: "\\d{1,4}(:[0-5]\\d)?",
    placeholder: "m:ss",
    title: "Minutes and seconds, such as 1:30",
  };
  const next = levelControl(
    draft,
    keyField(panel, "NEXT", "Followed by"),
    "The next in the list",
    () => draft.map.path,
  );
  panel.show([
    textControl(name, { maxLength: LIMIT_NAME_LENGTH }),
    textControl(keyField(panel, "HINT", "Hint", "One line, shown as the level starts"), {
      maxLength: LIMIT_HINT_LENGTH,
    }),
    cardsControl(story, LIMIT_STORY_LENGTH, true),
    artControl(panel, {
      label: "Sky",
      words: [["None", ""]],
      builtIn: ["sky"],
      ...keyArt(panel, "SKY", skyKeys),
    }),
    artControl(panel, { label: "Music", words: music, ...keyArt(panel, "MUSIC") }),
    colorControl(
      keyField(
        panel,
        "AMBIENT",
        "Dim light",
        "The light where no lamp shines. White shows pictures as they are",
      ),
      "110,110,130",
    ),
    ...fogControls(panel),
    weaponsControl(panel),
    textControl(keyField(panel, "PAR", "Time to beat"), par),
    onlyIf(() => Boolean(canBeSecret()), flagControl(secret)),
    fold("More", [
      colorControl(
        keyField(panel, "SKYLIGHT", "Light under the sky", "In place of the dim light"),
        "200,190,220",
      ),
      artControl(panel, {
        label: "Behind the story",
        words: [["None", ""]],
        builtIn: ["scene"],
        ...keyArt(panel, "INTRO"),
      }),
      onlyIf(() => levelPaths(draft).length > 1 || lineOf(draft, "NEXT") !== undefined, next),
    ]),
  ]);
}

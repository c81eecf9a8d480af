// Brushes that are ready to paint, and the menu of them.

import { pickArt } from "../../art/picker.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import type { Draft } from "../draft.ts";
import { LAMP_COLOR, tagsOf } from "../forms/option-controls.ts";
import { artForKind } from "../forms/option-labels.ts";
import { marked } from "../grid-marks.ts";
import { legendName, lineSaying, withFields } from "../lines.ts";
import { addBrush, pictureFields, setMeaning } from "./brush-edits.ts";
import { symbolOf } from "./labels.ts";
import { loadSwatch, paintSwatch, type SwatchSpec } from "./swatch.ts";

export interface Preset {
  label: string;
  help: string;
  /** `TAG` stands for a tag that the map does not have yet. */
  meaning: string;
  look: Omit<SwatchSpec, "symbol">;
  /** What the user is asked for at once. */
  needs?: "picture" | "text";
}

const art = (name: string) => `textures/${name}.xpm`;

function preset(
  label: string,
  meaning: string,
  help: string,
  kind: SwatchSpec["kind"],
  picture?: string,
  needs?: Preset["needs"],
): Preset {
  return { label, meaning, help, needs, look: { kind, picture: picture && art(picture) } };
}

const onWall = (one: Preset): Preset => ({
  ...one,
  look: { kind: "wall", picture: art("plain/stone"), decal: one.look.picture },
});

const onFloor = (label: string, meaning: string, help: string): Preset => ({
  label,
  meaning,
  help,
  look: { kind: "floor" },
});

const EXIT = preset("Exit", "exit", "Ends the level", "exit", "common/exit");

const EVENT_PRESETS = [
  onWall(
    preset("Switch", "switch", "A wall with a lever. Wire it to a door or a lift", "wall", "common/switch"),
  ),
  onFloor("Trigger", "trigger", "Floor that sets something off when it is walked on"),
  onWall(
    preset("Sign", 'sign say="A sign."', "A wall with something to read", "wall", "common/sign", "text"),
  ),
  preset("Character", 'character say="Hello."', "Someone to talk to", "decor", "common/character", "text"),
  preset("Target", "target", "Sets something off when it is shot", "enemy", "common/target"),
  preset("Explosive", "explosive", "Blows up when it is shot", "enemy", "common/keg"),
  onFloor("Checkpoint", "trigger checkpoint", "After a defeat, the player goes on from here"),
  onFloor("Hurting floor", `floor floor=${art("campus/carpet-red")} hurts=10`, "Hurts whoever stands on it"),
  onFloor(
    "Lift",
    "trigger fires=TAG repeat delay=0.5 tag=TAG to=1 returns=4",
    "Rises when it is stepped on, and comes down again",
  ),
  onFloor("Arrival", "arrival tag=TAG", "Where a teleport leads. Wire a trigger to it"),
  onFloor("Spawn", "spawn", "One more start, in a game against each other"),
];

/** Those that the palette has at hand. */
export const PALETTE_PRESETS = [EXIT, ...EVENT_PRESETS];

const WARM_LAMP = "glow light=205,140,64";
const HOUSE = `height=2 crown=${art("medina/ochre-top")}`;

/** A built-in picture, with the options that show it at its best. */
function scenery(
  label: string,
  kind: "wall" | "decor",
  picture: string,
  options: string,
  help: string,
): Preset {
  return preset(label, `${kind} ${art(picture)} ${options}`, help, kind, picture);
}

const GROUPS: Record<string, Preset[]> = {
  Building: [
    preset("Wall", "wall", "A wall with a picture of its own", "wall", "plain/brick", "picture"),
    preset("Floor", "floor", "Floor with a picture of its own", "wall", "medina/tiles", "picture"),
    preset("Door", "door", "Slides open", "door", "common/door"),
    preset("Locked door", "door lock=red", "Needs the key of its colour", "door", "campus/door-red"),
    preset("Secret wall", "secret", "Can be pushed back", "secret", "plain/stone"),
    preset("Window", "window", "Stops walkers and shots", "window", "common/window"),
    preset("Grate", "grate", "Stops walkers, and lets shots through", "grate", "common/grate"),
    {
      label: "Light",
      meaning: `light ${LAMP_COLOR}`,
      help: "Floor with a lamp",
      look: { kind: "floor", lamp: 0x78c8ff },
    },
    preset("Decoration", "decor", "Any picture, standing in the room", "decor", "campus/plant", "picture"),
    EXIT,
  ],
  Scenery: [
    scenery("House", "wall", "medina/ochre", HOUSE, "A wall of two storeys, for a level with a sky"),
    scenery(
      "Lit window",
      "wall",
      "medina/ochre-window",
      `${HOUSE} glow light=120,66,18 radius=2`,
      "For the wall of a house",
    ),
    scenery(
      "Tower",
      "wall",
      "medina/minaret",
      `height=4 upper=${art("medina/minaret-window")} crown=${art("medina/minaret-top")} glow`,
      "A wall of four storeys, seen from afar",
    ),
    scenery("Low wall", "wall", "plain/sandstone", "height=0.5", "Stops walkers, and can be shot over"),
    scenery(
      "Standing lamp",
      "decor",
      "medina/lantern-standing",
      `solid ${WARM_LAMP} radius=4`,
      "Shows best in a level with dim light",
    ),
    scenery(
      "Hanging lamp",
      "decor",
      "medina/lantern",
      `hanging ${WARM_LAMP} radius=5`,
      "Hangs from the ceiling",
    ),
    scenery(
      "Brazier",
      "decor",
      "medina/brazier",
      `solid frames=4 fps=9 ${WARM_LAMP} radius=5 flicker`,
      "A flickering fire. A wire can light it",
    ),
    scenery(
      "Fountain",
      "decor",
      "medina/basin",
      "solid frames=4 fps=10 glow light=50,130,170 radius=4",
      "With a blue light",
    ),
    scenery("Tree", "decor", "medina/palm", "solid size=1.7", "A palm"),
    scenery("Column", "decor", "medina/column-tall", "solid size=2", "For a room with its roof at 2"),
  ],
  "Things to take": [
    preset("Key", "key red", "Opens the doors of its colour", "item", "common/key-red"),
    preset("Health", "item health", "Heals the player", "item", "common/health"),
    preset("Ammunition", "item ammo", "Loads a weapon", "item", "common/ammo"),
    preset("Treasure", "item treasure", "Is counted, and never needed", "item", "common/medal"),
    preset("Medal", "item medal", "Collecting them all wins", "item", "common/medal"),
    preset("Lantern", "item lantern", "A weapon that strikes in a line", "item", "common/lantern"),
    preset("Bellows", "item bellows", "A weapon with a short, wide blast", "item", "common/bellows"),
    preset("Riveter", "item riveter", "A weapon that fires rapidly", "item", "common/riveter"),
    preset(
      "Harpoon",
      "item harpoon",
      "A weapon that pierces shields, and all in line",
      "item",
      "common/harpoon",
    ),
    preset("Mortar", "item mortar", "A weapon whose shells burst", "item", "common/mortar"),
    preset("Rivets", "item ammo for=riveter", "Load the riveter", "item", "common/rivets"),
    preset("Harpoons", "item ammo for=harpoon", "Load the harpoon", "item", "common/harpoons"),
    preset("Shells", "item ammo for=mortar", "Load the mortar", "item", "common/shells"),
    preset("Own weapon", "weapon lantern", "With your pictures and numbers", "item", "common/lantern-hand"),
  ],
  Enemies: [
    preset("Patrol", "enemy patrol", "Walks its round, and chases what it sees", "enemy", "campus/warden"),
    preset("Hunter", "enemy hunter", "Hears shots, and opens doors", "enemy", "medina/smoke"),
    preset("Thrower", "enemy thrower", "Throws from afar", "enemy", "medina/sand"),
    preset("Rusher", "enemy rusher", "Weak and fast; use several", "enemy", "tide/skitter"),
    preset("Sniper", "enemy sniper", "Keeps its post, and shoots from afar", "enemy", "tide/heron"),
    preset("Flyer", "enemy flyer", "Crosses pits, circles and swoops", "enemy", "tide/gull"),
    preset("Shield", "enemy shield", "Blocks shots from the front", "enemy", "tide/crab"),
    preset("Splitter", "enemy splitter", "Splits in two when defeated", "enemy", "tide/jelly"),
    preset("Charger", "enemy charger", "Must be dodged; give it room", "enemy", "tide/diver"),
    preset("Boss", "enemy boss", "Large, and hard to defeat", "enemy", "medina/boss"),
    preset("Keeper", "enemy keeper", "A boss with a new attack in each phase", "enemy", "tide/keeper"),
    preset("Wanderer", "enemy wanderer", "Roams about, and its touch loses", "enemy", "common/wanderer"),
  ],
  "Things that happen": [
    ...EVENT_PRESETS,
    onFloor("Bridge", "floor tag=TAG from=-1", "Rises into place when something is wired to it"),
    onFloor("Relay", "relay tag=TAG", "Passes a tag on, later or once all its causes have fired"),
  ],
};

export function presetButton(one: Preset, onclick: () => unknown): HTMLButtonElement {
  const spec = { ...one.look, symbol: "" };
  const line = lineSaying(legendName("x"), one.meaning);
  const withMarks = (swatch: HTMLCanvasElement) => marked({ swatch, color: "" }, line).swatch;
  const plain = withMarks(paintSwatch(spec));
  loadSwatch(undefined, spec).then((swatch) => swatch && plain.replaceWith(withMarks(swatch)));
  return h("button", { type: "button", title: one.help, onclick }, plain, h("span", {}, one.label));
}

function withFreeTag(draft: Draft, { meaning, label }: Preset): string {
  const taken = new Set(tagsOf(draft).map((tag) => tag.toLowerCase()));
  const stem = label.toLowerCase();
  let tag = stem;
  for (let number = 2; taken.has(tag); number++) tag = `${stem}${number}`;
  return meaning.replaceAll("TAG", tag);
}

/** One that was made from this preset, and has been neither changed nor painted. */
function unusedBrush({ parsed }: Draft, { meaning }: Preset): string | undefined {
  const pattern = new RegExp(`^${meaning.replaceAll("TAG", "\\w+")}$`);
  const isPainted = (symbol: string) =>
    parsed.tiles.some((tile, index) => tile.symbol === symbol && parsed.cells.includes(index));
  return parsed.lines
    .filter((line) => line.reason === "map" && pattern.test(line.value))
    .map(symbolOf)
    .find((symbol) => !isPainted(symbol));
}

/** Makes its brush, or gives that meaning to an unknown symbol. Resolves with the symbol, unless it is called off. */
export async function usePreset(
  draft: Draft,
  one: Preset,
  onSymbol: (symbol: string) => void,
  unknown?: string,
): Promise<string | undefined> {
  let meaning = withFreeTag(draft, one);
  if (one.needs === "picture") {
    const kind = one.meaning;
    const words: [string, string][] = kind === "decor" ? [] : [["No picture of its own", ""]];
    const builtIn = kind === "floor" ? artForKind("door") : artForKind(kind);
    const options = {
      title: `A picture for the ${one.label.toLowerCase()}`,
      isForSound: false,
      folder: "",
      current: [],
      hint: kind,
      words,
      builtIn,
    };
    const pick = await pickArt(draft.map.project, options);
    if (pick === undefined) return undefined;
    meaning = withFields(
      legendName("x"),
      meaning,
      pictureFields(kind === "floor" ? "floor" : "picture", pick, kind),
    );
  }
  const symbol = unknown ?? (one.needs === "picture" ? undefined : unusedBrush(draft, one));
  if (!symbol) return addBrush(draft, meaning, one.label, onSymbol);
  onSymbol(symbol);
  if (unknown) await setMeaning(draft, unknown, meaning);
  return symbol;
}

/** Resolves with undefined if none is chosen. */
export function choosePreset(title: string): Promise<Preset | undefined> {
  return new Promise((resolve) => {
    const choose = (one: Preset) => {
      resolve(one);
      dialog.close();
    };
    const body = Object.entries(GROUPS).map(([name, presets]) => [
      h("h3", { class: "eyebrow" }, name),
      h(
        "div",
        { class: "presets" },
        presets.map((one) => presetButton(one, () => choose(one))),
      ),
    ]);
    const dialog = openDialog(title, body, { class: "wide" });
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

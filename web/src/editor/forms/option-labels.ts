// What the form for a brush calls each option, and where it shows it. The engine says which ones a kind has.

import type { ArtUse } from "../../art/built-in-art.ts";

type ByKind<Value> = Record<string, Value>;

export interface OptionLabel {
  label: string;
  help?: string;
  /** Other words for some kinds. */
  on?: ByKind<[label: string, help?: string]>;
  /** It is shown once one of these fields is set. */
  after?: string[];
  /** For a choice or a picture: what it means to have none. */
  none?: string;
  /** Labels for its choices, or for the words that may stand in place of a picture. */
  words?: Record<string, string>;
  art?: ArtUse[];
}

const PICTURES = ["picture", "floor", "ceiling", "held", "fire", "attack", "hurt", "defeat", "missile", "on"];
const TAGGED = ["tag"];
const SPECIAL_ATTACKS = { snipe: "With an aimed shot", charge: "By charging" };
const SURFACE: ArtUse[] = ["surface"];

/** The folds of the form, in their order, each with its options. */
export const SECTIONS: Record<string, Record<string, OptionLabel>> = {
  Behaviour: {
    name: { label: "Name", help: "What the game's messages call it" },
    lock: { label: "Lock", none: "None", help: "The key that opens it" },
    amount: { label: "Amount" },
    for: { label: "Loads", none: "Every weapon" },
    solid: { label: "Blocks the way" },
    facing: { label: "Faces", none: "As usual", words: { N: "North", E: "East", S: "South", W: "West" } },
    health: { label: "Health", help: "The damage that defeats it" },
    fights: {
      label: "Fights",
      none: "As usual",
      words: {
        melee: "Up close",
        missile: "By throwing",
        catch: "Its touch loses",
        never: "Never",
        ...SPECIAL_ATTACKS,
      },
    },
    damage: {
      label: "Damage",
      on: {
        weapon: ["Damage", "Of one shot. With 0, it is bare hands"],
        explosive: ["Damage", "At the middle of the blast"],
      },
    },
    rate: { label: "Attacks a second", on: { weapon: ["Shots a second"] } },
    speed: {
      label: "Speed",
      help: "In cells a second",
      on: { weapon: ["Missile speed", "In cells a second. Empty, a shot strikes at once"] },
    },
    range: { label: "Range", help: "In cells" },
    spread: { label: "Spread", help: "The width of its blast, in degrees" },
    pierces: { label: "Pierces", help: "Its shot passes shields, and strikes all in line" },
    burst: { label: "Bursts", help: "The radius in cells. It hurts you too" },
    knockback: { label: "Knocks back", help: "In cells" },
    ammo: { label: "Comes with rounds", help: "With a number here, it uses ammunition" },
    capacity: { label: "Holds rounds" },
    drop: { label: "Drops", none: "Nothing" },
    catches: { label: "Catches", help: "Once it gives chase, its touch loses" },
    moves: {
      label: "Moves",
      none: "As usual",
      words: {
        straight: "Straight at you",
        zigzag: "In a zigzag",
        circle: "Round you",
        hold: "Keeps its post",
      },
    },
    flies: { label: "Flies", help: "Over pits, ledges and low walls" },
    shielded: { label: "Has a shield", help: "It blocks shots from the front, and turns slowly" },
    splits: { label: "Splits into", help: "So many small ones, when it is defeated" },
    poise: { label: "Poise", help: "The least damage that interrupts it" },
    volley: { label: "Missiles in a throw" },
    phase2: {
      label: "In a second phase, fights",
      help: "This makes it a boss",
      none: "As usual",
      words: { ...SPECIAL_ATTACKS, none: "As before" },
    },
    phase3: {
      label: "In a third phase, fights",
      none: "As usual",
      words: { ...SPECIAL_ATTACKS, none: "As at first" },
    },
    hurts: { label: "Hurts", help: "The damage of each second on this floor" },
  },
  "What it sets off": {
    say: { label: "Says", help: "Each line is a page" },
    fires: { label: "Fires", help: "Whatever answers these tags changes. The Wire tool sets them too" },
    "phase-fires": {
      label: "Fires in its phases",
      help: "A tag for each of a boss's three phases, in order",
    },
    delay: { label: "Delay", help: "In seconds" },
    repeat: { label: "Works again and again" },
    checkpoint: { label: "Sets a checkpoint" },
    ends: { label: "Ends the level" },
    next: {
      label: "Leads to",
      none: "The usual next level",
      help: "Choose a secret level to make a secret exit",
    },
  },
  "What changes it": {
    tag: { label: "Answers", help: "It changes when one of these tags is fired" },
    hidden: { label: "Hidden until then", after: TAGGED },
    open: { label: "Starts open, and shuts", after: TAGGED },
    off: { label: "Its light or harm starts off", after: TAGGED },
    to: { label: "Moves to level", help: "Its floor goes there from its own level", after: TAGGED },
    from: { label: "Waits at level", help: "Its floor comes from there to its own level", after: TAGGED },
    needs: {
      label: "Needs",
      none: "Any one cause",
      words: { any: "", all: "All its causes" },
      after: TAGGED,
    },
    toggle: { label: "Changes back and forth", after: TAGGED },
    returns: { label: "Changes back after", help: "In seconds", after: TAGGED },
    reset: { label: "Changed back by", after: TAGGED },
  },
  Look: {
    on: { label: "Picture when on", none: "As usual", art: ["decal"] },
    held: { label: "In the hand", none: "Built-in", art: ["hand"] },
    fire: { label: "As it fires", none: "As in the hand", art: ["hand"] },
    place: { label: "Held at", none: "Where it fits" },
    attack: { label: "As it attacks", none: "As usual", art: ["sprite"] },
    hurt: { label: "As it is hit", none: "As usual", art: ["sprite"] },
    defeat: { label: "As it falls", none: "As usual", art: ["sprite", "missile"] },
    missile: { label: "Missile", none: "As usual", words: { default: "Built-in missile" }, art: ["missile"] },
    size: { label: "Size", help: "Its height in cells", on: { weapon: ["Size in the hand"] } },
    hanging: { label: "Hangs from the ceiling" },
    glow: { label: "Bright parts glow" },
    frames: {
      label: "Frames",
      help: "If the picture is a strip, how many it has side by side",
      after: ["picture", "floor", "ceiling"],
    },
    frame: {
      label: "Frame size",
      help: "Or the size of one frame in pixels, to cut a strip or a grid",
      after: PICTURES,
    },
    fps: { label: "Frames a second", after: PICTURES },
    sheet: { label: "Sprite sheet", help: "8 directions across, by 10 poses down", after: ["picture"] },
    clear: {
      label: "See-through",
      none: "As in the file",
      words: {
        auto: "The corners' colour",
        magenta: "Magenta",
        cyan: "Cyan",
        black: "Black",
        white: "White",
      },
      after: PICTURES,
    },
  },
  Sounds: {
    sound: { label: "Sound", none: "Built-in" },
    "attack-sound": { label: "Sound as it attacks", none: "Built-in" },
    "hurt-sound": { label: "Sound as it is hit", none: "Built-in" },
    "defeat-sound": { label: "Sound as it falls", none: "Built-in" },
  },
  Light: {
    light: { label: "Gives light" },
    radius: { label: "Reach", help: "In cells", after: ["light"] },
    flicker: { label: "Flickers", after: ["light"] },
  },
  "Floor and ceiling": {
    floor: { label: "Floor", none: "As usual", art: SURFACE },
    ceiling: { label: "Ceiling", none: "As usual", words: { sky: "Open sky" }, art: SURFACE },
    gloss: { label: "Glossy floor", help: "In a level with lights, it mirrors the walls" },
  },
  Heights: {
    level: { label: "Level", help: "How high its floor is, in cells" },
    roof: { label: "Roof", help: "How high its ceiling is, from level 0" },
    height: { label: "Top", help: "Of a wall or a building under open sky, from level 0" },
    side: { label: "Sides", none: "As usual", art: SURFACE },
    upper: { label: "Upper storeys", none: "As usual", art: SURFACE },
    crown: { label: "Last storey", none: "As usual", art: ["surface", "facade"] },
  },
};

/** The options that come first, unfolded. */
export const COMMON: ByKind<string> = {
  door: "lock",
  floor: "floor ceiling",
  light: "radius flicker",
  exit: "next",
  decor: "size solid",
  key: "name",
  item: "name amount for",
  enemy: "name health damage speed fights drop",
  weapon: "held name damage rate ammo",
  start: "facing",
  spawn: "facing",
  switch: "on fires repeat",
  trigger: "fires say checkpoint repeat",
  target: "fires repeat",
  explosive: "damage range",
  sign: "say",
  character: "name say",
  relay: "tag fires delay needs",
  arrival: "tag facing",
};

/** Which built-in pictures each kind is offered. The others are sprites. */
const MAIN_ART: ByKind<ArtUse[]> = {
  wall: ["surface", "facade"],
  secret: ["surface", "facade"],
  door: ["surface"],
  grate: ["pane"],
  window: ["pane"],
  switch: ["decal", "surface"],
  sign: ["decal", "surface"],
  enemy: ["sheet", "sprite"],
  character: ["sheet", "sprite"],
};

export const artForKind = (kind: string): ArtUse[] => MAIN_ART[kind] ?? ["sprite"];

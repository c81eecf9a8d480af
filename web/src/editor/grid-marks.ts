// What a legend line says that its picture does not show: locks, triggers, what is hidden, where a floor goes.

import type { HeaderLine } from "#api";
import { context2d } from "../art/pictures.ts";
import { h } from "../ui/dom.ts";
import type { TileStyle } from "./brushes/styles.ts";
import { fieldOf } from "./lines.ts";

/** Drawn on a square of 24 units, like the icons. */
interface Mark {
  color: string;
  /** For the status line. */
  words?: string;
  fill?: string;
  stroke?: string;
  dashed?: string;
  text?: string;
  /** Quarter turns clockwise. */
  turns?: number;
  /** The picture shows only faintly. */
  dims?: boolean;
  /** It also gives the colour of a cell that is too small for its swatch. */
  tints?: boolean;
}

const UNITS = 24;
const CASING = "#090b16";
const FRAME = "M2 2h20v20H2z";
const KEY_COLORS: Record<string, string> = {
  red: "#ff4d4d",
  green: "#3ddc6a",
  blue: "#4d9dff",
  yellow: "#ffe14d",
};
const [CAUSE, RELAY, ARRIVAL, MOVES] = ["#ffb840", "#ff9de2", "#b58cf0", "#62dcea"];
const PADLOCK = "M7 11h10v8H7z";
const SHACKLE = "M9 11V8.5a3 3 0 016 0V11";
const RING = "M12 2a10 10 0 100 20 10 10 0 000-20";
const FACING = "M12 .5l3 3.5H9z";

/** What a relay does, by the option that says so. */
const RELAYS: [option: string, words: string, stroke: string][] = [
  ["ends", "ends the level", "M4 12h10M10 8l4 4-4 4M14 5h5v14h-5"],
  ["next", "ends the level", "M4 12h10M10 8l4 4-4 4M14 5h5v14h-5"],
  ["checkpoint", "checkpoint", "M7 20V4l11 4.5L7 13"],
  ["say", "message", "M5 6h14v9h-7l-4 4v-4H5z"],
  ["sound", "sound", "M5 10h3l4-4v12l-4-4H5zM16 8q3 4 0 8"],
];

function marksOf(line: HeaderLine | undefined): Mark[] {
  const field = (name: string) => fieldOf(line, name)?.toLowerCase();
  const has = (name: string) => field(name) !== undefined;
  const [kind, lock, to, from] = ["kind", "lock", "to", "from"].map(field);
  const key = kind === "key" ? (field("variant") ?? "red") : "";
  const facing = "nesw".indexOf(
    field("facing") ?? (kind === "enemy" && line?.reason !== "default" ? "s" : "?"),
  );
  const [, does, sign = "M12 5l7 7-7 7-7-7z"] = RELAYS.find(([option]) => has(option)) ?? [];
  const marks: (Mark | false)[] = [
    has("hidden") && { color: "#f2efe6", words: "hidden", dims: true, dashed: FRAME },
    has("open") && { color: "#f2efe6", words: "starts open", dims: true },
    has("off") && { color: "#f2efe6", words: "starts off", dims: true, stroke: "M7 17L17 7" },
    has("hurts") && { color: "#ff6b66", words: "hurts", tints: true, stroke: "M3 16l3-7 4 7 3-7 4 7 3-7" },
    (has("to") || has("from")) && {
      color: MOVES,
      words: `moves${from ? ` from level ${from}` : ""}${to ? ` to level ${to}` : ""}`,
      tints: true,
      stroke: "M2 6V2h4M18 2h4v4",
      text: `${from ?? ""}→${to ?? ""}`,
    },
    kind === "trigger" && { color: CAUSE, tints: true, dashed: "M4 4h16v16H4z" },
    kind === "trigger" && does === "checkpoint" && { color: CAUSE, words: does, stroke: sign },
    kind === "switch" && { color: CAUSE, tints: true, stroke: FRAME },
    kind === "relay" && { color: RELAY, words: does, tints: true, stroke: sign },
    kind === "arrival" && { color: ARRIVAL, tints: true, stroke: "M12 5a7 7 0 100 14 7 7 0 000-14M12 12v.1" },
    kind === "spawn" && { color: ARRIVAL, tints: true, dashed: "M12 5a7 7 0 100 14 7 7 0 000-14" },
    kind === "enemy" &&
      has("tag") &&
      !has("hidden") && { color: MOVES, words: "asleep", stroke: "M16 2h6l-6 6h6" },
    key in KEY_COLORS && { color: KEY_COLORS[key], tints: true, stroke: RING },
    lock !== undefined &&
      lock in KEY_COLORS && { color: KEY_COLORS[lock], tints: true, stroke: FRAME + SHACKLE, fill: PADLOCK },
    facing >= 0 &&
      kind !== "start" && {
        color: kind === "arrival" || kind === "spawn" ? ARRIVAL : "#ff6b66",
        fill: FACING,
        turns: facing,
      },
  ];
  return marks.filter((mark) => mark !== false);
}

/** Each has a dark casing, which keeps it clear on any picture. */
function paintMark(
  context: CanvasRenderingContext2D,
  { color, fill, stroke, dashed, text, turns = 0 }: Mark,
) {
  context.save();
  context.translate(UNITS / 2, UNITS / 2);
  context.rotate((turns * Math.PI) / 2);
  context.translate(-UNITS / 2, -UNITS / 2);
  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", fillStyle: color });
  context.font = "700 9.5px system-ui, sans-serif";
  if (dashed) context.setLineDash([2, 3.35]);
  for (const [strokeStyle, lineWidth] of [
    [CASING, 3.6],
    [color, 1.8],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.stroke(new Path2D(stroke ?? dashed));
    if (strokeStyle !== CASING) break;
    context.lineWidth = 2;
    context.stroke(new Path2D(fill));
    context.strokeText(text ?? "", UNITS / 2, UNITS - 1, UNITS - 2);
  }
  context.fill(new Path2D(fill));
  context.fillText(text ?? "", UNITS / 2, UNITS - 1, UNITS - 2);
  context.restore();
}

const made = new WeakMap<HTMLCanvasElement, Map<string, TileStyle>>();

/** The style with the marks of its legend line. */
export function marked(style: TileStyle, line: HeaderLine | undefined): TileStyle {
  const marks = marksOf(line);
  if (marks.length === 0) return style;
  const variants = made.get(style.swatch) ?? new Map<string, TileStyle>();
  made.set(style.swatch, variants);
  const key = JSON.stringify(marks);
  const known = variants.get(key);
  if (known) return known;
  const { width, height } = style.swatch;
  const swatch = h("canvas", { width, height });
  const context = context2d(swatch);
  context.drawImage(style.swatch, 0, 0);
  context.scale(width / UNITS, height / UNITS);
  context.fillStyle = "#20263f99";
  if (marks.some(({ dims }) => dims)) context.fillRect(0, 0, UNITS, UNITS);
  for (const mark of marks) paintMark(context, mark);
  const result = { swatch, color: marks.filter(({ tints }) => tints).at(-1)?.color ?? style.color };
  variants.set(key, result);
  return result;
}

export const describeMarks = (line: HeaderLine | undefined) =>
  marksOf(line).flatMap(({ words }) => words ?? []);

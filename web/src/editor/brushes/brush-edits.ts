// Makes, changes and deletes brushes, in the map or in its game.cubcast.

import { LIMIT_BRUSHES, type MapSource } from "#api";
import type { Pick } from "../../art/picker.ts";
import { UserError } from "../../base/errors.ts";
import { count, some } from "../../base/words.ts";
import { engine } from "../../engine/instance.ts";
import { ask } from "../../ui/dialog.ts";
import { showToast } from "../../ui/notices.ts";
import type { Draft } from "../draft.ts";
import { artForKind } from "../forms/option-labels.ts";
import { type Fields, fieldOf, gameFileOf, isOfGame, legendName, lineOf, withFields } from "../lines.ts";
import { Edits, type Header, readEach, readHeader } from "../project/edits.ts";
import { isDefinedInAnyLevel, levelPaths, levelTitle } from "../project/outlines.ts";
import { brushLabel } from "./labels.ts";

const letters = (first: string, length: number) =>
  String.fromCodePoint(...Array.from({ length }, (_, index) => first.charCodeAt(0) + index));

/** Past the keyboard's own come letters that most monospaced fonts have. */
const SYMBOLS = `abcdefghijklmnopqrstuvwxyz3456789ABHIJKLMOQTUVXYZ+*=%&@$!?~^<>${letters("à", 23)}${letters("À", 23)}${letters("Ā", 100)}`;

/** What the palette offers before the map has such a cell. */
const USUAL_MEANINGS: Record<string, string> = { D: "door", P: "enemy wanderer", G: "item medal" };

export const meaningOf = (draft: Draft, symbol: string) =>
  lineOf(draft, legendName(symbol))?.value ?? USUAL_MEANINGS[symbol] ?? "";

/** The file that has a brush's line, or that would get it. */
export const fileOfBrush = (draft: Draft, symbol: string) =>
  isOfGame(lineOf(draft, legendName(symbol))) ? gameFileOf(draft) : draft.map.path;

/** At best the first letter of `hint`. One that no other level has either can later hold in all of them. */
function freeSymbol(draft: Draft, hint: string): string {
  const { tiles, legend } = draft.parsed;
  const taken = new Set([...tiles, ...legend].map(({ symbol }) => symbol));
  const free = [...hint.slice(0, 1), ...SYMBOLS].filter((one) => SYMBOLS.includes(one) && !taken.has(one));
  if (legend.length >= LIMIT_BRUSHES || free.length === 0)
    throw new UserError(`A level has at most ${LIMIT_BRUSHES} brushes. Delete one first.`);
  return free.find((one) => !isDefinedInAnyLevel(draft, legendName(one))) ?? free[0];
}

export async function setMeaning(draft: Draft, symbol: string, meaning: string): Promise<void> {
  const edits = new Edits(draft);
  const path = fileOfBrush(draft, symbol);
  // Rows that start with a symbol that meant nothing may need a `MAP` line too.
  await edits.rewrite(path, (text) => {
    const defined = draft.parsed.unknown.includes(symbol) && engine.api.defineSymbol(text, symbol, meaning);
    return defined && defined.length > 0 ? defined : text;
  });
  await edits.setLine(path, legendName(symbol), meaning);
  await edits.apply();
}

/** Gives the new brush's symbol. `onSymbol` gets it at once, while the brush's pictures are yet to load. */
export async function addBrush(
  draft: Draft,
  meaning: string,
  hint = meaning,
  onSymbol?: (symbol: string) => void,
): Promise<string> {
  const symbol = freeSymbol(draft, hint.toLowerCase());
  onSymbol?.(symbol);
  await setMeaning(draft, symbol, meaning);
  return symbol;
}

/** The fields that a choice in the picker sets. `clear` is the line's colour key so far. */
export function pictureFields(field: string, pick: Pick, kind: string, clear?: string): Fields {
  const isMain = field === "picture" || (field === "floor" && kind === "floor");
  const frames = isMain ? "frames" : `${field}.frames`;
  const uncut: Fields = isMain ? { frames: null, frame: null, sheet: null } : { [frames]: null };
  if (typeof pick === "string") return { ...uncut, [field]: pick || null };
  const { name, layout } = pick;
  const isSprite = field === "picture" && artForKind(kind).some((use) => use === "sprite" || use === "pane");
  return {
    [field]: name,
    ...uncut,
    ...(layout?.sheet ? { sheet: "" } : layout && layout.frames > 1 && { [frames]: `${layout.frames}` }),
    ...(isSprite && !layout && !clear && { clear: "auto" }),
  };
}

/** A meaning as another kind, with the options that still apply and any picture that still suits. */
export function withKind(name: string, meaning: string, kind: string, variant?: string): string {
  const fields = new Map(engine.api.lineFields(name, meaning).map((field) => [field.name, field.value]));
  const oldKind = fields.get("kind")?.toLowerCase() ?? "";
  const { takes, choices = [] } = engine.api.legendKinds().find((each) => each.name === kind) ?? {};
  const word = variant ?? (kind === oldKind ? fields.get("variant") : choices[0]) ?? null;
  const options = engine.api.kindOptions(`${kind} ${word ?? ""}`).map((option) => option.name);
  const suits =
    takes?.includes("PICTURE") &&
    artForKind(kind).some((use) => artForKind(oldKind).includes(use)) &&
    (!fields.has("sheet") || options.includes("sheet"));
  const lost = suits || !fields.has("picture") ? [] : ["picture", "frames", "frame", "sheet", "clear"];
  const isKept = (field: string) =>
    ["kind", "picture", ...options].includes(field.split(".")[0]) && !lost.includes(field);
  const dropped = [...fields.keys()].filter((field) => !isKept(field)).map((field) => [field, null]);
  return withFields(name, withFields(name, meaning, { ...Object.fromEntries(dropped), kind }), {
    variant: word,
  });
}

interface LevelUse extends Header {
  /** How many of its cells have the symbol. */
  cells: number;
}

function levelUses(draft: Draft, paths: string[], symbol: string): Promise<LevelUse[]> {
  return readEach(draft.map.project, paths, (source: MapSource) => {
    const { tiles, cells } = engine.api.mapContents(source);
    const isIt = tiles.map((tile) => tile.symbol === symbol);
    return { ...readHeader(source), cells: cells.reduce((sum, tile) => sum + Number(isIt[tile]), 0) };
  });
}

const allLevels = (draft: Draft) => [...new Set([draft.map.path, ...levelPaths(draft)])];

/** Moves a brush's line to the game.cubcast, or from there to each level that needs it. */
export async function setScope(draft: Draft, symbol: string, isForAll: boolean): Promise<void> {
  const [name, meaning] = [legendName(symbol), meaningOf(draft, symbol)];
  const edits = new Edits(draft);
  const differing: string[] = [];
  await edits.setLine(gameFileOf(draft), name, isForAll ? meaning : "");
  for (const { path, lines, cells } of await levelUses(draft, allLevels(draft), symbol)) {
    const own = lines.get(name)?.value;
    if (isForAll && own === meaning) await edits.setLine(path, name, "");
    else if (isForAll && own) differing.push(levelTitle(draft, path));
    else if (!isForAll && !own && (cells > 0 || path === draft.map.path))
      await edits.setLine(path, name, meaning);
  }
  await edits.apply();
  if (differing.length > 0)
    showToast(`“${symbol}” is another brush in ${some(differing)}, and stays so there.`);
}

/** What drops it, loads it or starts with it in hand no longer does. */
async function forgetSymbol(edits: Edits, { path, lines }: Header, symbol: string): Promise<void> {
  for (const line of lines.values()) {
    const links = ["drop", "for"].filter((field) => fieldOf(line, field) === symbol);
    if (line.name === "WEAPON" && line.words.includes(symbol))
      await edits.setLine(path, line.name, line.words.filter((word) => word !== symbol).join(" "));
    else if (links.length > 0)
      await edits.setLine(path, line.name, withFields(line.name, line.value, { [links[0]]: null }));
  }
}

/** Its cells become plain floor or wall. Resolves with false if the user calls it off. */
export async function deleteBrush(draft: Draft, symbol: string): Promise<boolean> {
  const { project } = draft.map;
  const name = legendName(symbol);
  const line = lineOf(draft, name);
  const label = line ? brushLabel(line) : symbol;
  const owner = fileOfBrush(draft, symbol);
  const isForAll = owner !== draft.map.path;
  const all = await levelUses(draft, isForAll ? allLevels(draft) : [owner], symbol);
  const levels = all.filter(({ lines }) => !isForAll || !lines.has(name));
  const cells = levels.reduce((sum, level) => sum + level.cells, 0);
  const where = isForAll ? ` in ${count(levels.filter((level) => level.cells > 0).length, "level")}` : "";
  const warning = `It is on ${count(cells, "cell")}${where}. Plain floor or wall takes its place.`;
  if (cells > 0 && (await ask(`Delete the brush “${label}”?`, warning, ["Delete", "Cancel"])) !== "Delete")
    return false;
  const edits = new Edits(draft);
  const painted = levels.filter((level) => level.cells > 0).map(({ path }) => path);
  await readEach(project, painted, (source) =>
    edits.write(source.path, engine.api.eraseSymbol(source, symbol)),
  );
  const game = isForAll ? await readEach(project, [owner], readHeader) : [];
  for (const header of [...levels, ...game]) await forgetSymbol(edits, header, symbol);
  await edits.setLine(owner, name, "");
  await edits.applyWithUndo(`Deleted the brush “${label}”.`);
  return true;
}

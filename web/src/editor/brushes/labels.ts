// What brushes and their kinds are called.

import type { HeaderLine } from "#api";
import { baseName } from "../../base/paths.ts";
import { capitalised } from "../../base/words.ts";
import { fieldOf, filesOf, legendName } from "../lines.ts";

const KIND_LABELS: Record<string, string> = { decor: "Decoration", secret: "Secret wall" };

export const symbolOf = ({ name }: HeaderLine) => name.slice(legendName("").length);
export const kindLabel = (kind: string) => KIND_LABELS[kind] ?? capitalised(kind);

/** What tells a floor that does something from a plain one. */
function floorRoleOf(line: HeaderLine): string | undefined {
  const has = (name: string) => fieldOf(line, name) !== undefined;
  const kind = fieldOf(line, "kind")?.toLowerCase();
  if (kind !== "floor" && kind !== "trigger") return undefined;
  if (has("to") || has("from")) return has("to") ? "Lift" : "Bridge";
  if (has("hurts")) return "Hurting floor";
  return kind === "floor" ? undefined : has("checkpoint") ? "Checkpoint" : "Trigger";
}

/** "enemy hunter" gives "Hunter", "key red" "Red key", and "wall textures/old-brick.xpm" "Old brick". */
export function brushLabel(line: HeaderLine): string {
  const kind = fieldOf(line, "kind")?.toLowerCase() ?? "";
  const variant = kind === "light" ? undefined : (fieldOf(line, "variant") ?? fieldOf(line, "lock"));
  const [picture] = filesOf(line, kind === "floor" ? "floor" : "picture");
  const own = fieldOf(line, "name") ?? floorRoleOf(line);
  if (own) return capitalised(own);
  if (variant && kind !== "weapon")
    return capitalised(kind === "enemy" || kind === "item" ? variant : `${variant} ${kind}`);
  if (!picture || !["wall", "floor", "decor", "exit"].includes(kind)) return kindLabel(kind);
  return capitalised(
    baseName(picture.path)
      .replace(/\.[^.]*$/, "")
      .replace(/[-_]+/g, " "),
  );
}

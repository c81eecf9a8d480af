// Makes what package.ts reads, for the built-in game and for a published one.

import { type Bytes, joinBytes } from "../base/bytes.ts";
import type { Member } from "./package.ts";
import { encodeRuns } from "./row-runs.ts";

/** The content is yet to be gzipped. */
export function joinMembers(files: [path: string, bytes: Bytes][]): { members: Member[]; content: Bytes } {
  const parts = files.map(([path, bytes]) => (/\.xpm$/i.test(path) && encodeRuns(bytes)) || bytes);
  const members = files.map(([path, bytes], index): Member => [path, bytes.length, parts[index].length]);
  return { members, content: joinBytes(parts) };
}

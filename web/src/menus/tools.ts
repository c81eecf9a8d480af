// What the menus need of the page round them, and what that page may add to them. A published game adds nothing.

import type { RunSummary } from "#api";
import type { Session } from "../shell/session.ts";
import type { Shell } from "../shell/shell.ts";
import type { Child, Choice } from "../ui/dom.ts";

export type MenuShell = Pick<Shell, "play" | "resume" | "home" | "showSettings">;

export interface MenuTools {
  pause?(session: Session, run: RunSummary): { above: Child; buttons: Child; below: Child };
  /** `sequel` is what to do next where no level follows. */
  result?(session: Session, run: RunSummary): { remark?: string; sequel?: Choice; choices: Choice[] };
}

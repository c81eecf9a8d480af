// The form for a brush.

import { showDefine } from "../define.ts";
import type { Draft } from "../draft.ts";

export function showBrushForm(draft: Draft, symbol: string): void {
  showDefine(draft, symbol, () => {});
}

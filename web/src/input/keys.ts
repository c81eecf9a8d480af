// Physical keys, and what is printed on them on this keyboard.

const NAMED: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift",
};

const printed = new Map<string, string>();

// Chromium tells the whole layout. Elsewhere each key's label is learnt when it is first pressed.
const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
keyboard?.getLayoutMap?.().then(
  (layout) => {
    for (const [code, label] of layout) if (!printed.has(code)) printed.set(code, label);
  },
  () => {}, // refused in a frame from another origin
);
addEventListener(
  "keydown",
  ({ code, key, shiftKey, altKey }) => {
    if (key?.trim().length === 1 && !shiftKey && !altKey && !code.startsWith("Numpad"))
      printed.set(code, key);
  },
  true,
);

/** For a `KeyboardEvent.code`: "KeyW" is "Z" on AZERTY. */
export function keyLabel(code: string): string {
  const spelled = code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
  return NAMED[code] ?? printed.get(code)?.toUpperCase() ?? spelled;
}

// Numbers and words as people read them.

/** `1:05`, or `1:05.27` with two decimals. */
export function clock(seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const whole = Math.round(seconds * scale) / scale;
  const rest = (whole % 60).toFixed(decimals);
  return `${Math.floor(whole / 60)}:${whole % 60 < 10 ? "0" : ""}${rest}`;
}

export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** `a, b, c and 4 more` */
export function some(names: string[], limit = 4): string {
  const more = names.length > limit ? ` and ${names.length - limit} more` : "";
  return names.slice(0, limit).join(", ") + more;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

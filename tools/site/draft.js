// Makes a coarse copy of a built-in XPM by keeping every nth pixel, so that it has the same few colours.

/** A sheet is by far the largest picture of a level, and is mostly seen from afar. */
const SHEET_HEIGHT = 1024;

export function draftOf(xpm) {
  const strings = [...xpm.toString("latin1").matchAll(/^"(.*)"/gm)].map(([, text]) => text);
  const [width, height, colors, digits] = strings[0].split(" ").map(Number);
  const step = height > SHEET_HEIGHT ? 4 : 2;
  const pixel = new RegExp(`(.{${digits}}).{${digits * (step - 1)}}`, "g");
  const rows = strings.slice(1 + colors).flatMap((row, y) => (y % step ? [] : row.replace(pixel, "$1")));
  const lines = [
    `${width / step} ${height / step} ${colors} ${digits}`,
    ...strings.slice(1, 1 + colors),
    ...rows,
  ];
  const body = lines.map((line) => `"${line}"`).join(",\n");
  return Buffer.from(`/* XPM */\nstatic char *picture[] = {\n${body}\n};\n`, "latin1");
}

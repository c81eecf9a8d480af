// Makes a coarse copy of a built-in XPM. A block of pixels becomes the one among them that is nearest to their
// mean, so the copy has the same few colours and less noise than every nth pixel would.

/** A sheet is by far the largest picture of a level, and is seen from afar as the level begins. */
const SHEET_HEIGHT = 1024;

/** `block` has the characters of its pixels, and `colors` the channels of each character that is opaque. */
function typicalOf(block, colors) {
  const opaque = block.filter((pixel) => colors.has(pixel));
  if (2 * opaque.length < block.length) return block.find((pixel) => !colors.has(pixel));
  const mean = [0, 1, 2].map(
    (i) => opaque.reduce((sum, pixel) => sum + colors.get(pixel)[i], 0) / opaque.length,
  );
  const distance = (pixel) =>
    colors.get(pixel).reduce((sum, channel, i) => sum + (channel - mean[i]) ** 2, 0);
  return [...new Set(opaque)].reduce((best, pixel) => (distance(pixel) < distance(best) ? pixel : best));
}

export function draftOf(xpm) {
  const strings = [...xpm.toString("latin1").matchAll(/^"(.*)"/gm)].map(([, text]) => text);
  const [fullWidth, fullHeight, count] = strings[0].split(" ").map(Number);
  const [palette, rows] = [strings.slice(1, 1 + count), strings.slice(1 + count)];
  const colors = new Map(
    palette
      .filter((line) => line[4] === "#")
      .map((line) => [line[0], [...Buffer.from(line.slice(5), "hex")]]),
  );
  const step = fullHeight > SHEET_HEIGHT ? 8 : 4;
  const [width, height] = [Math.floor(fullWidth / step), Math.floor(fullHeight / step)];
  const coarse = Array.from({ length: height }, (_, y) => {
    const band = rows.slice(y * step, (y + 1) * step);
    const blockAt = (x) => [...band.map((row) => row.slice(x * step, (x + 1) * step)).join("")];
    return Array.from({ length: width }, (_, x) => typicalOf(blockAt(x), colors)).join("");
  });
  const used = new Set(coarse.join(""));
  const kept = palette.filter((line) => used.has(line[0]));
  const body = [`${width} ${height} ${kept.length} 1`, ...kept, ...coarse].map((line) => `"${line}"`);
  return Buffer.from(`/* XPM */\nstatic char *picture[] = {\n${body.join(",\n")}\n};\n`, "latin1");
}

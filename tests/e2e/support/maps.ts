// Small maps and textures for tests.

export type Files = Record<string, string | Uint8Array>;

export const ROOM = ["1111111", "1000001", "1000001", "100N001", "1000001", "1000001", "1111111"];

/** A map that names the four textures of `TEXTURES`. `more` are further header lines. */
export function cub(rows: string[] = ROOM, ...more: string[]): string {
  const header = ["NO ./north.xpm", "SO ./south.xpm", "WE ./west.xpm", "EA ./east.xpm"];
  return [...header, "F 60,60,60", "C 20,30,90", ...more, "", ...rows, ""].join("\n");
}

/** A texture of one colour, such as `#ff0000`. */
export function xpm(color: string): string {
  return `/* XPM */\nstatic char *t[] = {\n"2 2 1 1",\n"a c ${color}",\n"aa",\n"aa"\n};\n`;
}

/** Red to the north, green to the south, blue to the west and yellow to the east. */
export const TEXTURES: Files = {
  "north.xpm": xpm("#ff0000"),
  "south.xpm": xpm("#00ff00"),
  "west.xpm": xpm("#0000ff"),
  "east.xpm": xpm("#ffff00"),
};

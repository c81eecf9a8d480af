// Small maps and textures for tests.

import { crc32, deflateSync } from "node:zlib";

export type Files = Record<string, string | Uint8Array>;

export const ROOM = ["1111111", "1000001", "1000001", "100N001", "1000001", "1000001", "1111111"];

/** Open at line 10, column 7 of its file. */
export const LEAKY = ROOM.with(2, "1000000");
/** Walking forward wins. */
export const TO_THE_MEDAL = ["111", "1G1", "101", "1N1", "111"];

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

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A square of one colour, given as red, green and blue. It is not compressed, so a large one is a large file. */
export function png(color: number[], side = 2): Buffer {
  const header = Buffer.from([0, 0, side >> 8, side, 0, 0, side >> 8, side, 8, 2, 0, 0, 0]);
  const row = Buffer.concat([Buffer.of(0), Buffer.alloc(3 * side, Buffer.from(color))]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", header),
    pngChunk("IDAT", deflateSync(Buffer.alloc(row.length * side, row), { level: 0 })),
    pngChunk("IEND", Buffer.alloc(0)),
  ]);
}

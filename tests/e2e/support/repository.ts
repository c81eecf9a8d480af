// A student's repository, whose sources alone say what its symbols mean.

import { cub, type Files, TEXTURES, xpm } from "./maps.ts";

export const ORANGE = [255, 128, 0];
export const PURPLE = [128, 0, 255];
/** In every source, and so in nothing that the page keeps or shares. */
export const SECRET = "private remark";

/** The door is straight ahead, and behind the player is a symbol that nothing explains. */
export const HALL = ["1111111", "10000c1", "1112111", "1000001", "100N001", "1QQ0001", "1000001", "1111111"];

/** A blob of one colour on a background of another, or of none. */
export function sprite(color: string, background = "None"): string {
  const rows = Array.from({ length: 16 }, (_, y) =>
    y < 2 || y > 13 ? ".".repeat(16) : `..${"a".repeat(12)}..`,
  );
  const lines = ["16 16 2 1", `a c ${color}`, `. c ${background}`, ...rows];
  return `/* XPM */\nstatic char *t[] = {\n${lines.map((line) => `"${line}"`).join(",\n")}\n};\n`;
}

export const header = (door = "./art/gate_a.xpm") =>
  `// ${SECRET}\n#define DOOR '2'\n#define COIN 'c'\n#define DOOR_TEXTURE "${door}"\n`;

export const REPOSITORY: Files = {
  Makefile: `# ${SECRET}\nall:\n`,
  "inc/cub3d.h": header(),
  "src/art.c": `/* ${SECRET} */\nvoid load_coin(t_game *game, int i) {\n\tsprintf(game->coin_path, "./art/coin_%d.xpm", i);\n}\n`,
  "maps/a.cub": cub(),
  "maps/game_bonus.cub": cub(HALL),
  "maps/typo.cub": cub().replace("60,60,60", "60,60"),
  "maps/invalid/no_start.cub": cub(["111", "101", "111"]),
  "maps/invalid/stray.cub": cub(["1111", "1NZ1", "1111"]),
  "art/gate_a.xpm": xpm("#ff8000"),
  "art/gate_b.xpm": xpm("#8000ff"),
  "art/coin_1.xpm": sprite("#ffff00"),
  "art/coin_2.xpm": sprite("#808000"),
  "art/plant.xpm": sprite("#00ffff", "#ff00ff"),
  ...TEXTURES,
};

/** In a folder named `repo`. */
export const inFolder = (files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`repo/${path}`, content]));

#include "tester/picture/room.h"

#include "tester/picture/test_card.h"

enum { ROOM_SIDE = 11, ROOM_MIDDLE = ROOM_SIDE / 2 };

const char *const COMPASS_WORDS[COMPASS_POINTS] = {"north", "east", "south", "west"};

static bool room_has_wall(Room room, Cell cell) {
    Cell way = cell_toward((Cell){0, 0}, room.facing);
    Vec2 offset = {(float)(cell.x - ROOM_MIDDLE), (float)(cell.y - ROOM_MIDDLE)};
    Vec2 seen = vec_relative(offset, (Vec2){(float)way.x, (float)way.y});
    if (fabsf(seen.x) > FAR_DISTANCE || fabsf(seen.y) > FAR_DISTANCE) return true;
    return room.kind == ROOM_CLOSE ? seen.y > 0 : seen.y > NEAR_DISTANCE && seen.x < EDGE_ASIDE;
}

const char *room_text(Room room, const char *const textures[COMPASS_POINTS], Arena *arena) {
    char grid[ROOM_SIDE][ROOM_SIDE + 1];
    for (int y = 0; y < ROOM_SIDE; y++) {
        for (int x = 0; x < ROOM_SIDE; x++) grid[y][x] = room_has_wall(room, (Cell){x, y}) ? '1' : '0';
        grid[y][ROOM_SIDE] = '\n';
    }
    grid[ROOM_MIDDLE][ROOM_MIDDLE] = WALL_KEYS[room.facing][0];
    Color floor = label_color(LABEL_FLOOR), ceiling = label_color(LABEL_CEILING);
    return arena_printf(arena, "NO %s\nSO %s\nWE %s\nEA %s\n\nF %d,%d,%d\nC %d,%d,%d\n\n%.*s",
                        textures[NORTH], textures[SOUTH], textures[WEST], textures[EAST], color_red(floor),
                        color_green(floor), color_blue(floor), color_red(ceiling), color_green(ceiling),
                        color_blue(ceiling), (int)sizeof grid, (const char *)grid);
}

#include "edit/plain.h"

#include <string.h>

// Doors and secret walls become floor, so that all that could be reached still can.
static bool becomes_wall(const Tile *tile) {
    return tile->kind == TILE_WALL || tile->kind == TILE_GRATE || tile->kind == TILE_WINDOW;
}

static char plain_symbol(const Map *map, Cell cell) {
    if (map_is_outside(map, cell)) return ' ';
    if (cell_equal(cell, map->start)) return "NESW"[map->facing];
    bool wall = becomes_wall(map_tile(map, cell));
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        wall |= map_is_outside(map, cell_toward(cell, way));
    return wall ? '1' : '0';
}

static void write_color(char key, Color color, FILE *out) {
    fprintf(out, "%c %d,%d,%d\n", key, color_red(color), color_green(color), color_blue(color));
}

void plain_write(const Map *map, const char *const walls[COMPASS_POINTS], FILE *out) {
    fprintf(out, "NO %s\nSO %s\nWE %s\nEA %s\n\n", walls[NORTH], walls[SOUTH], walls[WEST], walls[EAST]);
    write_color('F', map->floor, out);
    write_color('C', map->ceiling, out);
    fputc('\n', out);
    for (int y = 0; y < map->height; y++) {
        int width = map->width;
        while (width > 0 && map_is_outside(map, (Cell){width - 1, y})) width--;
        for (int x = 0; x < width; x++) fputc(plain_symbol(map, (Cell){x, y}), out);
        fputc('\n', out);
    }
}

PlainLosses plain_losses(const LoadedMap *loaded) {
    const Map *map = &loaded->map;
    PlainLosses losses = {.heights = map->heights};
    for (int key = HEADER_MAIN_KEYS; key < HEADER_KEYS; key++)
        if (key == HEADER_DEF ? loaded->source.legend_count : loaded->source.keys[key].number)
            losses.keys[losses.key_count++] = word_name(HEADER_WORDS, key);

    bool used[MAP_TILE_LIMIT] = {false};
    for (int i = 0; i < map->width * map->height; i++) used[map->cells[i]] = true;
    for (int i = 1; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        if (!used[i] || (strchr("01NSEW ", tile->symbol[0]) && tile->kind <= TILE_WALL)) continue;
        if (becomes_wall(tile))
            losses.walls[losses.wall_count++] = tile->symbol;
        else
            losses.floors[losses.floor_count++] = tile->symbol;
    }
    return losses;
}

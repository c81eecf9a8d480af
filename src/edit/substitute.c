#include "edit/substitute.h"

#include "edit/header.h"

#include <stdlib.h>
#include <string.h>

static const char *const WALLS[COMPASS_POINTS] = {"textures/plain/brick.xpm", "textures/plain/sandstone.xpm",
                                                  "textures/plain/stone.xpm", "textures/plain/planks.xpm"};

// A legend line without a picture takes the built-in one of its kind.
static const char *substitute_for_tile(const Tile *tile, int index) {
    switch (tile->kind) {
    case TILE_WALL:
    case TILE_SECRET: return WALLS[index % COMPASS_POINTS];
    case TILE_DOOR: return "textures/common/door.xpm";
    case TILE_DECOR: return "textures/common/lantern.xpm";
    default: return " ";
    }
}

static const char *substitute_for_file(const Map *map, const char *file) {
    if (map->music_file && strcmp(map->music_file, file) == 0) return "campus";
    if (picture_is_file(&map->sky, file)) return "textures/common/sky.xpm";
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        if (picture_is_file(&map->walls[way], file)) return WALLS[way];
    for (int i = 0; i < map->tile_count; i++)
        if (picture_is_file(&map->tiles[i].picture, file)) return substitute_for_tile(&map->tiles[i], i);
    return "textures/plain/rubble.xpm";
}

bool substitute_built_in(const LoadedMap *loaded, FILE *out) {
    Span *paths = calloc((size_t)loaded->use_count + 1, sizeof *paths);
    if (!paths) return false;
    for (int i = 0; i < loaded->use_count; i++) {
        const FileUse *use = &loaded->uses[i];
        if (use->file && !use->built_in) paths[i] = span_of(substitute_for_file(&loaded->map, use->file));
    }
    header_relink(loaded, paths, out);
    free(paths);
    return true;
}

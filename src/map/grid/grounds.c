// A cell that names no floor or ceiling inherits its neighbours', by majority vote.
#include "map/reader/reader.h"

#include <string.h>

typedef struct {
    const Map *map;
    const uint8_t *known; // the cells, or the grounds so far
    bool provides_ground[MAP_TILE_LIMIT], is_open[MAP_TILE_LIMIT];
} Vote;

// The ground that most neighbours have; on a tie a roofed one, so that a doorway keeps its lintel. 0 for
// none.
static uint8_t ground_beside(const Vote *vote, Cell cell) {
    const Map *map = vote->map;
    uint8_t around[COMPASS_POINTS], best = 0;
    int count = 0, best_score = 0;
    for (int way = 0; way < COMPASS_POINTS; way++) {
        Cell next = cell_toward(cell, (Compass)way);
        if (tile_is_wall(map_tile(map, next))) continue;
        uint8_t ground = vote->known[next.y * map->width + next.x];
        if (vote->provides_ground[ground]) around[count++] = ground;
    }
    for (int i = 0; i < count; i++) {
        int score = !map->tiles[around[i]].open_sky;
        for (int j = 0; j < count; j++) score += 2 * (around[i] == around[j]);
        if (score > best_score) best = around[i], best_score = score;
    }
    return best;
}

// Most of a large map is the inside of its walls, which has no ground to take.
static bool is_inside_walls(const Vote *vote, int index) {
    const uint8_t *cell = &vote->map->cells[index];
    int width = vote->map->width;
    const bool *is_open = vote->is_open;
    return index >= width && index < width * (vote->map->height - 1) &&
           !(is_open[cell[-1]] | is_open[cell[1]] | is_open[cell[-width]] | is_open[cell[width]]);
}

static void sweep(const Vote *vote, uint8_t *grounds, bool backward) {
    int width = vote->map->width, total = width * vote->map->height;
    for (int i = 0; i < total; i++) {
        int index = backward ? total - 1 - i : i;
        if (vote->provides_ground[grounds[index]] || grounds[index] == OUTSIDE_TILE ||
            is_inside_walls(vote, index))
            continue;
        uint8_t ground = ground_beside(vote, (Cell){index % width, index / width});
        if (ground) grounds[index] = ground;
    }
}

void grounds_inherit(Reader *reader) {
    Map *map = reader->map;
    Vote vote = {.map = map, .known = map->cells};
    bool varies = reader->painted[LAYER_LEVELS] || reader->painted[LAYER_ROOFS];
    for (int i = 0; i < map->tile_count; i++) {
        const TileInfo *info = &reader->tile_info[i];
        bool has_own = info->has_floor || info->has_ceiling || map->tiles[i].gloss;
        varies |= (has_own && !reader->options->names_only) || info->level != HEIGHT_NONE ||
                  info->roof != HEIGHT_NONE || info->height != HEIGHT_NONE;
        vote.is_open[i] = !tile_is_wall(&map->tiles[i]);
        vote.provides_ground[i] = info->is_ground || has_own;
    }
    uint8_t *grounds =
        varies && map->cells ? ARENA_NEW(&map->arena, uint8_t, map->width * map->height) : NULL;
    if (!grounds) return;
    memcpy(grounds, map->cells, (size_t)map->width * (size_t)map->height);
    // Those right beside a floor choose first. The rest of a cluster of things follows them.
    sweep(&vote, grounds, false);
    vote.known = grounds;
    sweep(&vote, grounds, false);
    sweep(&vote, grounds, true);
    map->grounds = grounds;
}

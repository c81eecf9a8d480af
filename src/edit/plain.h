// A map as the mandatory part of cub3D knows maps: six keys, walls, floor and a start.
#pragma once

#include "map/load.h"

#include <stdio.h>

// Writes a playable map so that it passes the strict rules. `walls` are the textures' paths, by Compass.
void plain_write(const Map *map, const char *const walls[COMPASS_POINTS], FILE *out);

// What that loses: the names of keys, and the symbols in use that become plain wall or floor.
typedef struct {
    const char *keys[HEADER_KEYS], *walls[MAP_TILE_LIMIT], *floors[MAP_TILE_LIMIT];
    int key_count, wall_count, floor_count;
    bool heights;
} PlainLosses;

// It points into the map.
PlainLosses plain_losses(const LoadedMap *loaded);

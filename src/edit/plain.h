// A map as the mandatory part of cub3D knows maps: six keys, walls, floor and a start.
#pragma once

#include "base/json.h"
#include "map/load.h"

#include <stdio.h>

// Writes a playable map so that it passes the strict rules. `walls` are the textures' paths, by Compass.
void plain_write(const Map *map, const char *const walls[COMPASS_POINTS], FILE *out);

// What that loses, as members of an open object: keys: [name], symbols: [{symbol, wall}], where `wall` says
// whether the symbol becomes a wall or floor.
void plain_losses(const LoadedMap *loaded, Json *json);

// A small picture of a map, to choose it by. It is taken from the start, looking where there is most to see.
#pragma once

#include "map/map.h"

// The pixels, row by row, are the caller's to free. NULL when memory runs out. The map must be playable.
Color *thumbnail_draw(const Map *map, int width, int height);

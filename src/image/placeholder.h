// Pictures for textures that are missing: a chequerboard that nobody takes for art. Each wall has its
// own tint and letter, so that the player can still tell the directions apart.
#pragma once

#include "image/image.h"

// The four walls come first, in the order of Compass.
typedef enum {
    PLACEHOLDER_NORTH,
    PLACEHOLDER_EAST,
    PLACEHOLDER_SOUTH,
    PLACEHOLDER_WEST,
    PLACEHOLDER_SURFACE,
    PLACEHOLDER_SPRITE,
    PLACEHOLDER_COUNT,
} Placeholder;

// False when memory runs out. The pixels are the caller's to free.
bool placeholder_draw(Placeholder placeholder, Image *image);

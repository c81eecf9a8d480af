// Pictures for textures that are missing: a chequered test card that nobody takes for art. Each wall has its
// own tint and letter, so that a map without its textures can still be found one's way around.
#pragma once

#include "format/image.h"

// The four walls come first, in the order of Compass.
typedef enum {
    STAND_IN_NORTH,
    STAND_IN_EAST,
    STAND_IN_SOUTH,
    STAND_IN_WEST,
    STAND_IN_SURFACE,
    STAND_IN_SPRITE,
    STAND_IN_LOOKS,
} StandIn;

// False when memory runs out. The pixels are the caller's to free.
bool stand_in_draw(StandIn look, Image *image);

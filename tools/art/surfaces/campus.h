// What the Campus painters share.
#pragma once

#include "surface.h"

enum {
    CONCRETE = 0x9a9a98,
    WHITE_PAINT = 0xc8ccd0,
    PAPER = 0xd0ccc2,
    STEEL = 0x8894a4,
    SLATE = 0x4a505c,
    CHARCOAL = 0x24272e,
    OAK = 0xb4824c,
    WALNUT = 0x8a5a36,
    BIRCH = 0xc8a878,
    TEAL = 0x2c8088,
    MUSTARD = 0xd09a34,
    CORAL = 0xc4523c,
    NAVY = 0x3c5c9c,
    FERN = 0x4c8a5c,
};

enum {
    LIT_WHITE = 0xe8f4ff,
    LIT_WARM = 0xffe6b4,
    LIT_CYAN = 0x46d2ff,
    LIT_GREEN = 0x5aff8c,
    LIT_AMBER = 0xffb43c,
    LIT_PINK = 0xff64b4,
};

// Whole walls, which others are painted over.
void campus_concrete(Brush *b);
void campus_brick(Brush *b);
void campus_gallery(Brush *b);
void campus_painted(Brush *b, uint32_t color);

void campus_scuffs(Brush *b);

// The skirting and the shadow gap under the ceiling, which tie all indoor walls together.
void campus_trim(Brush *b);

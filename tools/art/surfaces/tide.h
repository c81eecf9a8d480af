// What the Tide Works painters share. Its walls are cool, so that its hot enemies stand out.
#pragma once

#include "surface.h"

enum {
    GRANITE = 0x9cb0c4,
    PALE_GRANITE = 0xc0ccd4,
    WET_STONE = 0x648498,
    MORTAR = 0x4c6074,
    SLATE = 0x64789c,
    WHITEWASH = 0xd4dce0,
    CREAM = 0xd0ccb4,
    SKY_BLUE = 0x74a4cc,
    MINT = 0x8cc4ac,
    TAR = 0x465a6c,
    DRIFTWOOD = 0xa09888,
    OAK = 0x7c6450,
    ROPE = 0xc0ac80,
    SIGNAL_RED = 0xb84c44,
    SIGNAL_YELLOW = 0xd0b040,
    NAVY = 0x3c64a0,
    IRON = 0x6c90b4,
    STEEL = 0x9cb0c0,
    VERDIGRIS = 0x4ca494,
    DEEP_GREEN = 0x348084,
    BRASS = 0xbca058,
    COPPER = 0xac7450,
    WEED = 0x48885c,
    KELP = 0x2c5c4c,
    TURF = 0x749c60,
    SEA = 0x287890,
    SHADOW = 0x1a2432,
};

enum { LAMPLIGHT = 0xffd890, AMBER = 0xe8a050, FLAME = 0xfff8e8, ALGAE = 0x50f0c8 };

// How far an animation of four frames has gone round, from 0 to 1.
static inline float phase(const Brush *b) {
    return (float)b->frame / 4;
}

// Finishes. They vary the tone in flat patches, which pack far smaller than a smooth mottle.
void tide_facets(Brush *b, int across, int down, float amount);
void tide_patches(Brush *b, int across, int down, uint32_t color, float amount);
void tide_grain(Brush *b, bool upright, int seed);

// Whole walls, which others are painted over.
void tide_masonry(Brush *b, float length, float course, uint32_t color);
void tide_whitewash(Brush *b, uint32_t color);
void tide_plates(Brush *b, float across, float down, uint32_t color);
void tide_boards(Brush *b, float width, bool upright, uint32_t color);

// Damp, barnacles and hanging weed, from the height `y` down.
void tide_line(Brush *b, float y);

// The tell of every secret: a chalked fish.
void tide_chalk_fish(Brush *b, Vec2 p, uint32_t color);

// Parts, each centred on the origin of `p`.
bool tide_metal(Brush *b, float shape, uint32_t color, float height, float bevel);
void tide_rivet(Brush *b, Vec2 p, float radius);
void tide_pipe(Brush *b, Vec2 p, float radius, uint32_t color, float height); // along y, with flanges
void tide_gear(Brush *b, Vec2 p, float radius, int teeth, float teeth_turned, uint32_t color, float height);
void tide_wheel(Brush *b, Vec2 p, float radius, uint32_t color, float height);
void tide_gauge(Brush *b, Vec2 p, float radius, float degrees, float height);
void tide_porthole(Brush *b, Vec2 p, float radius, uint32_t light);
void tide_lantern(Brush *b, Vec2 p);
void tide_lamplit(Brush *b, float opening, Vec2 from_lamp);
void tide_hazard_stripes(Brush *b, float shape, float height);

// A round arch on straight jambs. The origin is the middle of its circle.
float round_arch(Vec2 p, float radius);

// A ring of wedge stones round such an arch.
void tide_voussoirs(Brush *b, Vec2 p, float radius, float width, uint32_t color);

// Facing left, 2 by `half_length` long.
float fish_shape(Vec2 p, float half_length);

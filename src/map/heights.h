// The third dimension of a cell. It is solid up to its floor, open from there to its roof, and solid again up
// to its top. The reader resolves every default, so the rules and the renderer see plain geometry.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// In 256ths of a cell, from level 0.
typedef int16_t Height;

enum {
    HEIGHT_ONE = 256,
    HEIGHT_STEP = HEIGHT_ONE / 4,
    HEIGHT_BODY = HEIGHT_ONE - HEIGHT_STEP,
    HEIGHT_LOWEST = -8 * HEIGHT_ONE,
    HEIGHT_HIGHEST = 32 * HEIGHT_ONE,
    HEIGHT_NONE = INT16_MIN
};

typedef struct {
    Height floor; // of a wall: its top
    Height roof;  // under open sky, it is only where a door, a grate or a hanging thing ends
    Height top;   // of the building above the roof; HEIGHT_NONE under open sky
    uint8_t side; // the tile whose pictures cover its upright faces
} CellHeights;

static inline Height height_or(Height own, int fallback) {
    return (Height)(own != HEIGHT_NONE ? own : fallback);
}

static inline bool heights_have_roof(CellHeights heights) {
    return heights.top != HEIGHT_NONE;
}

static inline float height_in_cells(int height) {
    return (float)height * (1.0f / HEIGHT_ONE);
}

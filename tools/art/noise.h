// Repeatable noise. The smooth kinds tile: they are the same at u and u + 1, and at v and v + 1.
#pragma once

#include "base/vec.h"

// From 0 to 1, unrelated for any two arguments.
float noise_hash(int x, int y, int seed);

// From -1 to 1, mostly within a half, with `across` by `down` bumps to the unit square.
float noise_smooth(Vec2 at, int across, int down, int seed);

// Smooth noise with `octaves` layers, each twice as fine and half as strong.
float noise_fractal(Vec2 at, int across, int down, int octaves, int seed);

// The unit square broken into irregular cells, like cobbles or cracked mud.
typedef struct {
    float edge;   // distance to the cell's border, in cells
    float middle; // distance to its seed point, in cells
    float pick;   // from 0 to 1, the same all over one cell
} NoiseCell;

NoiseCell noise_cells(Vec2 at, int across, int down, int seed);

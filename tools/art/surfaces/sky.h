// The heavens, shared by panoramas and title backdrops. Here a point's y is its height above the horizon,
// and its x wraps at SKY_WIDTH.
#pragma once

#include "surface.h"

static inline Vec2 sky_point(const Brush *b) {
    return (Vec2){b->at.x, SKY_HEIGHT - b->at.y};
}

// Noise that wraps round the horizon, with `across` bumps to a turn and `up` to the panorama's height.
float sky_noise(Vec2 p, int across, int up, int octaves, int seed);

// Three colours: at the horizon, a third of the way up, and overhead.
Rgb sky_gradient(Vec2 p, uint32_t low, uint32_t middle, uint32_t high);

void sky_stars(Brush *b, Vec2 p, float share);
void sky_halo(Brush *b, Vec2 p, Vec2 source, float reach, uint32_t color, float strength);

// A layer of cloud in perspective, lit from below. `cover` is from 0 to 1.
void sky_clouds(Brush *b, Vec2 p, float cover, Rgb lit, Rgb shadow);

// A far range of hills, as its height at x.
float sky_ridge(float x, int peaks, float height, int seed);

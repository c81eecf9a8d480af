// A surface is a function that is asked about one point at a time. It lays shapes over each other, back to
// front, leaving a colour and a height in the brush; relief.h then lights the heights.
// A surface is SIDE units square whatever its size in pixels. Colours are 0xRRGGBB.
#pragma once

#include "canvas.h"
#include "noise.h"
#include "shape.h"

#define SIDE 256.0f

typedef struct {
    Vec2 at;
    int frame;   // of an animation
    int variant; // for a function that paints a family of pictures
    Rgb color;
    float height; // towards the viewer
    float gloss;  // from 0 to 1
    bool glows, clear;
} Brush;

// Each of these acts only inside the shape, and returns whether the brush is there.
bool paint(Brush *b, float shape, uint32_t color);                          // keeps the relief beneath
bool lay(Brush *b, float shape, uint32_t color, float height, float bevel); // a solid with rounded edges
bool shine(Brush *b, float shape, uint32_t color);                          // gives light of its own
bool carve(Brush *b, float shape, float depth, float bevel);                // a negative depth embosses
bool cut(Brush *b, float shape);                                            // makes a hole

// The shape that is everywhere.
#define ALL (-1000.0f)

void stain(Brush *b, uint32_t color, float amount);
void shade(Brush *b, float factor);

// Tiling noise at the brush, with `across` by `down` bumps to the surface.
float clouds(const Brush *b, int across, int down, int octaves, int seed);

// From 0 to 1, for a slot of a repeat.
static inline float chance(float column, float row, int seed) {
    return noise_hash((int)column, (int)row, seed);
}

#define PICK(choices, unit) ((choices)[(int)((unit) * (float)COUNT_OF(choices))])

// Finishes for whatever was laid last.
void mottle(Brush *b, float amount, int seed);
void wood_grain(Brush *b, bool upright, int seed);
void pits(Brush *b, int across, float share, int seed);
void cracks(Brush *b, float share, int seed);

// The brick of a running bond that the point is in.
typedef struct {
    float shape, pick;
} Brick;

Brick bond(Vec2 p, float length, float course, float joint);

// The colour of the key with that mark, bright enough to glow.
uint32_t mark_color(Mark mark);

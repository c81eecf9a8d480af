#include "brush.h"

// A quarter circle, from 0 at a shape's edge to 1 at `bevel` inside it.
static float shoulder(float shape, float bevel) {
    float outer = 1 - float_min(-shape / float_max(bevel, 0.01f), 1);
    return 1 - outer * outer;
}

bool paint(Brush *b, float shape, uint32_t color) {
    if (shape >= 0) return false;
    b->color = rgb_hex(color);
    b->glows = b->clear = false;
    return true;
}

bool lay(Brush *b, float shape, uint32_t color, float height, float bevel) {
    if (!paint(b, shape, color)) return false;
    b->height = height - 0.7f * bevel * (1 - shoulder(shape, bevel));
    b->gloss = 0;
    return true;
}

bool shine(Brush *b, float shape, uint32_t color) {
    if (!paint(b, shape, color)) return false;
    b->glows = true;
    return true;
}

bool carve(Brush *b, float shape, float depth, float bevel) {
    if (shape >= 0) return false;
    b->height -= depth * shoulder(shape, bevel);
    return true;
}

bool cut(Brush *b, float shape) {
    if (shape >= 0) return false;
    b->clear = true;
    return true;
}

void stain(Brush *b, uint32_t color, float amount) {
    b->color = rgb_mix(b->color, rgb_hex(color), float_clamp(amount, 0, 1));
}

void shade(Brush *b, float factor) {
    b->color = rgb_scale(b->color, factor);
}

float clouds(const Brush *b, int across, int down, int octaves, int seed) {
    return noise_fractal(vec_scale(b->at, 1 / SIDE), across, down, octaves, seed);
}

void mottle(Brush *b, float amount, int seed) {
    shade(b, 1 + amount * clouds(b, 5, 5, 4, seed));
}

void wood_grain(Brush *b, bool upright, int seed) {
    float rings = upright ? clouds(b, 14, 1, 2, seed) : clouds(b, 1, 14, 2, seed);
    float fibre = upright ? clouds(b, 90, 3, 1, seed) : clouds(b, 3, 90, 1, seed);
    shade(b, 1 + 0.1f * rings + 0.1f * fibre - 0.09f * smoothstep(0.5f, 1, sinf(rings * 22)));
}

void pits(Brush *b, int across, float share, int seed) {
    NoiseCell cell = noise_cells(vec_scale(b->at, 1 / SIDE), across, across, seed);
    float radius = 0.6f + 1.1f * cell.pick / share;
    if (cell.pick < share && carve(b, cell.middle * SIDE / (float)across - radius, 0.7f, 1)) shade(b, 0.86f);
}

void cracks(Brush *b, float share, int seed) {
    Vec2 wander = {clouds(b, 12, 12, 3, seed), clouds(b, 12, 12, 3, seed + 1)};
    NoiseCell cell = noise_cells(vec_add(vec_scale(b->at, 1 / SIDE), vec_scale(wander, 0.022f)), 4, 3, seed);
    float width = 0.9f * smoothstep(0.4f - share, 0.8f - share, clouds(b, 3, 3, 1, seed + 2));
    if (carve(b, cell.edge * SIDE / 4 - width, 1.2f, 0.8f)) shade(b, 0.72f);
}

Brick bond(Vec2 p, float length, float course, float joint) {
    float row = slot(p.y, course);
    p.x = fmodf(p.x + SIDE + row * length / 2, SIDE);
    return (Brick){grid(p, length, course, joint), chance(slot(p.x, length), row, 7)};
}

uint32_t mark_color(Mark mark) {
    static const uint32_t COLORS[] = {0xe8f4ff, 0xff4638, 0x46f06e, 0x3c96ff, 0xffdc46};
    return COLORS[mark];
}

// Flat shapes as signed distances from a point: negative inside, in the brush's units, with y downwards.
// Angles are degrees, clockwise.
#pragma once

#include "base/numbers.h"
#include "base/vec.h"

static inline Vec2 moved(Vec2 p, float x, float y) {
    return (Vec2){p.x - x, p.y - y};
}

// The point as a distance to either side of a vertical axis, for symmetrical things.
static inline Vec2 mirrored(Vec2 p, float axis) {
    return (Vec2){fabsf(p.x - axis), p.y};
}

// Which repeat of length `period` the value is in.
static inline float slot(float value, float period) {
    return floorf(value / period);
}

// The value's offset from the middle of its repeat.
static inline float repeat(float value, float period) {
    return value - (slot(value, period) + 0.5f) * period;
}

static inline Vec2 tiled(Vec2 p, float across, float down) {
    return (Vec2){repeat(p.x, across), repeat(p.y, down)};
}

static inline float either(float a, float b) {
    return float_min(a, b);
}

static inline float both(float a, float b) {
    return float_max(a, b);
}

static inline float outline(float shape, float half_width) {
    return fabsf(shape) - half_width;
}

static inline float band(float value, float from, float to) {
    return both(from - value, value - to);
}

static inline float box(Vec2 p, float left, float top, float right, float bottom) {
    return both(band(p.x, left, right), band(p.y, top, bottom));
}

// One of a grid of boxes that fill the plane, with joints `gap` wide between them.
static inline float grid(Vec2 p, float across, float down, float gap) {
    return both(fabsf(repeat(p.x, across)) - across / 2, fabsf(repeat(p.y, down)) - down / 2) + gap / 2;
}

static inline float disc(Vec2 p, float x, float y, float radius) {
    return vec_length(moved(p, x, y)) - radius;
}

Vec2 turned(Vec2 p, float degrees);

// The point seen in a kaleidoscope with `count` arms round the origin: x runs along the nearest arm, the
// first of which points up, and y, never negative, across it.
Vec2 folded(Vec2 p, int count);

float rounded(Vec2 p, float left, float top, float right, float bottom, float radius);
float oval(Vec2 p, float x, float y, float half_width, float half_height);
float line(Vec2 p, float from_x, float from_y, float to_x, float to_y, float radius);

// These are centred on the origin. A polygon has a side at the top, a star a point.
float polygon(Vec2 p, int sides, float inner_radius);
float star(Vec2 p, int points, float radius, float inner_radius);

// The mark of a key, so that locks differ by more than colour.
typedef enum { MARK_NONE, MARK_ROUND, MARK_TRIANGLE, MARK_SQUARE, MARK_STAR } Mark;
float mark_shape(Vec2 p, Mark mark, float radius);

// Capitals, digits and a few signs, `height` high and centred on x, y.
float lettering(Vec2 p, const char *text, float x, float y, float height);

// Places on the map, in cells from its top left corner: x grows to the east and y to the south.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    int x, y;
} Cell;

typedef enum { NORTH, EAST, SOUTH, WEST, COMPASS_POINTS } Compass;
typedef enum { AXIS_X, AXIS_Y } Axis;

static inline Vec2 vec_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec_scale(Vec2 v, float factor) {
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 vec_mix(Vec2 from, Vec2 to, float amount) {
    return vec_add(from, vec_scale(vec_sub(to, from), amount));
}

static inline float vec_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec_length(Vec2 v) {
    return sqrtf(vec_dot(v, v));
}

// A quarter turn clockwise: the right hand of someone who faces along `v`.
static inline Vec2 vec_right(Vec2 v) {
    return (Vec2){-v.y, v.x};
}

static inline Cell cell_of(Vec2 position) {
    return (Cell){(int)floorf(position.x), (int)floorf(position.y)};
}

static inline Vec2 cell_middle(Cell cell) {
    return (Vec2){(float)cell.x + 0.5f, (float)cell.y + 0.5f};
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline Cell cell_toward(Cell cell, Compass way) {
    return (Cell){cell.x + (way == EAST) - (way == WEST), cell.y + (way == SOUTH) - (way == NORTH)};
}

// An offset as one who faces `ahead` sees it: x to the right and y ahead.
static inline Vec2 vec_relative(Vec2 offset, Vec2 ahead) {
    return (Vec2){vec_dot(offset, vec_right(ahead)), vec_dot(offset, ahead)};
}

// Points, directions and colours in three dimensions, with the usual operators. Angles are in degrees.
#pragma once

#include "base/numbers.h"

#include <math.h>

typedef float Vec3 __attribute__((vector_size(16)));

enum { X, Y, Z };

#define V(x, y, z) ((Vec3){x, y, z, 0})
#define ORIGIN V(0, 0, 0)

static inline float dot(Vec3 a, Vec3 b) {
    Vec3 product = a * b;
    return product[X] + product[Y] + product[Z];
}

static inline float norm(Vec3 v) {
    return sqrtf(dot(v, v));
}

static inline Vec3 unit(Vec3 v) {
    return v / float_max(norm(v), 1e-9f);
}

static inline Vec3 between(Vec3 from, Vec3 to, float amount) {
    return from + (to - from) * amount;
}

static inline float flat_norm(float a, float b) {
    return sqrtf(a * a + b * b);
}

static inline float sine(float degrees) {
    return sinf(degrees * (PI / 180));
}

static inline float cosine(float degrees) {
    return sine(degrees + 90);
}

// The angle of `index` among `count` things spread round a circle.
static inline float spoke(int index, int count) {
    return 360 * (float)index / (float)count;
}

// A point on a level circle round the Y axis; 0 degrees is the front.
static inline Vec3 around(float degrees, float radius, float height) {
    return V(sine(degrees) * radius, height, cosine(degrees) * radius);
}

// The inverse of around().
static inline float bearing(Vec3 p) {
    return atan2f(p[X], p[Z]) * (180 / PI);
}

// A point on an upright circle that faces the viewer; 0 degrees is the top.
static inline Vec3 dial(float degrees, float radius) {
    return V(sine(degrees) * radius, cosine(degrees) * radius, 0);
}

// The offset of `value` from the nearest multiple of `period`.
static inline float repeat(float value, float period) {
    return value - period * floorf(value / period + 0.5f);
}

// From -1 to 1, with no relation between one pair of arguments and the next.
static inline float scatter(int index, int salt) {
    unsigned hash = (unsigned)index * 0x9e3779b1u + (unsigned)salt * 0x85ebca6bu + 0x27d4eb2fu;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
    hash = (hash ^ hash >> 13) * 0x297a2d39u;
    return (float)(hash >> 8) / (1 << 23) - 1;
}

static inline Vec3 scatter3(int index, int salt) {
    return V(scatter(index, salt), scatter(index, salt + 101), scatter(index, salt + 202));
}

// Smooth solid noise from -1 to 1, with features about one unit across.
static inline float turbulence(Vec3 p) {
    Vec3 corner = V(floorf(p[X]), floorf(p[Y]), floorf(p[Z]));
    Vec3 t = p - corner;
    t = t * t * (3 - 2 * t);
    int base = (int)corner[X] + (int)corner[Y] * 157;
    float layers[2];
    for (int i = 0; i < 2; i++) {
        int z = (int)corner[Z] + i;
        layers[i] = float_mix(float_mix(scatter(base, z), scatter(base + 1, z), t[X]),
                              float_mix(scatter(base + 157, z), scatter(base + 158, z), t[X]), t[Y]);
    }
    return float_mix(layers[0], layers[1], t[Z]);
}

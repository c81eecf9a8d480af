// Headings, clockwise from north, in 65536ths of a turn. The trigonometry is our own because libm's
// last bits differ between platforms, and a recording must replay alike on all of them.
#pragma once

#include "base/vec.h"

#include <stdint.h>

typedef uint16_t Angle;

enum { ANGLE_QUARTER = 1 << 14, ANGLE_HALF = 1 << 15, ANGLE_TURN = 1 << 16 };

// A vector of length 1, exact along the axes.
Vec2 angle_direction(Angle angle);
Angle angle_of(Vec2 direction);
Angle angle_from_degrees(float degrees);

static inline float angle_degrees(Angle angle) {
    return (float)angle * (360.0f / ANGLE_TURN);
}

static inline Angle angle_from_compass(Compass way) {
    return (Angle)(way * ANGLE_QUARTER);
}

// The shorter turn from one heading to another; clockwise is positive.
static inline int angle_between(Angle from, Angle to) {
    return (int16_t)(to - from);
}

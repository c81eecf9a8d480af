#include "base/angle.h"

static const double RADIANS_A_UNIT = 6.283185307179586 / ANGLE_TURN;

// The Taylor series, which over a quarter turn is exact to the last bit of a float.
static float quarter_sine(int units) {
    double x = units * RADIANS_A_UNIT, xx = x * x;
    double tail = 1 - xx * (1. / 72) * (1 - xx * (1. / 110) * (1 - xx * (1. / 156)));
    return (float)(x * (1 - xx * (1. / 6) * (1 - xx * (1. / 20) * (1 - xx * (1. / 42) * tail))));
}

Vec2 angle_direction(Angle angle) {
    int within = angle % ANGLE_QUARTER;
    Vec2 direction = {quarter_sine(within), -quarter_sine(ANGLE_QUARTER - within)};
    for (int turns = angle / ANGLE_QUARTER; turns > 0; turns--) direction = vec_right(direction);
    return direction;
}

// The arc tangent of 0 to 1, in units. Halving the angle twice makes three terms of its series enough.
static int octant_arc(double slope) {
    for (int i = 0; i < 2; i++) slope /= 1 + sqrt(1 + slope * slope);
    double ss = slope * slope;
    return (int)(4 * slope * (1 - ss * (1. / 3 - ss / 5)) / RADIANS_A_UNIT + 0.5);
}

Angle angle_of(Vec2 direction) {
    double east = fabsf(direction.x), north = fabsf(direction.y);
    if (east == 0 && north == 0) return 0;
    int units = east <= north ? octant_arc(east / north) : ANGLE_QUARTER - octant_arc(north / east);
    if (direction.y > 0) units = ANGLE_HALF - units;
    return (Angle)(direction.x < 0 ? -units : units);
}

Angle angle_from_degrees(float degrees) {
    return (Angle)lroundf(fmodf(degrees, 360) * (ANGLE_TURN / 360.0f));
}

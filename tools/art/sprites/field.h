// Distances to a model. A ray first gathers the few parts that it passes near, and marches through those
// alone.
#pragma once

#include "model.h"

// The view is orthographic, from this far in front. KEY and RIM point toward the two lights.
static const float CAMERA = 150;
static const Vec3 AWAY = {0, 0, -1};
static const Vec3 KEY = {-0.48f, 0.62f, 0.62f};
static const Vec3 RIM = {0.86f, 0.36f, -0.36f};

typedef struct {
    const Part *parts[PART_LIMIT];
    int count;
    float enter, leave; // the stretch of the ray that their bounds cover
} Field;

typedef struct {
    float distance;
    const Part *part; // the nearest, or NULL in an empty field
} Nearest;

// The parts within `margin` of a ray's first `length` units.
void field_gather(Field *field, const Model *m, Vec3 from, Vec3 direction, float length, float margin);
Nearest field_nearest(const Field *field, Vec3 p);
Vec3 field_normal(const Field *field, Vec3 p);
// The first part along a ray of the view, or NULL.
const Part *field_march(const Field *field, Vec3 from, Vec3 *hit);

// A point of the frame, in the space in which the part was placed.
Vec3 part_space(const Part *part, Vec3 p);

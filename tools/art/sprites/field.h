// Distances to a model. A ray first gathers the few parts that it passes near, and marches through those
// alone.
#pragma once

#include "model.h"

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

// A point of the frame, in the space in which the part was placed.
Vec3 part_space(const Part *part, Vec3 p);

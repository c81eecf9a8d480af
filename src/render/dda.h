// Walks a ray through the grid one cell at a time: the digital differential analyser.
#pragma once

#include "base/numbers.h"
#include "base/vec.h"
#include "raster/pixels.h"

// Arrays are indexed by Axis.
typedef struct {
    float origin[2], direction[2];
    float delta[2]; // the distance from one grid line to the next
    float side[2];  // the distance to the next grid line
    int cell[2], step[2];
    Axis axis; // of the last step
} Dda;

// Measured afresh from the origin, since a sum of deltas drifts on a long ray.
ALWAYS_INLINE float dda_side(const Dda *dda, Axis axis, int cells_ahead) {
    int line = dda->cell[axis] + dda->step[axis] * cells_ahead + (dda->step[axis] > 0);
    return fabsf((float)line - dda->origin[axis]) * dda->delta[axis];
}

ALWAYS_INLINE Dda dda_start(Vec2 origin, Vec2 direction) {
    Dda dda = {.origin = {origin.x, origin.y}, .direction = {direction.x, direction.y}};
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        dda.cell[axis] = (int)floorf(dda.origin[axis]);
        dda.step[axis] = dda.direction[axis] < 0 ? -1 : 1;
        dda.delta[axis] = 1 / float_max(fabsf(dda.direction[axis]), 1e-20f);
        dda.side[axis] = dda_side(&dda, axis, 0);
    }
    return dda;
}

ALWAYS_INLINE void dda_move(Dda *dda, Axis axis, int cells) {
    dda->cell[axis] += dda->step[axis] * cells;
    dda->side[axis] = dda_side(dda, axis, 0);
}

ALWAYS_INLINE void dda_step(Dda *dda) {
    if (dda->side[AXIS_X] < dda->side[AXIS_Y])
        dda_move(dda, dda->axis = AXIS_X, 1);
    else
        dda_move(dda, dda->axis = AXIS_Y, 1);
}

// Goes to the last cell on the ray that is at most `reach` cells away on each axis.
ALWAYS_INLINE void dda_skip(Dda *dda, int reach) {
    float distance = float_min(dda_side(dda, AXIS_X, reach), dda_side(dda, AXIS_Y, reach));
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        float lines = (distance - dda->side[axis]) * fabsf(dda->direction[axis]);
        // Falling just short is safe: the steps that follow make it up.
        dda_move(dda, axis, int_clamp((int)(lines + 0.99f), 0, reach));
    }
}

ALWAYS_INLINE Cell dda_cell(const Dda *dda) {
    return (Cell){dda->cell[AXIS_X], dda->cell[AXIS_Y]};
}

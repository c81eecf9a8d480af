#include "tester/picture/motion.h"

#include "base/numbers.h"
#include "tester/picture/room.h"

#define LEAST_TURN 0.08f // in radians
#define LEAST_WALK 0.2f  // in cells

#define SQUARE_TILT 0.02f // across the picture, at most, in a step aside

enum { LEAST_SHARED = 24 };

// The wall's height after, as a part of its height before in the same column. A step aside keeps it, a walk
// scales it, and a turn tilts it. Fish-eye cancels out.
typedef struct {
    float scale, tilt; // at the picture's middle; for each pixel to the right
} Growth;

static bool measure_growth(const Survey *before, const Survey *after, Growth *growth) {
    Vec2 ratios[SLICE_LIMIT], left = {0}, right = {0};
    int count = 0;
    for (int i = 0; i < before->slices.count; i++) {
        const Slice *old = &before->slices.items[i], *new = &after->slices.items[i];
        if (wall_has(before, i) && wall_has(after, i))
            ratios[count++] = (Vec2){old->x, new->height / old->height};
    }
    if (count < LEAST_SHARED) return false;
    int third = count / 3;
    for (int i = 0; i < third; i++) {
        left = vec_add(left, vec_scale(ratios[i], 1 / (float)third));
        right = vec_add(right, vec_scale(ratios[count - 1 - i], 1 / (float)third));
    }
    float rise = (right.y - left.y) / (right.x - left.x);
    growth->scale = left.y + rise * ((float)before->width / 2 - left.x);
    growth->tilt = rise / growth->scale;
    return growth->scale > 0;
}

static bool shows_edge(const Survey *survey) {
    return survey->shape == SHAPE_STEP && survey->blur < fabsf(survey->cell_width) * LEAST_WALK / 4;
}

bool can_measure_motion(const Survey *before) {
    return shows_edge(before);
}

// With the edge out of view, the wall's own end bounds where it is.
static float edge_of(const Survey *after, int opening) {
    if (after->shape == SHAPE_STEP) return after->edge;
    return after->slices.items[opening > 0 ? after->wall.last : after->wall.first].x;
}

Motion motion_between(const Survey *before, const Survey *after) {
    Growth growth;
    if (surveys_agree(before, after)) return MOTION_NONE;
    if (after->shape == SHAPE_NONE || after->width != before->width ||
        after->wall.side != before->wall.side || !measure_growth(before, after, &growth))
        return MOTION_LOST;

    float cell = fabsf(before->cell_width), middle = (float)before->width / 2;
    float turn = -atanf(growth.tilt * cell * NEAR_DISTANCE);
    float ahead = NEAR_DISTANCE * (1 - 1 / growth.scale);
    float aside = (before->edge - middle - (edge_of(after, before->opening) - middle) / growth.scale) / cell;
    bool has_edge = shows_edge(after);

    // A turn also carries the edge along, as far as a step of turn * NEAR_DISTANCE would.
    float turn_share = turn * NEAR_DISTANCE / aside;
    if (fabsf(turn) > (has_edge ? LEAST_TURN : 1.5f * LEAST_TURN) &&
        (!has_edge || (turn_share > 0.5f && turn_share < 2)))
        return turn > 0 ? MOTION_TURN_RIGHT : MOTION_TURN_LEFT;
    // Only walking up to the wall, or stepping away from its end, leaves the near wall alone in view.
    if (after->shape != SHAPE_STEP && ahead < -LEAST_WALK) return MOTION_LOST;
    if (fabsf(ahead) > LEAST_WALK && (!has_edge || fabsf(ahead) > 2 * fabsf(aside)))
        return ahead > 0 ? MOTION_FORWARD : MOTION_BACK;
    bool is_bounded = has_edge || (after->shape == SHAPE_FLAT && aside * (float)before->opening < 0);
    bool is_square = fabsf(turn_share) < 0.3f && fabsf(growth.tilt) * (float)before->width < SQUARE_TILT;
    if (is_bounded && fabsf(aside) > float_max(LEAST_WALK, 2 * fabsf(ahead)) && is_square)
        return aside > 0 ? MOTION_RIGHT : MOTION_LEFT;
    return MOTION_SLIGHT;
}

#include "game/sight.h"

static const float NEVER = 1e30f;

static float stride_along(float direction) {
    return fabsf(direction) > 1 / NEVER ? 1 / fabsf(direction) : NEVER;
}

static float first_crossing(float from, int cell, float direction) {
    float stride = stride_along(direction), within = from - (float)cell;
    return stride == NEVER ? NEVER : (direction < 0 ? within : 1 - within) * stride;
}

GridWalk grid_walk_start(Vec2 from, Vec2 direction) {
    Cell cell = cell_of(from);
    return (GridWalk){
        .cell = cell,
        .step = {direction.x < 0 ? -1 : 1, direction.y < 0 ? -1 : 1},
        .next = {first_crossing(from.x, cell.x, direction.x), first_crossing(from.y, cell.y, direction.y)},
        .stride = {stride_along(direction.x), stride_along(direction.y)},
    };
}

Compass grid_walk_step(GridWalk *walk) {
    if (walk->next.x < walk->next.y) {
        walk->entered = walk->next.x;
        walk->next.x += walk->stride.x;
        walk->cell.x += walk->step.x;
        return walk->step.x < 0 ? WEST : EAST;
    }
    walk->entered = walk->next.y;
    walk->next.y += walk->stride.y;
    walk->cell.y += walk->step.y;
    return walk->step.y < 0 ? NORTH : SOUTH;
}

// The distance at which the line meets the door or window in this cell.
static float pane_crossing(const World *world, Cell cell, Vec2 from, Vec2 direction) {
    const Door *door = world_door_at(world, cell);
    Vec2 start = vec_sub(from, cell_middle(cell));
    if ((door ? door->axis : map_pane_axis(world->map, cell)) == AXIS_Y) {
        start = (Vec2){start.y, start.x};
        direction = (Vec2){direction.y, direction.x};
    }
    if (fabsf(direction.y) < 1e-9f) return NEVER;
    float distance = -start.y / direction.y, along = start.x + direction.x * distance + 0.5f;
    float covered = door ? 1 - door->openness : 1;
    // The margin closes the crack between two panes, or a pane and its wall.
    bool meets = distance >= 0 && covered > 0 && along > -0.001f && along < covered + 0.001f;
    return meets ? distance : NEVER;
}

float sight_trace(const World *world, Vec2 from, Vec2 to, unsigned stops) {
    Vec2 direction = vec_sub(to, from);
    for (GridWalk walk = grid_walk_start(from, direction); walk.entered < 1; grid_walk_step(&walk)) {
        unsigned flags = terrain_at(&world->terrain, walk.cell);
        if (!(flags & stops)) continue;
        if (flags & TERRAIN_WALL || stops == STOPS_BODIES) return walk.entered;
        float crossing = pane_crossing(world, walk.cell, from, direction);
        if (crossing < 1) return crossing;
    }
    return 1;
}

bool world_sees(const World *world, Vec2 from, Vec2 to) {
    return sight_is_clear(world, from, to, STOPS_SIGHT);
}

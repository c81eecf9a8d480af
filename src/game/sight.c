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

static float trace_flat(const World *world, Vec2 from, Vec2 to, unsigned stops) {
    Vec2 direction = vec_sub(to, from);
    for (GridWalk walk = grid_walk_start(from, direction); walk.entered < 1; grid_walk_step(&walk)) {
        unsigned flags = terrain_at(&world->terrain, walk.cell);
        if (!(flags & stops)) continue;
        if (flags & TERRAIN_WALL) return walk.entered;
        float crossing = pane_crossing(world, walk.cell, from, direction);
        if (crossing < 1) return crossing;
    }
    return 1;
}

// The distance at which a line that has come into a cell would meet something solid, if the cell had no end.
// It is either in the cell's opening, or above its roof and under the limit of play.
static float solid_crossing(const Terrain *terrain, const GridWalk *walk, float from, float rise) {
    Heights heights = terrain_heights(terrain, walk->cell);
    float level = from + rise * walk->entered;
    float low = terrain_at(terrain, walk->cell) & TERRAIN_WALL ? heights.filled : heights.floor;
    float high = heights.roof;
    if (level > high) low = heights.top, high = terrain_height_limit(terrain);
    if (level < low || level > high || low >= high) return walk->entered;
    return rise == 0 ? NEVER : float_max(((rise < 0 ? low : high) - from) / rise, walk->entered);
}

static float trace_relief(const World *world, Point from, Point to, unsigned stops) {
    const Terrain *terrain = &world->terrain;
    Vec2 direction = vec_sub(to.position, from.position);
    float rise = to.level - from.level;
    for (GridWalk walk = grid_walk_start(from.position, direction); walk.entered < 1; grid_walk_step(&walk)) {
        float hit = solid_crossing(terrain, &walk, from.level, rise);
        if (hit > float_min(walk.next.x, walk.next.y)) hit = NEVER;
        if (terrain_at(terrain, walk.cell) & stops & ~(unsigned)TERRAIN_WALL) {
            float pane = pane_crossing(world, walk.cell, from.position, direction);
            if (pane < hit && from.level + rise * pane < terrain_heights(terrain, walk.cell).filled)
                hit = pane;
        }
        if (hit < 1) return hit;
    }
    return 1;
}

float sight_trace(const World *world, Point from, Point to, unsigned stops) {
    return terrain_has_relief(&world->terrain) ? trace_relief(world, from, to, stops)
                                               : trace_flat(world, from.position, to.position, stops);
}

bool sight_is_clear(const World *world, Point from, Point to, unsigned stops) {
    // Lines between floors often graze an edge. Traced from the same end, rounding treats both ways alike.
    Vec2 way = vec_sub(to.position, from.position);
    bool reversed = terrain_has_relief(&world->terrain) && (way.x < 0 || (way.x == 0 && way.y < 0));
    return sight_trace(world, reversed ? to : from, reversed ? from : to, stops) >= 1;
}

bool world_sees(const World *world, Vec2 from, Vec2 to) {
    const Terrain *terrain = &world->terrain;
    // Nobody stands on a wall.
    bool is_walled = (terrain_at(terrain, cell_of(from)) | terrain_at(terrain, cell_of(to))) & TERRAIN_WALL;
    return !(is_walled && terrain_has_relief(terrain)) &&
           sight_is_clear(world, eye_standing(terrain, from), eye_standing(terrain, to), STOPS_SIGHT);
}

float walk_trace(const Terrain *terrain, Vec2 from, Vec2 to) {
    GridWalk walk = grid_walk_start(from, vec_sub(to, from));
    for (Cell last = walk.cell; walk.entered < 1; last = walk.cell, grid_walk_step(&walk))
        if (terrain_at(terrain, walk.cell) & STOPS_BODIES ||
            terrain_crossing(terrain, last, walk.cell) != CROSSING_WALK)
            return walk.entered;
    return 1;
}

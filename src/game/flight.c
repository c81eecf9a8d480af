#include "game/flight.h"

#include "game/enemies.h"
#include "game/sight.h"

static const float CRUISE_HEIGHT = 0.6f, ATTACK_HEIGHT = 0.2f, CLEARANCE = 0.1f;
static const float CLIMB = 2.5f / TICKS_A_SECOND, LOOK_AHEAD = 0.5f;

static bool can_fly_into(const Terrain *terrain, Cell from, Cell to) {
    Heights near = terrain_heights(terrain, from), far = terrain_heights(terrain, to);
    return (!(terrain_at(terrain, to) & STOPS_BODIES) || terrain_is_low_wall(terrain, to)) &&
           float_max(near.floor, far.floor) + BODY_HEIGHT <= float_min(near.roof, far.roof);
}

bool flight_is_clear(const Terrain *terrain, Vec2 from, Vec2 to) {
    GridWalk walk = grid_walk_start(from, vec_sub(to, from));
    for (Cell last = walk.cell; walk.entered < 1; last = walk.cell, grid_walk_step(&walk))
        if (!can_fly_into(terrain, last, walk.cell)) return false;
    return true;
}

// The nearest level to this one at which a body fits into each of the open cells that it would overlap there.
static float level_with_room(const Terrain *terrain, const Enemy *flyer, Vec2 position, float level,
                             float clearance) {
    Cell cells[BODY_CELLS];
    body_cells(position, cells);
    float low = -INFINITY, high = INFINITY;
    for (int i = 0; i < BODY_CELLS; i++) {
        Heights heights = terrain_heights(terrain, cells[i]);
        bool has_room = terrain_at(terrain, cells[i]) & TERRAIN_WALL
                            ? terrain_is_low_wall(terrain, cells[i])
                            : heights.floor + BODY_HEIGHT <= heights.roof;
        if (!has_room || !body_overlaps(position, enemy_radius(flyer), cells[i])) continue;
        low = float_max(low, heights.floor + clearance);
        high = float_min(high, heights.roof - BODY_HEIGHT);
    }
    return float_min(float_max(level, low), high);
}

void flight_follow_height(const World *world, const Player *player, Enemy *flyer) {
    const Terrain *terrain = &world->terrain;
    float ground = flyer->alert ? player->level : terrain_heights(terrain, flyer->waypoint).floor;
    float wanted = ground + (flyer->pose == POSE_ATTACK ? ATTACK_HEIGHT : CRUISE_HEIGHT);
    Vec2 ahead = vec_add(flyer->position, vec_scale(angle_direction(flyer->angle), LOOK_AHEAD));
    bool is_moving = flyer->pose == POSE_WALK || enemy_is_charging(flyer);
    if (is_moving) wanted = level_with_room(terrain, flyer, ahead, wanted, CLEARANCE);
    float level = flyer->level + float_clamp(wanted - flyer->level, -CLIMB, CLIMB);
    flyer->level = level_with_room(terrain, flyer, flyer->position, level, 0);
}

#include "game/collision.h"

#include "base/numbers.h"
#include "base/ticks.h"

enum { ROOM_SEARCH = 3 };

// Shorter than any radius, so that a centre never enters an obstacle.
static const float LONGEST_STEP = 0.15f;
// Room left after a push, more than a float's rounding at the far corner of the largest map.
static const float CONTACT_MARGIN = 1.0f / 1024;

static Vec2 nearest_in_cell(Vec2 position, Cell cell) {
    return (Vec2){float_clamp(position.x, (float)cell.x, (float)cell.x + 1),
                  float_clamp(position.y, (float)cell.y, (float)cell.y + 1)};
}

bool body_overlaps(Vec2 position, float radius, Cell cell) {
    Vec2 away = vec_sub(position, nearest_in_cell(position, cell));
    return vec_dot(away, away) < radius * radius;
}

// Moves the body clear of what stands in the cell, and says whether it had to.
static bool push_out(unsigned flags, Cell cell, Vec2 *position, float radius) {
    bool round = flags & TERRAIN_PILLAR;
    Vec2 nearest = round ? cell_middle(cell) : nearest_in_cell(*position, cell);
    Vec2 away = vec_sub(*position, nearest);
    float room = round ? radius + PILLAR_RADIUS : radius, square = vec_dot(away, away);
    if (square >= room * room) return false;
    if (square > 0) *position = vec_add(nearest, vec_scale(away, (room + CONTACT_MARGIN) / sqrtf(square)));
    return true;
}

// A bit for each of the cells whose heights keep the body out. A step that it could climb also does while its
// head is under another cell's low roof.
static unsigned blocked_by_heights(const Terrain *terrain, const Body *body, Vec2 position) {
    Cell cells[BODY_CELLS];
    body_cells(position, cells);
    float highest_step = body->level + (body->fall_speed > 0 ? 0 : STEP_HEIGHT);
    float floors[BODY_CELLS], lowest_roof = INFINITY;
    unsigned blocked = 0;
    for (int i = 0; i < BODY_CELLS; i++) {
        Heights heights = terrain_heights(terrain, cells[i]);
        floors[i] = heights.floor;
        if (heights.floor > highest_step ||
            float_max(body->level, heights.floor) + BODY_HEIGHT > heights.roof)
            blocked |= 1u << i;
        else if (body_overlaps(position, body->radius, cells[i]))
            lowest_roof = float_min(lowest_roof, heights.roof);
    }
    for (int i = 0; i < BODY_CELLS; i++) blocked |= (unsigned)(floors[i] + BODY_HEIGHT > lowest_roof) << i;
    return blocked;
}

// Sides push before the corner does, so that the joins between the cells of a flat wall do not snag.
// `position` stands in for the body's own.
static inline bool push_out_of_all(const Terrain *terrain, const Body *body, Vec2 *position) {
    Cell cells[BODY_CELLS];
    body_cells(*position, cells);
    unsigned blocked = terrain_has_relief(terrain) ? blocked_by_heights(terrain, body, *position) : 0;
    bool pushed = false;
    for (int i = 0; i < BODY_CELLS; i++) {
        unsigned flags = blocked >> i & 1 ? TERRAIN_WALL : terrain_at(terrain, cells[i]);
        if (body->flies && !(blocked >> i & 1) && terrain_is_low_wall(terrain, cells[i])) continue;
        if (flags & STOPS_BODIES) pushed |= push_out(flags, cells[i], position, body->radius);
    }
    return pushed;
}

static bool fits_at(const Terrain *terrain, const Body *body, Vec2 position) {
    return !push_out_of_all(terrain, body, &position);
}

bool body_fits(const Terrain *terrain, Body body) {
    return fits_at(terrain, &body, body.position);
}

Vec2 body_clamp_into(Body body, Cell cell) {
    Vec2 middle = cell_middle(cell);
    float slack = 0.49f - body.radius;
    return (Vec2){float_clamp(body.position.x, middle.x - slack, middle.x + slack),
                  float_clamp(body.position.y, middle.y - slack, middle.y + slack)};
}

bool body_find_room(const Terrain *terrain, Body *body) {
    Body wanted = body_standing(terrain, body->position, body->radius);
    wanted.flies = body->flies;
    if (body_fits(terrain, wanted)) {
        *body = wanted;
        body->level = body_floor(terrain, wanted);
        return true;
    }
    Cell own = cell_of(wanted.position);
    float best = ROOM_SEARCH;
    for (int y = own.y - ROOM_SEARCH; y <= own.y + ROOM_SEARCH; y++)
        for (int x = own.x - ROOM_SEARCH; x <= own.x + ROOM_SEARCH; x++) {
            Body there = body_standing(terrain, body_clamp_into(wanted, (Cell){x, y}), wanted.radius);
            float distance = vec_length(vec_sub(there.position, wanted.position));
            if (distance >= best || !body_fits(terrain, there)) continue;
            best = distance;
            *body = there;
        }
    return best < ROOM_SEARCH;
}

Vec2 body_move(const Terrain *terrain, const Body *body, Vec2 step) {
    int parts = 1 + (int)((fabsf(step.x) + fabsf(step.y)) / LONGEST_STEP);
    Vec2 position = body->position, part = parts == 1 ? step : vec_scale(step, 1 / (float)parts);
    for (; parts > 0; parts--) {
        Vec2 next = vec_add(position, part);
        bool wedged = push_out_of_all(terrain, body, &next) && !fits_at(terrain, body, next);
        if (wedged) break;
        position = next;
    }
    return position;
}

// The one with the highest floor of those that it overlaps.
static Cell supporting_cell(const Terrain *terrain, Body body) {
    Cell cells[BODY_CELLS];
    body_cells(body.position, cells);
    Cell best = cells[0];
    for (int i = 1; i < BODY_CELLS; i++)
        if (body_overlaps(body.position, body.radius, cells[i]) &&
            terrain_heights(terrain, cells[i]).floor > terrain_heights(terrain, best).floor)
            best = cells[i];
    return best;
}

float body_floor(const Terrain *terrain, Body body) {
    return terrain_has_relief(terrain) ? terrain_heights(terrain, supporting_cell(terrain, body)).floor : 0;
}

// Where stairs wind round a corner, it may overlap as many steps as cells.
static bool is_on_winding_stairs(const Terrain *terrain, Body body) {
    Cell cells[BODY_CELLS];
    body_cells(body.position, cells);
    float floor = terrain_heights(terrain, cells[0]).floor;
    if (body.level - floor > (BODY_CELLS - 1) * STEP_HEIGHT) return false;
    for (int side = 1; side <= 2; side++) {
        float rise = terrain_heights(terrain, cells[side]).floor - floor;
        if (rise > 0 && rise <= STEP_HEIGHT && body_overlaps(body.position, body.radius, cells[side]))
            return true;
    }
    return false;
}

Cell body_cell(const Terrain *terrain, Body body) {
    Cell own = cell_of(body.position);
    bool overhangs = terrain_heights(terrain, own).floor < body.level - STEP_HEIGHT &&
                     !is_on_winding_stairs(terrain, body);
    return overhangs ? supporting_cell(terrain, body) : own;
}

bool body_would_drop(const Terrain *terrain, Body body, Vec2 position) {
    if (!terrain_has_relief(terrain) || body.fall_speed > 0) return false;
    float under_middle = terrain_heights(terrain, cell_of(body.position)).floor;
    float stood_on = terrain_heights(terrain, body_cell(terrain, body)).floor;
    body.position = position;
    return terrain_heights(terrain, cell_of(position)).floor < under_middle - STEP_HEIGHT ||
           body_floor(terrain, body) < stood_on - STEP_HEIGHT;
}

void body_settle(Body *body, float floor) {
    if (body->fall_speed > 0 || floor < body->level - STEP_HEIGHT) {
        body->fall_speed += GRAVITY / (TICKS_A_SECOND * TICKS_A_SECOND);
        body->level -= body->fall_speed;
        if (body->level > floor) return;
    }
    body->level = floor;
    body->fall_speed = 0;
}

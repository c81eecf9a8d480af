#include "game/collision.h"

#include "base/numbers.h"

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

// Sides push before the corner does, so that the joins between the cells of a flat wall do not snag.
static bool push_out_of_all(const Terrain *terrain, Vec2 *position, float radius) {
    Cell cells[BODY_CELLS];
    body_cells(*position, cells);
    bool pushed = false;
    for (int i = 0; i < BODY_CELLS; i++) {
        unsigned flags = terrain_at(terrain, cells[i]);
        if (flags & STOPS_BODIES) pushed |= push_out(flags, cells[i], position, radius);
    }
    return pushed;
}

bool body_fits(const Terrain *terrain, Vec2 position, float radius) {
    return !push_out_of_all(terrain, &position, radius);
}

Vec2 body_move(const Terrain *terrain, Vec2 position, float radius, Vec2 step) {
    int parts = 1 + (int)((fabsf(step.x) + fabsf(step.y)) / LONGEST_STEP);
    Vec2 part = vec_scale(step, 1 / (float)parts);
    for (; parts > 0; parts--) {
        Vec2 next = vec_add(position, part);
        bool wedged = push_out_of_all(terrain, &next, radius) && !body_fits(terrain, next, radius);
        if (wedged) break;
        position = next;
    }
    return position;
}

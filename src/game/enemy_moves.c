#include "game/enemy_moves.h"

#include "base/numbers.h"
#include "game/collision.h"
#include "game/doors.h"
#include "game/enemies.h"
#include "game/flight.h"
#include "game/path_budget.h"

enum { QUICK_TURN = ANGLE_QUARTER / 10, DOOR_HANDLE_TICKS = 36, WANDER_TURN_ODDS = 4, NO_PATH_TICKS = 30 };
enum { SHIELD_TURN = ANGLE_QUARTER / TICKS_A_SECOND };

// True once it faces that way.
static bool turn_toward(Enemy *enemy, Angle angle, int rate) {
    enemy->angle = (Angle)(enemy->angle + int_clamp(angle_between(enemy->angle, angle), -rate, rate));
    return enemy->angle == angle;
}

void enemy_face(Enemy *enemy, Vec2 target) {
    turn_toward(enemy, angle_of(vec_sub(target, enemy->position)),
                enemy_def(enemy)->has_shield ? SHIELD_TURN : QUICK_TURN);
}

float enemy_step_length(const World *world, float speed) {
    return speed / TICKS_A_SECOND * world_difficulty(world)->speed;
}

static void move(const World *world, Enemy *enemy, Vec2 step, bool may_drop) {
    Body body = enemy_body(enemy);
    Vec2 to = body_move(&world->terrain, &body, step);
    if (may_drop || body.flies || !terrain_has_relief(&world->terrain) ||
        !body_would_drop(&world->terrain, body, to))
        enemy->position = to;
}

void enemy_shift(const World *world, Enemy *enemy, Vec2 step) {
    move(world, enemy, step, false);
}

static bool walk(const World *world, Enemy *enemy, Vec2 step, bool may_drop) {
    Vec2 from = enemy->position;
    move(world, enemy, step, may_drop);
    float moved = vec_length(vec_sub(enemy->position, from));
    enemy->walked += moved;
    return 16 * moved * moved >= vec_dot(step, step);
}

static bool walk_along(const World *world, Enemy *enemy, Vec2 direction, float speed, bool may_drop) {
    float length = vec_length(direction), step = enemy_step_length(world, speed);
    // A wide body falls only near the middle of a narrow pit, which it must not overshoot.
    if (may_drop) step = float_min(step, length);
    return length > 1e-4f && walk(world, enemy, vec_scale(direction, step / length), may_drop);
}

bool enemy_step(const World *world, Enemy *enemy, Vec2 direction, float speed) {
    return walk_along(world, enemy, direction, speed, false);
}

// At a shut door. False if this enemy cannot open it.
static bool try_door(World *world, Enemy *enemy, Cell cell) {
    if (world_door_at(world, cell)->opening) return true;
    if (!enemy_def(enemy)->hunts && enemy->ai != AI_RETURN) return false;
    if (++enemy->door_ticks < DOOR_HANDLE_TICKS) return true;
    enemy->door_ticks = 0;
    door_open(world, cell);
    return true;
}

// Pushed off its route, it may face a ledge that the route never meant.
static bool is_cut_off(const Terrain *terrain, const Enemy *enemy, Cell here) {
    Cell next = enemy->route.next;
    if (!terrain_has_relief(terrain) || cell_equal(cell_of(enemy->position), next)) return false;
    if (here.x != next.x && here.y != next.y &&
        terrain_heights(terrain, here).floor != terrain_heights(terrain, next).floor)
        return true;
    return terrain_crossing(terrain, here, next) == CROSSING_BLOCKED;
}

static bool route_is_stale(const World *world, const Enemy *enemy, Cell here, Cell goal) {
    const Route *route = &enemy->route;
    Cell gap = {route->next.x - here.x, route->next.y - here.y};
    return !route->planned || !cell_equal(route->goal, goal) || gap.x * gap.x + gap.y * gap.y > 2 ||
           (!cell_equal(route->next, goal) && terrain_at(&world->terrain, route->next) & STOPS_ROUTES) ||
           is_cut_off(&world->terrain, enemy, here);
}

Travel enemy_travel(World *world, Enemy *enemy, Cell goal, float speed) {
    Route *route = &enemy->route;
    Cell here = enemy_cell(world, enemy);
    if (cell_equal(here, goal)) return TRAVEL_ARRIVED;
    if (enemy_def(enemy)->flies && flight_is_clear(&world->terrain, enemy->position, cell_middle(goal))) {
        route->planned = false;
        enemy_face(enemy, cell_middle(goal));
        enemy_step(world, enemy, vec_sub(cell_middle(goal), enemy->position), speed);
        return TRAVEL_MOVING;
    }
    if (route->planned && cell_equal(here, route->next)) route_advance(route);
    if (route_is_stale(world, enemy, here, goal)) {
        if (!path_budget_search(world, enemy_index(world, enemy), here, goal)) return TRAVEL_MOVING;
        if (!route_plan(route, world->paths, &world->terrain, here, goal)) {
            enemy->wait = NO_PATH_TICKS;
            return TRAVEL_NO_PATH;
        }
    }
    Crossing crossing = terrain_crossing(&world->terrain, here, route->next);
    // One that hangs over a ledge gets its footing back first.
    bool overhangs = crossing != CROSSING_DROP && !cell_equal(here, cell_of(enemy->position));
    Vec2 target = cell_middle(overhangs ? here : route->next);
    enemy_face(enemy, target);
    bool moved = walk_along(world, enemy, vec_sub(target, enemy->position), speed, crossing == CROSSING_DROP);
    unsigned ahead = terrain_at(&world->terrain, route->next);
    if (ahead & STOPS_ROUTES) return moved ? TRAVEL_MOVING : TRAVEL_NO_PATH;
    if (ahead & TERRAIN_SHUT) return try_door(world, enemy, route->next) ? TRAVEL_MOVING : TRAVEL_NO_PATH;
    if (!moved) route->planned = false;
    return TRAVEL_MOVING;
}

static Compass turned(Compass way, unsigned quarters) {
    return (way + quarters) % COMPASS_POINTS;
}

// A calm enemy goes only where it can walk straight back.
static bool can_stroll(const Terrain *terrain, Cell cell, Compass way, unsigned stops) {
    Cell next = cell_toward(cell, way);
    return !(terrain_at(terrain, next) & stops) && terrain_crossing(terrain, cell, next) == CROSSING_WALK;
}

Compass patrol_heading(const Terrain *terrain, Cell cell, Compass heading) {
    static const unsigned TURNS[] = {0, 1, 3, 2};
    for (int i = 0; i < COUNT_OF(TURNS); i++)
        if (can_stroll(terrain, cell, turned(heading, TURNS[i]), ~0u)) return turned(heading, TURNS[i]);
    return heading;
}

// Mostly straight on, and back only from a dead end.
static Compass wander_heading(World *world, const Enemy *enemy) {
    unsigned side = random_below(&world->random, 2) ? 1 : 3;
    bool restless = random_below(&world->random, WANDER_TURN_ODDS) == 0;
    unsigned turns[] = {restless ? side : 0, restless ? 4 - side : side, restless ? 0 : 4 - side, 2};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        Compass way = turned(enemy->heading, turns[i]);
        if (can_stroll(&world->terrain, enemy->waypoint, way, STOPS_BODIES)) return way;
    }
    return enemy->heading;
}

static void pick_next_waypoint(World *world, Enemy *enemy) {
    bool wanders = enemy_def(enemy)->idle == IDLE_WANDER;
    enemy->heading = wanders ? wander_heading(world, enemy)
                             : patrol_heading(&world->terrain, enemy->waypoint, enemy->heading);
    if (can_stroll(&world->terrain, enemy->waypoint, enemy->heading, wanders ? STOPS_BODIES : ~0u))
        enemy->waypoint = cell_toward(enemy->waypoint, enemy->heading);
}

void enemy_idle(World *world, Enemy *enemy) {
    Idle idle = enemy_def(enemy)->idle;
    int rate = idle == IDLE_WANDER ? QUICK_TURN : PATROL_TURN;
    if (!turn_toward(enemy, angle_from_compass(enemy->heading), rate) && idle == IDLE_PATROL) return;
    Vec2 rest = vec_sub(cell_middle(enemy->waypoint), enemy->position);
    float distance = vec_length(rest), step = enemy_step_length(world, enemy_def(enemy)->walk_speed);
    if (distance > step) {
        if (!walk(world, enemy, vec_scale(rest, step / distance), false))
            enemy->waypoint = enemy_cell(world, enemy);
        return;
    }
    if (distance > 0) walk(world, enemy, rest, false);
    if (idle != IDLE_GUARD) pick_next_waypoint(world, enemy);
}

#include "game/enemy_moves.h"

#include "base/numbers.h"
#include "game/collision.h"
#include "game/doors.h"
#include "game/enemies.h"
#include "game/path_budget.h"

enum { QUICK_TURN = ANGLE_QUARTER / 10, DOOR_HANDLE_TICKS = 36, WANDER_TURN_ODDS = 4, NO_PATH_TICKS = 30 };

static const float EASY_SPEED_SCALE = 0.8f;

// True once it faces that way.
static bool turn_toward(Enemy *enemy, Angle angle, int rate) {
    enemy->angle = (Angle)(enemy->angle + int_clamp(angle_between(enemy->angle, angle), -rate, rate));
    return enemy->angle == angle;
}

void enemy_face(Enemy *enemy, Vec2 target) {
    turn_toward(enemy, angle_of(vec_sub(target, enemy->position)), QUICK_TURN);
}

static float step_length(const World *world, float speed) {
    return speed / TICKS_A_SECOND * (world->difficulty.easy ? EASY_SPEED_SCALE : 1);
}

static bool move_by(const World *world, Enemy *enemy, Vec2 step) {
    Vec2 from = enemy->position;
    enemy->position = body_move(&world->terrain, from, enemy_radius(enemy), step);
    float moved = vec_length(vec_sub(enemy->position, from));
    enemy->walked += moved;
    return 16 * moved * moved >= vec_dot(step, step);
}

bool enemy_step(const World *world, Enemy *enemy, Vec2 direction, float speed) {
    float length = vec_length(direction);
    return length > 1e-4f && move_by(world, enemy, vec_scale(direction, step_length(world, speed) / length));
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

static bool route_is_stale(const World *world, const Route *route, Cell here, Cell goal) {
    Cell gap = {route->next.x - here.x, route->next.y - here.y};
    return !route->planned || !cell_equal(route->goal, goal) || gap.x * gap.x + gap.y * gap.y > 2 ||
           (!cell_equal(route->next, goal) && terrain_at(&world->terrain, route->next) & STOPS_ROUTES);
}

Travel enemy_travel(World *world, Enemy *enemy, Cell goal, float speed) {
    Route *route = &enemy->route;
    Cell here = cell_of(enemy->position);
    if (cell_equal(here, goal)) return TRAVEL_ARRIVED;
    if (route->planned && cell_equal(here, route->next)) route_advance(route);
    if (route_is_stale(world, route, here, goal)) {
        if (!path_budget_search(world, enemy_index(world, enemy), here, goal)) return TRAVEL_MOVING;
        if (!route_plan(route, world->paths, &world->terrain, here, goal)) {
            enemy->wait = NO_PATH_TICKS;
            return TRAVEL_NO_PATH;
        }
    }
    Vec2 target = cell_middle(route->next);
    enemy_face(enemy, target);
    bool moved = enemy_step(world, enemy, vec_sub(target, enemy->position), speed);
    unsigned ahead = terrain_at(&world->terrain, route->next);
    if (ahead & STOPS_ROUTES) return moved ? TRAVEL_MOVING : TRAVEL_NO_PATH;
    if (ahead & TERRAIN_SHUT) return try_door(world, enemy, route->next) ? TRAVEL_MOVING : TRAVEL_NO_PATH;
    if (!moved) route->planned = false;
    return TRAVEL_MOVING;
}

static Compass turned(Compass way, unsigned quarters) {
    return (way + quarters) % COMPASS_POINTS;
}

Compass patrol_heading(const Terrain *terrain, Cell cell, Compass heading) {
    static const unsigned TURNS[] = {0, 1, 3, 2};
    for (int i = 0; i < COUNT_OF(TURNS); i++)
        if (!terrain_at(terrain, cell_toward(cell, turned(heading, TURNS[i]))))
            return turned(heading, TURNS[i]);
    return heading;
}

// Mostly straight on, and back only from a dead end.
static Compass wander_heading(World *world, const Enemy *enemy) {
    unsigned side = random_below(&world->random, 2) ? 1 : 3;
    bool restless = random_below(&world->random, WANDER_TURN_ODDS) == 0;
    unsigned turns[] = {restless ? side : 0, restless ? 4 - side : side, restless ? 0 : 4 - side, 2};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        Compass way = turned(enemy->heading, turns[i]);
        if (!(terrain_at(&world->terrain, cell_toward(enemy->waypoint, way)) & STOPS_BODIES)) return way;
    }
    return enemy->heading;
}

static void pick_next_waypoint(World *world, Enemy *enemy) {
    bool wanders = enemy_def(enemy)->idle == IDLE_WANDER;
    enemy->heading = wanders ? wander_heading(world, enemy)
                             : patrol_heading(&world->terrain, enemy->waypoint, enemy->heading);
    Cell next = cell_toward(enemy->waypoint, enemy->heading);
    if (!(terrain_at(&world->terrain, next) & (wanders ? STOPS_BODIES : ~0u))) enemy->waypoint = next;
}

void enemy_idle(World *world, Enemy *enemy) {
    Idle idle = enemy_def(enemy)->idle;
    int rate = idle == IDLE_WANDER ? QUICK_TURN : PATROL_TURN;
    if (!turn_toward(enemy, angle_from_compass(enemy->heading), rate) && idle == IDLE_PATROL) return;
    Vec2 rest = vec_sub(cell_middle(enemy->waypoint), enemy->position);
    float distance = vec_length(rest), step = step_length(world, enemy_def(enemy)->walk_speed);
    if (distance > step) {
        if (!move_by(world, enemy, vec_scale(rest, step / distance)))
            enemy->waypoint = cell_of(enemy->position);
        return;
    }
    if (distance > 0) move_by(world, enemy, rest);
    if (idle != IDLE_GUARD) pick_next_waypoint(world, enemy);
}

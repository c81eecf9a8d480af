#include "unit/support/invariants.h"

#include "base/numbers.h"
#include "game/collision.h"
#include "game/enemies.h"

static const float ROUNDING = 0.002f, LONGEST_MOVE = 0.35f, FASTEST_FLOOR = 0.14f;

static bool overlaps_square(Vec2 position, float radius, Vec2 middle) {
    Vec2 gap = {float_max(fabsf(position.x - middle.x) - 0.5f, 0),
                float_max(fabsf(position.y - middle.y) - 0.5f, 0)};
    return vec_length(gap) < radius - ROUNDING;
}

static bool is_inside(const World *world, Vec2 position, float radius, Cell cell, bool alive) {
    const Tile *tile = map_tile(world->map, cell);
    Vec2 middle = cell_middle(cell);
    switch (tile->kind) {
    case TILE_DECOR:
        return tile->solid && vec_length(vec_sub(position, middle)) < radius + PILLAR_RADIUS - ROUNDING;
    case TILE_ENEMY:
        return terrain_at(&world->terrain, cell) && vec_length(vec_sub(position, middle)) > 0 &&
               vec_length(vec_sub(position, middle)) < radius + PILLAR_RADIUS - ROUNDING;
    case TILE_SECRET:
        return alive &&
               overlaps_square(position, radius, vec_add(middle, world_secret_from(world, cell)->offset));
    case TILE_DOOR:
        return alive && !world_door_at(world, cell)->opening && overlaps_square(position, radius, middle);
    case TILE_GRATE:
    case TILE_WINDOW: return overlaps_square(position, radius, middle);
    default: return tile_is_wall(tile) && overlaps_square(position, radius, middle);
    }
}

static bool is_misplaced(const World *world, Body body, Vec2 previous, bool alive) {
    Vec2 position = body.position;
    float radius = body.radius;
    // A lift may also shift a rider off its edge.
    if (!(vec_length(vec_sub(position, previous)) <
          LONGEST_MOVE + (world->map->wired_count ? 2 * radius : 0)))
        return true;
    Cell own = cell_of(position);
    int reach = world->secret_count > 0 ? 1 + SECRET_TRAVEL : 1;
    // check_level sees to it that a flyer is above a wall.
    bool clears_walls = body.flies && world->map->has_relief;
    for (int y = own.y - reach; y <= own.y + reach; y++)
        for (int x = own.x - reach; x <= own.x + reach; x++)
            if (!(clears_walls && map_tile(world->map, (Cell){x, y})->kind == TILE_WALL) &&
                is_inside(world, position, radius, (Cell){x, y}, alive))
                return true;
    return false;
}

static bool is_between_floor_and_roof(CellHeights heights, float low, float high) {
    return low >= height_in_cells(heights.floor) &&
           (!heights_have_roof(heights) || high <= height_in_cells(heights.roof));
}

static CellHeights heights_now(const World *world, Cell cell) {
    return world_moved_heights(world, map_tile(world->map, cell), map_heights(world->map, cell), 1);
}

static const char *check_level(const World *world, Body body, float previous_level) {
    const Map *map = world->map;
    if (!map->has_relief)
        return body.level == 0 || (body.flies && body.level > 0 && body.level + BODY_HEIGHT <= 1)
                   ? NULL
                   : "someone has left the floor of a flat map";
    if (body.level > previous_level + STEP_HEIGHT + (map->wired_count ? FASTEST_FLOOR : 0))
        return "someone has climbed more than a step";
    bool is_supported = false;
    Cell own = cell_of(body.position);
    for (Cell cell = {0, own.y - 1}; cell.y <= own.y + 1; cell.y++)
        for (cell.x = own.x - 1; cell.x <= own.x + 1; cell.x++) {
            CellHeights heights = heights_now(world, cell);
            if (overlaps_square(body.position, body.radius, cell_middle(cell)) &&
                !is_between_floor_and_roof(heights, body.level, body.level + BODY_HEIGHT))
                return "someone is inside a floor or a roof";
            is_supported |= overlaps_square(body.position, body.radius + 2 * ROUNDING, cell_middle(cell)) &&
                            height_in_cells(heights.floor) == body.level;
        }
    return is_supported || body.flies || body.level < previous_level ? NULL : "someone stands on air";
}

static bool is_in_the_open(const Map *map, const Missile *missile) {
    Cell cell = cell_of(missile->position);
    if (map_tile(map, cell)->moves) return true; // it may rise round one, which bursts in the next tick
    if (!map->has_relief) return !tile_is_wall(map_tile(map, cell));
    CellHeights heights = map_heights(map, cell);
    return is_between_floor_and_roof(heights, missile->level, missile->level) ||
           (heights_have_roof(heights) && missile->level >= height_in_cells(heights.top));
}

static const char *check_player(const World *world, const Player *player) {
    if (is_misplaced(world, player_body(player), player->previous_position, true))
        return "a player is inside something, or has jumped";
    if (world->rules && player->down != (player->health == 0))
        return "a player stands with no health, or is down with some";
    return check_level(world, player_body(player), player->previous_level);
}

const char *invariants_check(const World *world) {
    const char *fault = NULL;
    for (unsigned rest = players_present(world); rest && !fault;)
        fault = check_player(world, &world->players[slots_take(&rest)]);
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
        if (is_misplaced(world, enemy_body(enemy), enemy->previous_position, enemy_is_alive(enemy)))
            return "an enemy is inside something, or has jumped";
    for (int i = 0; i < world->missile_count; i++)
        if (!is_in_the_open(world->map, &world->missiles[i])) return "a missile is inside something";
    // A floor that moves carries only those who are awake, which the young are from their second tick.
    bool is_wired = world->map->wired_count;
    for (int i = 0; i < (is_wired ? world->awake_count : world->enemy_count) && !fault; i++) {
        const Enemy *enemy = is_wired ? world->awake[i] : &world->enemies[i];
        if (!is_wired || (enemy_is_alive(enemy) && !enemy_def(enemy)->is_prop))
            fault = check_level(world, enemy_body(enemy), enemy->previous_level);
    }
    return fault;
}

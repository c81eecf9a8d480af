#include "game/world_fields.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "game/secrets.h"

#include <string.h>

int64_t field_value(const Field *field) {
    bool is_signed = field->low < 0 && !field->is_float;
    switch (field->size) {
    case 1: return is_signed ? *(const int8_t *)field->at : *(const uint8_t *)field->at;
    case 2: return is_signed ? *(const int16_t *)field->at : *(const uint16_t *)field->at;
    case 4:
        return field->is_float ? (int64_t)float_bits(*(const float *)field->at) : *(const int32_t *)field->at;
    default: return *(const int64_t *)field->at;
    }
}

static float float_of(int64_t value) {
    uint32_t bits = (uint32_t)value;
    float number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

bool field_allows(const Field *field, int64_t value) {
    double number = field->is_float ? (double)float_of(value) : (double)value;
    return number >= field->low && number <= field->high;
}

void field_set(const Field *field, int64_t value) {
    if (field->is_float)
        *(float *)field->at = float_of(value);
    else if (field->size == 1)
        *(uint8_t *)field->at = (uint8_t)value;
    else if (field->size == 2)
        *(uint16_t *)field->at = (uint16_t)value;
    else if (field->size == 4)
        *(uint32_t *)field->at = (uint32_t)value;
    else
        *(uint64_t *)field->at = (uint64_t)value;
}

// ---- The list

// Where the rules set no bound of their own, these are past all that play reaches, and far short of an
// overflow in the sums and products that are made of such a field.
enum { LONG = 1 << 27, SHORT = 1 << 20 };
#define SPEED_LIMIT 4.0 // in cells a tick
#define LOWEST_LEVEL (height_in_cells(HEIGHT_LOWEST) - 2)
#define HIGHEST_LEVEL (height_in_cells(HEIGHT_HIGHEST) + 4)

typedef struct {
    FieldVisitor *visitor;
    const World *world;
    const Map *map;
} Walk;

static void visit(const Walk *walk, const void *at, size_t size, bool is_float, double low, double high) {
    walk->visitor->visit(walk->visitor, &(Field){(void *)at, (int)size, is_float, low, high});
}

#define RANGE(field, low, high)                                                                              \
    visit(walk, &(field), sizeof(field), _Generic(field, float : true, default : false), low, high)
#define UP_TO(field, high) RANGE(field, 0, high)
#define FLAG(field) UP_TO(field, 1)
#define BITS(field, count) UP_TO(field, (1 << (count)) - 1)
#define INDEX(field, count) UP_TO(field, int_max((count)-1, 0))
#define SLOT(field) RANGE(field, NO_PLAYER, PLAYER_LIMIT - 1)
#define TIME(field) RANGE(field, -LONG, LONG)
#define LEVEL(field) RANGE(field, LOWEST_LEVEL, HIGHEST_LEVEL)
// Both worlds have it from their map or their mode, so it can only be confirmed.
#define FIXED(field) RANGE(field, (double)(field), (double)(field))

static void visit_cell(const Walk *walk, const Cell *cell) {
    INDEX(cell->x, walk->map->width);
    INDEX(cell->y, walk->map->height);
}

// Of a body, whose cell is used as an index.
static void visit_position(const Walk *walk, const Vec2 *position) {
    UP_TO(position->x, walk->map->width - 1e-9);
    UP_TO(position->y, walk->map->height - 1e-9);
}

static void visit_vector(const Walk *walk, const Vec2 *vector, double limit) {
    RANGE(vector->x, -limit, limit);
    RANGE(vector->y, -limit, limit);
}

// Of a shot, which can pass over the map's edge.
static void visit_point(const Walk *walk, const Vec2 *position, const float *level) {
    visit_vector(walk, position, 2 * MAP_SIDE_LIMIT);
    LEVEL(*level);
}

static void visit_player(const Walk *walk, const Player *player) {
    const Map *map = walk->map;
    visit_position(walk, &player->position);
    LEVEL(player->level);
    UP_TO(player->fall_speed, SPEED_LIMIT);
    RANGE(player->view_lag, -STEP_HEIGHT, STEP_HEIGHT);
    visit_vector(walk, &player->knockback, SPEED_LIMIT);
    INDEX(player->angle, ANGLE_TURN);
    UP_TO(player->health, PLAYER_HEALTH);
    for (WeaponId id = 0; id < WEAPON_LIMIT; id++)
        UP_TO(player->ammo[id], id < map->weapon_count ? map->weapon_defs[id].capacity : 0);
    BITS(player->keys, KEY_COLORS);
    BITS(player->weapons, map->weapon_count);
    INDEX(player->weapon, map->weapon_count);
    UP_TO(player->reload_length, SHORT);
    UP_TO(player->reload, player->reload_length);
    UP_TO(player->walked, LONG);
    TIME(player->invulnerable_until);
    UP_TO(player->held, UINT8_MAX);
    UP_TO(player->last_hit.kind, ATTACK_RIVAL);
    INDEX(player->last_hit.enemy, walk->world->enemy_count);
    INDEX(player->last_hit.player, PLAYER_LIMIT);
    INDEX(player->stood_on, map->tile_count);
    TIME(player->floor_hurts_at);
    FLAG(player->present);
    FLAG(player->down);
    RANGE(player->score, -SHORT, SHORT);
    UP_TO(player->falls, SHORT);
    TIME(player->hurt_at);
    TIME(player->down_at);
    UP_TO(player->revived, REVIVE_TICKS);
    TIME(player->protected_until);
    UP_TO(player->idle, LONG);
}

static void visit_route(const Walk *walk, const Route *route) {
    visit_cell(walk, &route->goal);
    visit_cell(walk, &route->next);
    UP_TO(route->count, ROUTE_LIMIT);
    UP_TO(route->taken, route->count);
    FLAG(route->planned);
    for (int i = 0; i < route->count; i++) {
        RANGE(route->steps[i].x, -1, 1);
        RANGE(route->steps[i].y, -1, 1);
    }
}

static void visit_enemy(const Walk *walk, const Enemy *enemy) {
    visit_position(walk, &enemy->position);
    LEVEL(enemy->level);
    UP_TO(enemy->fall_speed, SPEED_LIMIT);
    INDEX(enemy->angle, ANGLE_TURN);
    UP_TO(enemy->pose, POSE_DEFEAT);
    UP_TO(enemy->pose_length, SHORT);
    UP_TO(enemy->pose_ticks, enemy->pose_length);
    UP_TO(enemy->walked, LONG);
    RANGE(enemy->full_health, 1, SHORT);
    UP_TO(enemy->health, enemy->full_health);
    FLAG(enemy->alert);
    UP_TO(enemy->suspicion, 1);
    UP_TO(enemy->ai, AI_RETURN);
    INDEX(enemy->target, PLAYER_LIMIT);
    FLAG(enemy->sees);
    FLAG(enemy->has_direct_path);
    visit_cell(walk, &enemy->waypoint);
    INDEX(enemy->heading, COMPASS_POINTS);
    visit_cell(walk, &enemy->goal);
    visit_route(walk, &enemy->route);
    visit_vector(walk, &enemy->knockback, SPEED_LIMIT);
    UP_TO(enemy->wait, SHORT);
    UP_TO(enemy->cooldown, SHORT);
    TIME(enemy->tracking);
    UP_TO(enemy->door_ticks, SHORT);
    INDEX(enemy->phase, BOSS_PHASES);
    UP_TO(enemy->attacks, LONG);
    UP_TO(enemy->special, SPECIAL_CHARGE);
    visit_position(walk, &enemy->aim);
    LEVEL(enemy->aim_level);
    TIME(enemy->steady_until);
    UP_TO(enemy->hit_at, walk->world->tick);
    FLAG(enemy->dazed);
    FIXED(enemy->is_young);
    FLAG(enemy->drop_taken);
    FLAG(enemy->dormant);
}

static void visit_missile(const Walk *walk, const Missile *missile) {
    visit_point(walk, &missile->position, &missile->level);
    visit_vector(walk, &missile->velocity, 1);
    RANGE(missile->climb, -1, 1);
    RANGE(missile->left, 1, 2 * MAP_SIDE_LIMIT);
    UP_TO(missile->damage, SHORT);
    INDEX(missile->weapon, walk->map->weapon_count);
    INDEX(missile->thrower, walk->world->enemy_count);
    INDEX(missile->shooter, PLAYER_LIMIT);
}

static void visit_puff(const Walk *walk, const Puff *puff) {
    visit_point(walk, &puff->position, &puff->level);
    UP_TO(puff->left, PUFF_TICKS);
    UP_TO(puff->kind, PUFF_BURST);
    UP_TO(puff->radius, 16);
}

static void visit_indexes(const Walk *walk, const int *count, int room, const int *indexes, int things) {
    UP_TO(*count, int_min(room, things));
    for (int i = 0; i < *count; i++) INDEX(indexes[i], things);
}

static void visit_doors(const Walk *walk, const World *world) {
    for (const Door *door = world->doors; door < world->doors + world->door_count; door++) {
        UP_TO(door->openness, 1);
        FLAG(door->opening);
        FLAG(door->active);
        TIME(door->close_in);
        TIME(door->occupied_at);
    }
    visit_indexes(walk, &world->active_door_count, world->door_count, world->active_doors, world->door_count);
}

static void visit_secrets(const Walk *walk, const World *world) {
    for (const Secret *secret = world->secrets; secret < world->secrets + world->secret_count; secret++) {
        visit_vector(walk, &secret->offset, SECRET_TRAVEL);
        INDEX(secret->way, COMPASS_POINTS);
        UP_TO(secret->travel, SECRET_TRAVEL);
        UP_TO(secret->moved, secret->travel * SECRET_TICKS_A_CELL);
    }
    visit_indexes(walk, &world->active_secret_count, world->secret_count, world->active_secrets,
                  world->secret_count);
}

static void visit_triggers(const Walk *walk, const World *world) {
    const Map *map = walk->map;
    for (int i = 0; i < map->wired_count; i++) {
        const Wiring *wiring = &map->tiles[map->wired[i]].wiring;
        const TileState *state = &world->triggers.tiles[map->wired[i]];
        RANGE(state->causes_left, -LONG, LONG);
        UP_TO(state->fire_in, 1 + wiring->delay);
        UP_TO(state->return_in, wiring->returns);
        UP_TO(state->phases_begun, wiring->phase_count);
        UP_TO(state->phases_fired, state->phases_begun);
        FLAG(state->changed);
        FLAG(state->has_roused);
        FLAG(state->is_final);
        BITS(state->actors, PLAYER_LIMIT);
        BITS(state->followers, PLAYER_LIMIT);
        UP_TO(world->triggers.moved[map->wired[i]], wiring->travel_ticks);
    }
    for (int i = 0; i < map->wired_cell_count; i++) UP_TO(world->wired_flags[i], CELL_FIRED | CELL_ON);
}

static void visit_match(const Walk *walk, const World *world) {
    FIXED(world->match.mode);
    UP_TO(world->match.time_limit, LONG);
    UP_TO(world->match.score_limit, SHORT);
    BITS(world->entered, PLAYER_LIMIT);
    UP_TO(world->countdown, COUNTDOWN_TICKS);
    UP_TO(world->clock, LONG);
    SLOT(world->winner);
    UP_TO(world->pickup_count, PICKUP_LIMIT);
    for (const Pickup *pickup = world->pickups; pickup < world->pickups + world->pickup_count; pickup++) {
        visit_cell(walk, &pickup->cell);
        INDEX(pickup->tile, walk->map->tile_count);
        UP_TO(pickup->return_in, SHORT);
    }
}

static void visit_counts(const Walk *walk, const World *world) {
    FIXED(world->door_count);
    FIXED(world->secret_count);
    FIXED(world->enemy_count);
    FIXED(world->item_count);
    FIXED(world->medal_count);
    FIXED(world->exit_count);
    FIXED(world->drop_count);
    FIXED(world->treasure_total);
    UP_TO(world->treasure_taken, (double)world->treasure_total);
    UP_TO(world->medals_taken, world->medal_count);
    UP_TO(world->secrets_found, world->secret_count);
    UP_TO(world->bosses_left, world->enemy_count);
}

void world_visit_fields(const World *world, FieldVisitor *visitor) {
    const Walk *walk = &(Walk){visitor, world, world->map};
    RANGE(world->random.state, -INFINITY, INFINITY);
    INDEX(world->difficulty, DIFFICULTIES);
    UP_TO(world->tick, LONG);
    UP_TO(world->earlier_ticks, LONG);
    UP_TO(world->outcome, OUTCOME_LOST);
    INDEX(world->exit_tile, world->map->tile_count);
    RANGE(world->path_budget, -SHORT, SHORT);
    INDEX(world->path_turn, world->enemy_count);
    visit_match(walk, world);
    visit_counts(walk, world);

    for (int slot = 0; slot < PLAYER_LIMIT; slot++) visit_player(walk, &world->players[slot]);
    visit_player(walk, &world->entrant);
    for (int i = 0; i < world->enemy_count; i++) visit_enemy(walk, &world->enemies[i]);
    visit_indexes(walk, &world->crowd_count, CROWD_LIMIT, world->crowd, world->enemy_count);
    UP_TO(world->missile_count, MISSILE_LIMIT);
    for (int i = 0; i < world->missile_count; i++) visit_missile(walk, &world->missiles[i]);
    for (int i = 0; i < PUFF_LIMIT; i++) visit_puff(walk, &world->puffs[i]);

    for (int i = 0; i < world->item_count; i++) FLAG(world->items[i].taken);
    visit_doors(walk, world);
    visit_secrets(walk, world);
    visit_triggers(walk, world);
    const Terrain *terrain = &world->terrain;
    for (int i = 0; i < terrain->dynamic_count; i++) UP_TO(terrain->cells[terrain->dynamic[i]], UINT8_MAX);
}

#include "game/player.h"

#include "base/numbers.h"
#include "game/collision.h"
#include "game/doors.h"
#include "game/enemies.h"
#include "game/events.h"
#include "game/items.h"
#include "game/mode_rules.h"
#include "game/noise.h"
#include "game/secrets.h"
#include "game/sight.h"
#include "game/triggers.h"
#include "game/weapons.h"

static const float STRIDE = 1.2f;
static const float SNEAK_PACE = 0.5f, QUIET_PACE = 0.55f;
// In cells a tick. It is just more than a runner gains on stairs, so there the camera rises steadily.
static const float VIEW_CATCH_UP = 0.95f / TICKS_A_SECOND;

void player_stand(Player *player, Body body) {
    player->position = player->previous_position = body.position;
    player->level = player->previous_level = body.level;
    player->knockback = (Vec2){0, 0};
    player->fall_speed = player->view_lag = player->previous_view_lag = 0;
}

void player_start(const World *world, Player *player) {
    const Map *map = world->map;
    Body body = body_standing(&world->terrain, cell_middle(map->start), PLAYER_RADIUS);
    // Its roof may be too low.
    if (terrain_has_relief(&world->terrain)) body_find_room(&world->terrain, &body);
    player_stand(player, body);
    player->angle = angle_from_compass(map->facing);
    player->health = PLAYER_HEALTH;
    weapons_give_all(map, player, map->weapons);
}

// Takes out of a step whatever part of it leads into an enemy.
static Vec2 slide_past_enemies(const World *world, const Player *player, Vec2 step) {
    for (int i = 0; i < world->crowd_count; i++) {
        const Enemy *enemy = &world->enemies[world->crowd[i]];
        if (!enemy_is_alive(enemy) || !enemy_chases(enemy) || !levels_overlap(enemy->level, player->level))
            continue;
        Vec2 toward = vec_sub(enemy->position, player->position);
        float room = PLAYER_RADIUS + enemy_radius(enemy), square = vec_dot(toward, toward);
        float into = vec_dot(step, toward);
        if (into > 0 && square > 1e-6f && square < room * room)
            step = vec_sub(step, vec_scale(toward, into / square));
    }
    return step;
}

static void make_footstep(World *world, const Player *player) {
    event_add_of_player(world, EVENT_STEP, player, 0, 0);
    noise_make(world, player, NOISE_STEP, player_cell(world, player));
}

static void walk(World *world, Player *player, Command command) {
    Vec2 ahead = angle_direction(player->angle);
    Vec2 wish = vec_add(vec_scale(ahead, command.forward), vec_scale(vec_right(ahead), command.right));
    float length = vec_length(wish);
    if (length == 0) return;
    float pace = float_min(length / COMMAND_FULL_SPEED, command.buttons & BUTTON_SNEAK ? SNEAK_PACE : 1);
    Vec2 step =
        slide_past_enemies(world, player, vec_scale(wish, pace * PLAYER_SPEED / TICKS_A_SECOND / length));
    Body body = player_body(player);
    player->position = body_move(&world->terrain, &body, step);

    int strides = (int)(player->walked / STRIDE);
    player->walked += vec_length(vec_sub(player->position, player->previous_position));
    if ((int)(player->walked / STRIDE) != strides && pace > QUIET_PACE && player->fall_speed == 0)
        make_footstep(world, player);
}

static void apply_knockback(const World *world, Player *player) {
    if (player->knockback.x == 0 && player->knockback.y == 0) return;
    Body body = player_body(player);
    player->position = body_move(&world->terrain, &body, player->knockback);
    player->knockback = knockback_decay(player->knockback);
}

void player_settle(Player *player, float floor) {
    Body body = player_body(player);
    body_settle(&body, floor);
    bool falls = player->fall_speed > 0 || body.fall_speed > 0;
    float lag =
        float_clamp(player->view_lag + (falls ? 0 : player->level - body.level), -STEP_HEIGHT, STEP_HEIGHT);
    player->view_lag = lag - float_clamp(lag, -VIEW_CATCH_UP, VIEW_CATCH_UP);
    player->level = body.level;
    player->fall_speed = body.fall_speed;
}

static void follow_floor(World *world, Player *player) {
    bool was_falling = player->fall_speed > 0;
    player_settle(player, body_floor(&world->terrain, player_body(player)));
    if (was_falling && player->fall_speed == 0) make_footstep(world, player);
}

typedef struct {
    enum { TARGET_NONE, TARGET_DOOR, TARGET_SECRET, TARGET_TRIGGER } kind;
    Cell cell;
    Compass way;
} Target;

// The hand reaches out level with the eye.
static Target target_toward(const World *world, const Player *player, Angle angle) {
    GridWalk line = grid_walk_start(player->position, angle_direction(angle));
    for (Compass way = grid_walk_step(&line); line.entered <= USE_REACH; way = grid_walk_step(&line)) {
        unsigned flags = terrain_at(&world->terrain, line.cell);
        Heights heights = terrain_heights(&world->terrain, line.cell);
        float hand = player_eye(player).level;
        const Tile *tile = map_tile(world->map, line.cell);
        if (tile->wiring.cause == CAUSE_USE &&
            (tile_is_wall(tile) ? hand <= heights.filled : levels_in_reach(heights.floor, player->level)))
            return (Target){TARGET_TRIGGER, line.cell, way};
        if (hand < heights.floor || hand > (flags & STOPS_SIGHT ? heights.filled : heights.roof)) break;
        if (flags & TERRAIN_DOOR) return (Target){TARGET_DOOR, line.cell, way};
        if (secret_travel(world, line.cell, way) > 0) return (Target){TARGET_SECRET, line.cell, way};
        if (flags & STOPS_BODIES) break;
    }
    return (Target){.kind = TARGET_NONE};
}

// What is straight ahead, or failing that a little to either side: a thumb does not aim well.
static Target find_target(const World *world, const Player *player) {
    static const int ASIDE[] = {0, -ANGLE_TURN / 16, ANGLE_TURN / 16};
    Target target = {.kind = TARGET_NONE};
    for (int i = 0; i < COUNT_OF(ASIDE) && target.kind == TARGET_NONE; i++)
        target = target_toward(world, player, (Angle)(player->angle + ASIDE[i]));
    return target;
}

static void use(World *world, Player *player) {
    Target target = find_target(world, player);
    Prompt prompt = player_prompt(world, player);
    if (target.kind == TARGET_DOOR) door_use(world, player, target.cell);
    if (target.kind == TARGET_SECRET) secret_push(world, player, target.cell, target.way);
    if (target.kind == TARGET_TRIGGER) trigger_use(world, player, target.cell);
    if (world->rules && target.kind != TARGET_SECRET) world->rules->use(world, player, prompt);
}

bool player_reaches_exit(const World *world, const Player *player, Cell cell) {
    const Tile *tile = map_tile(world->map, cell);
    return tile->kind == TILE_EXIT && !world_hides(world, tile) &&
           fabsf(terrain_heights(&world->terrain, cell).floor - player->level) <= STEP_HEIGHT;
}

bool exit_waits_for_tag(const World *world, Cell cell) {
    const Tile *tile = map_tile(world->map, cell);
    return wiring_answers(&tile->wiring) && !world_has_changed(world, tile);
}

// Why an exit under or beside the player is sealed.
static PromptKind exit_prompt(const World *world, const Player *player) {
    Cell own = cell_of(player->position);
    for (int way = 0; way <= COMPASS_POINTS; way++) {
        Cell cell = way < COMPASS_POINTS ? cell_toward(own, (Compass)way) : own;
        if (!player_reaches_exit(world, player, cell)) continue;
        if (exit_waits_for_tag(world, cell)) return PROMPT_NEEDS_TAG;
        if (!world_exit_is_open(world))
            return world->bosses_left > 0 ? PROMPT_NEEDS_BOSS : PROMPT_NEEDS_MEDALS;
    }
    return PROMPT_NONE;
}

static Prompt prompt_at_hand(const World *world, const Player *player) {
    Target target = find_target(world, player);
    if (target.kind == TARGET_DOOR) return door_prompt(world, player, target.cell);
    if (target.kind == TARGET_TRIGGER) return trigger_prompt(world, target.cell);
    return (Prompt){.kind = exit_prompt(world, player)};
}

Prompt player_prompt(const World *world, const Player *player) {
    if (world->outcome != OUTCOME_PLAYING || player->down) return (Prompt){.kind = PROMPT_NONE};
    Prompt prompt = prompt_at_hand(world, player);
    // One who is shut out waits at the door.
    if (!world->rules || (prompt.kind != PROMPT_NONE && prompt.kind != PROMPT_NEEDS_TAG)) return prompt;
    Prompt offer = world->rules->prompt(world, player);
    return offer.kind == PROMPT_NONE ? prompt : offer;
}

void player_move_and_use(World *world, Player *player, Command command) {
    player->angle = (Angle)(player->angle + command.turn);
    walk(world, player, command);
    apply_knockback(world, player);
    if (terrain_has_relief(&world->terrain)) follow_floor(world, player);
    const Tile *ground = map_tile(world->map, player_cell(world, player));
    if (ground != &world->map->tiles[player->stood_on]) trigger_step(world, player, ground);
    player->stood_on = (int)(ground - world->map->tiles);
    if (command.buttons & ~player->held & BUTTON_USE) use(world, player);
    player->held = command.buttons;
}

bool player_can_be_hurt(const World *world, const Player *player) {
    return world->outcome == OUTCOME_PLAYING && player->present && player->health > 0 &&
           !player_is_protected(world, player) && world->countdown == 0;
}

static bool all_have_fallen(const World *world) {
    for (const Player *player = world->players; player < world->players + PLAYER_LIMIT; player++)
        if (player->present && player->health > 0) return false;
    return true;
}

static void lose_health(World *world, Player *player, Attack attack, int amount, Vec2 from) {
    if (!player_can_be_hurt(world, player)) return;
    player->health = int_max(player->health - amount, 0);
    player->last_hit = attack;
    player->hurt_at = world->tick;
    // A catch has no wind-up to be heard in.
    SoundId sound = attack.kind == ATTACK_CATCH ? enemy_def(&world->enemies[attack.enemy])->attack_sound : 0;
    event_push(world, (Event){EVENT_PLAYER_HURT, from, amount, attack_rival(attack), sound,
                              player_slot(world, player)});
    if (!world_is_versus(world) && all_have_fallen(world))
        event_end_run(world, OUTCOME_LOST, player->position);
}

// At the first touch, and then once a second.
static void suffer_floor(World *world, Player *player) {
    const Tile *ground = &world->map->tiles[player->stood_on];
    int damage = tile_hurts(ground, world_has_changed(world, ground));
    if (!damage || player->fall_speed > 0 || world->tick < player->floor_hurts_at) return;
    player->floor_hurts_at = world->tick + TICKS_A_SECOND;
    lose_health(world, player, (Attack){.kind = ATTACK_FLOOR},
                (damage * world_difficulty(world)->damage_percent + 50) / 100, player->position);
}

void player_tick(World *world, Player *player, Command command) {
    if (player->down) {
        player->angle = (Angle)(player->angle + command.turn);
        player->held = command.buttons;
        apply_knockback(world, player);
        player_settle(player, body_floor(&world->terrain, player_body(player)));
        return;
    }
    player_move_and_use(world, player, command);
    if (world->countdown == 0) items_collect(world, player, ITEM_REACH);
    suffer_floor(world, player);
}

void player_hurt(World *world, Player *player, Attack attack, int damage, Vec2 from) {
    if (world_is_versus(world)) {
        lose_health(world, player, attack, int_min(damage, RIVAL_DAMAGE_LIMIT), from);
        return;
    }
    if (world->tick < player->invulnerable_until) return;
    player->invulnerable_until = world->tick + INVULNERABLE_TICKS;
    lose_health(world, player, attack, damage * world_difficulty(world)->damage_percent / 100, from);
}

void player_catch(World *world, Player *player, const Enemy *catcher) {
    lose_health(world, player, (Attack){ATTACK_CATCH, .enemy = enemy_index(world, catcher)}, PLAYER_HEALTH,
                catcher->position);
}

bool player_place(const World *world, Player *player, Vec2 position, Angle angle) {
    bool sane = fabsf(position.x) < 2 * MAP_SIDE_LIMIT && fabsf(position.y) < 2 * MAP_SIDE_LIMIT;
    Body body = {.position = position, .radius = PLAYER_RADIUS};
    if (!sane || !body_find_room(&world->terrain, &body)) return false;
    player_stand(player, body);
    player->angle = angle;
    return true;
}

bool players_occupy(const World *world, Cell cell) {
    for (const Player *player = world->players; player < world->players + PLAYER_LIMIT; player++)
        if (player->present && body_overlaps(player->position, PLAYER_RADIUS, cell)) return true;
    return false;
}

bool player_is_near(const World *world, Vec2 place, float distance) {
    for (const Player *player = world->players; player < world->players + PLAYER_LIMIT; player++)
        if (player->present && vec_length(vec_sub(player->position, place)) < distance) return true;
    return false;
}

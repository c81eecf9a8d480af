#include "bot/controller.h"

#include "base/numbers.h"
#include "game/aim.h"
#include "game/weapons.h"

#include <stdlib.h>

enum { REPLAN_TICKS = 20, FLEE_TICKS = 45, LOOK_AHEAD = 4, TARGET_TICKS = REACTION_TICKS + 45 };

enum { DODGE_TICKS = 30, DODGE_STEP = 3 };

static int turn_to(const Player *player, Vec2 target) {
    return angle_between(player->angle, angle_of(vec_sub(target, player->position)));
}

static void face(Command *command, const Player *player, Vec2 target) {
    int turn = turn_to(player, target);
    command->turn = (int16_t)(abs(turn) <= KEYBOARD_TURN / 2 ? 0 : turn < 0 ? -KEYBOARD_TURN : KEYBOARD_TURN);
}

static int8_t key_axis(float amount) {
    return (int8_t)(amount > 0.38f ? COMMAND_FULL_SPEED : amount < -0.38f ? -COMMAND_FULL_SPEED : 0);
}

// The nearest of the eight directions that keys give.
static void walk(Command *command, const Player *player, Vec2 direction) {
    Vec2 way = angle_direction((Angle)(angle_of(direction) - player->angle));
    command->forward = key_axis(-way.y);
    command->right = key_axis(way.x);
}

static void tap(Command *command, const Player *player, unsigned button) {
    command->buttons |= (uint8_t)(button & ~player->held);
}

static bool can_walk_straight(const World *world, Vec2 to) {
    const Terrain *terrain = &world->terrain;
    Vec2 from = world->player.position;
    if (terrain_has_relief(terrain) && walk_trace(terrain, from, to) < 1) return false;
    int samples = 1 + (int)(vec_length(vec_sub(to, from)) * 3);
    for (int i = 1; i <= samples; i++)
        if (!body_fits(terrain, body_standing(terrain, vec_mix(from, to, (float)i / (float)samples),
                                              PLAYER_RADIUS + 0.05f)))
            return false;
    return true;
}

static bool try_plan(Controller *controller, const World *world, Goal goal_kind) {
    if (!planner_plan(controller->planner, world, controller->memories, goal_kind, controller->variation,
                      &controller->plan))
        return false;
    controller->goal_kind = goal_kind;
    return true;
}

// It leaves for good only once nothing is left to do where it is, or behind a wall that is still sliding.
static bool plan_ahead(Controller *controller, const World *world) {
    return try_plan(controller, world, GOAL_PROGRESS) || try_plan(controller, world, GOAL_SECRET) ||
           (terrain_has_relief(&world->terrain) && world->active_secret_count == 0 &&
            try_plan(controller, world, GOAL_ONE_WAY));
}

static void replan(Controller *controller, const World *world) {
    controller->planned_at = world->tick;
    controller->next = 0;
    if (!plan_ahead(controller, world))
        controller->plan.count = 0;
    else if (controller->plan.deadly)
        try_plan(controller, world, GOAL_ESCAPE);
}

static void push_secret(Command *command, const World *world, Cell cell) {
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        if (!can_push_secret(world, cell, way)) continue;
        face(command, &world->player, cell_middle(cell_toward(cell, way)));
        if (command->turn == 0) tap(command, &world->player, BUTTON_USE);
        return;
    }
}

static void open_door_ahead(const Controller *controller, const World *world, Command *command) {
    for (int i = controller->next; i < int_min(controller->next + 2, controller->plan.count); i++) {
        const Door *door = world_door_at(world, controller->plan.cells[i]);
        if (!door || door->opening) continue;
        face(command, &world->player, cell_middle(door->cell));
        if (player_prompt(world, &world->player).kind == PROMPT_OPEN)
            tap(command, &world->player, BUTTON_USE);
        return;
    }
}

static Command follow(Controller *controller, const World *world) {
    const Player *player = &world->player;
    const BotPath *plan = &controller->plan;
    Cell here = player_cell(world, player);
    Command command = {.buttons = world->tick < controller->sneak_until ? BUTTON_SNEAK : 0};
    if (controller->goal_kind == GOAL_SECRET && cell_equal(here, plan->cells[plan->count - 1])) {
        push_secret(&command, world, here);
        return command;
    }
    int end = int_min(controller->next + LOOK_AHEAD, plan->count);
    for (int i = controller->next; i < end; i++)
        if (cell_equal(here, plan->cells[i])) controller->next = int_min(i + 1, plan->count - 1);
    int farthest = controller->next;
    bool overhangs = !cell_equal(here, cell_of(player->position));
    while (!overhangs && farthest + 1 < end &&
           can_walk_straight(world, cell_middle(plan->cells[farthest + 1])))
        farthest++;
    if (farthest > controller->next + 1) controller->next = farthest - 1;
    Vec2 target = cell_middle(plan->cells[farthest]);
    if (overhangs && terrain_crossing(&world->terrain, here, plan->cells[farthest]) != CROSSING_DROP)
        target = cell_middle(here);
    face(&command, player, target);
    walk(&command, player, vec_sub(target, player->position));
    open_door_ahead(controller, world, &command);
    return command;
}

static Command travel(Controller *controller, const World *world) {
    Ticks lasts = controller->goal_kind == GOAL_ESCAPE ? FLEE_TICKS : REPLAN_TICKS;
    if (controller->planned_at == 0 || world->tick - controller->planned_at >= lasts)
        replan(controller, world);
    controller->ticks_without_goal = controller->plan.count == 0 ? controller->ticks_without_goal + 1 : 0;
    if (controller->plan.count == 0 || world->tick < controller->wait_until) return (Command){0};
    return follow(controller, world);
}

static bool is_blast(const WeaponDef *weapon) {
    return weapon->spread > 0 && weapon->missile_speed == 0;
}

static float damage_rate(const WeaponDef *weapon) {
    return (float)weapon->damage / (float)weapon->reload;
}

// Of the usable weapons that reach well past this distance, the most damaging; failing that, the longest.
static WeaponId best_weapon(const World *world, float distance) {
    WeaponId best = WEAPON_NONE;
    float best_score = 0;
    for (WeaponId id = 0; id < world->map->weapon_count; id++) {
        if (!weapon_is_usable(world->map, &world->player, id)) continue;
        const WeaponDef *weapon = &world->map->weapon_defs[id];
        float score = distance < 0.75f * weapon->range ? MAP_SIDE_LIMIT + damage_rate(weapon) : weapon->range;
        if (score > best_score) best = id, best_score = score;
    }
    return best;
}

static float longest_range(const World *world) {
    return world->map->weapon_defs[best_weapon(world, MAP_SIDE_LIMIT)].range;
}

// The nearest enemy worth a shot, or NULL.
static const Observation *pick_target(Controller *controller, const World *world, Vec2 *place) {
    const Player *player = &world->player;
    const Observation *target = NULL;
    float nearest = float_min(longest_range(world) - 0.5f, 11);
    for (Memory *memory = controller->memories; memory < controller->memories + world->enemy_count;
         memory++) {
        const Observation *known = &memory->known;
        if (!known->alive || world->tick - known->tick > TARGET_TICKS) continue;
        float lead = (float)int_min(world->tick - known->tick, REACTION_TICKS);
        Vec2 at = vec_add(known->position, vec_scale(known->velocity, lead));
        float distance = vec_length(vec_sub(at, player->position));
        if (distance >= nearest || (known->def->immortal && (known->stunned || distance > 3))) continue;
        if (!aim_at_body(world, player, &(Point){known->position, known->level})) continue;
        target = known;
        nearest = distance;
        *place = at;
    }
    return target;
}

// False if that would take it over a ledge.
static bool imagine_move(const Terrain *terrain, Body *body, Vec2 step) {
    Vec2 to = body_move(terrain, body, step);
    if (terrain_has_relief(terrain) && body_would_drop(terrain, *body, to)) return false;
    body->position = to;
    body_settle(body, body_floor(terrain, *body));
    return true;
}

// How good it would be to hold one key, or none, for the next half second.
static float judge_move(const World *world, const Volley *volley, Vec2 way, Vec2 enemy,
                        float wanted_distance) {
    Body body = player_body(&world->player);
    Vec2 step = vec_scale(way, PLAYER_SPEED / TICKS_A_SECOND * DODGE_STEP);
    float score = 0;
    for (int tick = DODGE_STEP; tick <= DODGE_TICKS; tick += DODGE_STEP) {
        if (tick <= DODGE_TICKS / 2 && !imagine_move(&world->terrain, &body, step)) return -INFINITY;
        for (const Missile *missile = volley->missiles; missile < volley->missiles + volley->count;
             missile++) {
            Vec2 there = vec_add(missile->position, vec_scale(missile->velocity, (float)tick));
            score -= 20 * float_max(0.55f - vec_length(vec_sub(there, body.position)), 0);
        }
    }
    // Hard pressed, it looks for room to run, not just for the next step back.
    bool pressed = vec_length(vec_sub(enemy, world->player.position)) < wanted_distance - 1.5f;
    if (pressed)
        imagine_move(&world->terrain, &body, vec_scale(way, 3));
    else if (!sight_is_clear(world, (Point){body.position, body.level + EYE_HEIGHT},
                             eye_standing(&world->terrain, enemy), STOPS_SHOTS))
        score -= 1;
    return score - float_max(wanted_distance - vec_length(vec_sub(enemy, body.position)), 0);
}

// Stands still unless a move is plainly better, since moving spoils its aim.
static void dodge(const Controller *controller, const World *world, Vec2 enemy, Command *command) {
    const Player *player = &world->player;
    float wanted_distance = float_min(controller->fighting_distance, longest_range(world) / 2);
    float best = judge_move(world, &controller->incoming.known, (Vec2){0, 0}, enemy, wanted_distance) + 0.1f;
    for (int turn = 0; turn < ANGLE_TURN && best < 0; turn += ANGLE_TURN / 8) {
        Vec2 way = angle_direction((Angle)(player->angle + turn));
        float score = judge_move(world, &controller->incoming.known, way, enemy, wanted_distance);
        if (score <= best) continue;
        best = score;
        walk(command, player, way);
    }
}

static Command fight(Controller *controller, const World *world, Vec2 place) {
    const Player *player = &world->player;
    Vec2 toward = vec_sub(place, player->position);
    float distance = vec_length(toward);
    WeaponId weapon = best_weapon(world, distance);
    Command command = {0};
    face(&command, player, place);
    dodge(controller, world, place, &command);
    float miss = (float)abs(turn_to(player, place)) * (2 * PI / ANGLE_TURN);
    if (player->weapon != weapon)
        tap(&command, player, BUTTON_SWITCH);
    else if (is_blast(weapon_in_hand(world, player)) ? miss < 0.4f : miss * distance < 0.35f)
        command.buttons |= BUTTON_FIRE;
    controller->planned_at = 0;
    return command;
}

Command controller_command(Controller *controller, const World *world) {
    Vec2 place;
    const Observation *target = player_is_armed(world) ? pick_target(controller, world, &place) : NULL;
    return target ? fight(controller, world, place) : travel(controller, world);
}

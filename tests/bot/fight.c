#include "bot/fight.h"

#include "bot/arsenal.h"
#include "bot/steering.h"
#include "game/aim.h"
#include "game/weapons.h"

enum { TARGET_TICKS = REACTION_TICKS + 45, DODGE_TICKS = 30, DODGE_STEP = 3 };

// The nearest enemy worth a shot, or NULL.
static const Observation *pick_target(Controller *controller, const World *world, Vec2 *place) {
    const Player *player = &world->player;
    const Observation *target = NULL;
    bool is_hunting = controller->plan.task.kind == TASK_HUNT && controller->plan.task.reasons == FOR_TRIAL;
    float nearest = float_min(arsenal_range(world) - 0.5f, is_hunting ? VIEW_DISTANCE : 11);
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
static bool imagine_move(const World *world, Body *body, Vec2 step) {
    const Terrain *terrain = &world->terrain;
    Vec2 to = body_move(terrain, body, step);
    if (terrain_has_relief(terrain) && body_would_drop(terrain, *body, to)) return false;
    if (floor_hurts(world, cell_of(to)) && !floor_hurts(world, cell_of(body->position))) return false;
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
        if (tick <= DODGE_TICKS / 2 && !imagine_move(world, &body, step)) return -INFINITY;
        for (const Missile *missile = volley->missiles; missile < volley->missiles + volley->count;
             missile++) {
            Vec2 there = vec_add(missile->position, vec_scale(missile->velocity, (float)tick));
            score -= 20 * float_max(0.55f - vec_length(vec_sub(there, body.position)), 0);
        }
    }
    // Hard pressed, it looks for room to run, not just for the next step back.
    bool pressed = vec_length(vec_sub(enemy, world->player.position)) < wanted_distance - 1.5f;
    if (pressed)
        imagine_move(world, &body, vec_scale(way, 3));
    else if (!sight_is_clear(world, (Point){body.position, body.level + EYE_HEIGHT},
                             eye_standing(&world->terrain, enemy), STOPS_SHOTS))
        score -= 1;
    return score - float_max(wanted_distance - vec_length(vec_sub(enemy, body.position)), 0);
}

// Stands still unless a move is plainly better, since moving spoils its aim.
static void dodge(const Controller *controller, const World *world, Vec2 enemy, Command *command) {
    const Player *player = &world->player;
    float wanted_distance = float_min(controller->fighting_distance, arsenal_range(world) / 2);
    float best = judge_move(world, &controller->incoming->known, (Vec2){0, 0}, enemy, wanted_distance) + 0.1f;
    for (int turn = 0; turn < ANGLE_TURN && best < 0; turn += ANGLE_TURN / 8) {
        Vec2 way = angle_direction((Angle)(player->angle + turn));
        float score = judge_move(world, &controller->incoming->known, way, enemy, wanted_distance);
        if (score <= best) continue;
        best = score;
        walk(command, player, way);
    }
}

static Command fight(Controller *controller, const World *world, Vec2 place) {
    const Player *player = &world->player;
    Vec2 toward = vec_sub(place, player->position);
    float distance = vec_length(toward);
    WeaponId weapon = arsenal_choose(world, distance);
    Command command = {0};
    face(&command, player, place);
    if (!controller->stands) dodge(controller, world, place, &command);
    float miss = (float)abs(turn_to(player, place)) * (2 * PI / ANGLE_TURN);
    if (player->weapon != weapon)
        tap(&command, player, BUTTON_SWITCH);
    else if (weapon_is_blast(weapon_in_hand(world, player)) ? miss < 0.4f : miss * distance < 0.35f)
        command.buttons |= BUTTON_FIRE;
    return command;
}

bool fight_command(Controller *controller, const World *world, Command *command) {
    Vec2 place;
    if (!player_is_armed(world) || !pick_target(controller, world, &place)) return false;
    *command = fight(controller, world, place);
    return true;
}

#include "bot/tactics.h"

#include "bot/arsenal.h"
#include "bot/steering.h"
#include "bot/timeline.h"
#include "bot/travel.h"
#include "game/weapons.h"

enum {
    FOOTWORK_TICKS = 3,
    PATIENCE_TICKS = 6 * TICKS_A_SECOND,
    PRESS_ON_TICKS = 3 * TICKS_A_SECOND,
    HURT_HEALTH = 50
};
static const float FIGHT_REACH = 11, CLOSE_REACH = 2, FLANKING_DISTANCE = 1.8f;

// One that is after it, though no shot could reach it yet.
static const Foe *pursuer_within(const Foes *foes, float reach) {
    for (const Foe *foe = foes->foes; foe < foes->foes + foes->count; foe++)
        if (foe->known->alert && !foe->known->def->immortal && foe->distance < reach) return foe;
    return NULL;
}

const Foe *tactics_pick_target(Controller *controller, const World *world, const Foes *foes) {
    Task task = controller->plan.task;
    float reach = task.kind == TASK_HUNT && task.reasons == FOR_TRIAL ? VIEW_DISTANCE : FIGHT_REACH;
    if (controller->vain_ticks >= PATIENCE_TICKS) {
        controller->vain_ticks = 0;
        controller->presses_on_until = world->tick + PRESS_ON_TICKS;
    }
    if (world->tick < controller->presses_on_until) reach = CLOSE_REACH;
    const Foe *target = fight_pick_target(&controller->gunner, world, foes, reach);
    if (!target && controller->stands && player_is_armed(world)) target = pursuer_within(foes, reach);
    controller->vain_ticks += target != NULL;
    if (controller->is_fighting && !target) controller->planned_at = 0;
    controller->is_fighting = target != NULL;
    return target;
}

// How much the plan counts in a fight.
static float errand_urgency(const Controller *controller, const World *world) {
    const Tile *ground = &world->map->tiles[world->players[0].stood_on];
    Task task = controller->plan.task;
    if (floor_hurts(world, player_cell(world, &world->players[0]))) return 3;
    if (controller->stands) return 0;
    if (ground->moves && wiring_is_busy(world)) return 0.6f;
    if (task.kind != TASK_GO || !(task.reasons & FOR_SUPPLY)) return 0;
    const Tile *item = map_tile(world->map, task.cell);
    if (item->item_def.weapon || (item->item == ITEM_HEALTH && world->players[0].health < HURT_HEALTH))
        return 0.9f;
    return task.ticks < 5 * STEP_TICKS ? 0.3f : 0;
}

static void suit_distance(Footing *footing, const Controller *controller) {
    const Foe *target = footing->target;
    const World *world = footing->world;
    const WeaponDef *weapon = weapon_in_hand(world, &world->players[0]);
    footing->flanks = target->known->def->has_shield && !weapon_passes_shields(weapon);
    footing->nearest = footing->flanks ? 0 : float_min(controller->fighting_distance, weapon->range / 2);
    footing->farthest = footing->flanks ? FLANKING_DISTANCE : float_min(weapon->range - 1, FIGHT_REACH);
}

static Vec2 way_of(const Player *player, Command command) {
    if (!command.forward && !command.right) return (Vec2){0, 0};
    Vec2 ahead = angle_direction(player->angle);
    return angle_direction(
        angle_of(vec_add(vec_scale(ahead, command.forward), vec_scale(vec_right(ahead), command.right))));
}

static bool is_under_attack(const Controller *controller, const Foes *foes) {
    for (int i = 0; i < foes->count; i++)
        if (foes->foes[i].known->special) return true;
    return controller->incoming->known.count > 0;
}

// Replaces the command's step, which is the plan's, by the best in the face of its foes.
static void step_warily(Controller *controller, Footing footing, Command *command) {
    const World *world = footing.world;
    footing.missiles = &controller->incoming->known;
    footing.trail = controller->trail;
    footing.last = controller->way;
    footing.errand = way_of(&world->players[0], *command);
    if (footing.target) suit_distance(&footing, controller);
    if (world->tick % FOOTWORK_TICKS == 0) controller->way = footwork_choose(&footing);
    command->forward = command->right = 0;
    if (vec_length(controller->way) > 0) walk(command, &world->players[0], controller->way);
}

Command tactics_fight(Controller *controller, const World *world, const Foes *foes, const Foe *target) {
    Command command = fight_shoot(&controller->gunner, world, foes, target);
    float urgency = controller->plan.task.kind ? errand_urgency(controller, world) : 0;
    if (urgency > 0) {
        Command errand = travel_command(controller, world, false);
        command.forward = errand.forward, command.right = errand.right;
    }
    if (!controller->stands)
        step_warily(controller, (Footing){world, foes, .target = target, .urgency = urgency}, &command);
    return command;
}

void tactics_evade(Controller *controller, const World *world, const Foes *foes, Command *command) {
    if (!controller->stands && is_under_attack(controller, foes))
        step_warily(controller, (Footing){world, foes, .urgency = 0.5f}, command);
    else
        controller->way = way_of(&world->players[0], *command);
}

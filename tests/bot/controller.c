#include "bot/controller.h"

#include "bot/arsenal.h"
#include "bot/steering.h"
#include "bot/timeline.h"
#include "bot/travel.h"
#include "game/weapons.h"

#include <string.h>

enum { REPLAN_TICKS = 20, IDLE_REPLAN_TICKS = 40, FLEE_TICKS = 45, SEARCH_REACH = 2 };
enum {
    FOOTWORK_TICKS = 3,
    PATIENCE_TICKS = 6 * TICKS_A_SECOND,
    PRESS_ON_TICKS = 3 * TICKS_A_SECOND,
    HURT_HEALTH = 50
};
static const float FIGHT_REACH = 11, CLOSE_REACH = 2, FLANKING_DISTANCE = 1.8f;

static void mark_searched(Controller *controller, const World *world) {
    Cell here = cell_of(world->player.position);
    for (int y = here.y - SEARCH_REACH; y <= here.y + SEARCH_REACH; y++)
        for (int x = here.x - SEARCH_REACH; x <= here.x + SEARCH_REACH; x++)
            if (terrain_contains(&world->terrain, (Cell){x, y}))
                controller->searched[y * world->map->width + x] = true;
}

static void replan(Controller *controller, const World *world) {
    if (controller->plan.task.kind && controller->plan.task.reasons & FOR_SEARCH)
        mark_searched(controller, world);
    controller->planned_at = world->tick;
    controller->next = 0;
    if (controller->is_fighting && floor_hurts(world, player_cell(world, &world->player))) {
        Plan escape = strategy_seek_safety(controller->strategy, world);
        if (escape.task.kind) {
            controller->plan = escape;
            return;
        }
    }
    controller->plan = strategy_plan(controller->strategy, world, controller->memories, controller->variation,
                                     &controller->plan);
}

static void notice_events(Controller *controller, const World *world) {
    const Tile *ground = &world->map->tiles[world->player.stood_on];
    if (controller->stood_on != world->player.stood_on && ground->wiring.cause == CAUSE_STEP)
        controller_drop_plan(controller);
    controller->stood_on = world->player.stood_on;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_TELEPORT || event->kind == EVENT_PICKUP) controller_drop_plan(controller);
        if (event->kind == EVENT_ENEMY_HURT || event->kind == EVENT_ENEMY_DEFEATED)
            controller->vain_ticks = 0;
    }
}

void controller_begin(Controller *controller, const World *world) {
    memset(controller->searched, 0, (size_t)world->map->width * (size_t)world->map->height);
    for (int i = 0; i < TRAIL_TICKS; i++) controller->trail[i] = world->player.position;
    controller->stood_on = world->player.stood_on;
}

static void keep_plan_fresh(Controller *controller, const World *world) {
    const Task *task = &controller->plan.task;
    Ticks lasts = !task->kind || controller->is_fighting ? IDLE_REPLAN_TICKS
                  : task->reasons & FOR_ESCAPE           ? FLEE_TICKS
                                                         : REPLAN_TICKS;
    if (controller->planned_at == 0 || world->tick - controller->planned_at >= lasts)
        replan(controller, world);
    bool is_idle = !task->kind && !controller->is_fighting && !wiring_is_busy(world);
    controller->ticks_without_goal = is_idle ? controller->ticks_without_goal + 1 : 0;
}

// One that is after it, though no shot could reach it yet.
static const Foe *pursuer_within(const Foes *foes, float reach) {
    for (const Foe *foe = foes->foes; foe < foes->foes + foes->count; foe++)
        if (foe->known->alert && !foe->known->def->immortal && foe->distance < reach) return foe;
    return NULL;
}

static const Foe *pick_target(Controller *controller, const World *world, const Foes *foes) {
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
    const Tile *ground = &world->map->tiles[world->player.stood_on];
    Task task = controller->plan.task;
    if (floor_hurts(world, player_cell(world, &world->player))) return 3;
    if (ground->moves && wiring_is_busy(world)) return 0.6f;
    if (controller->stands || task.kind != TASK_GO || !(task.reasons & FOR_SUPPLY)) return 0;
    const Tile *item = map_tile(world->map, task.cell);
    if (item->item_def.weapon || (item->item == ITEM_HEALTH && world->player.health < HURT_HEALTH))
        return 0.9f;
    return task.ticks < 5 * STEP_TICKS ? 0.3f : 0;
}

static void suit_distance(Footing *footing, const Controller *controller) {
    const Foe *target = footing->target;
    const World *world = footing->world;
    const WeaponDef *weapon = weapon_in_hand(world, &world->player);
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
    footing.errand = way_of(&world->player, *command);
    if (footing.target) suit_distance(&footing, controller);
    if (world->tick % FOOTWORK_TICKS == 0) controller->way = footwork_choose(&footing);
    command->forward = command->right = 0;
    if (vec_length(controller->way) > 0) walk(command, &world->player, controller->way);
}

static Command fight(Controller *controller, const World *world, const Foes *foes, const Foe *target) {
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

Command controller_command(Controller *controller, const World *world) {
    if (world->tick == 0) return (Command){0};
    controller->trail[world->tick % TRAIL_TICKS] = world->player.position;
    notice_events(controller, world);
    Foes foes;
    foes_gather(&foes, world, controller->memories);
    const Foe *target = pick_target(controller, world, &foes);
    keep_plan_fresh(controller, world);
    if (target) return fight(controller, world, &foes, target);
    Command command = {0};
    if (controller->plan.task.kind && world->tick >= controller->wait_until)
        command = travel_command(controller, world, true);
    if (!controller->stands && is_under_attack(controller, &foes))
        step_warily(controller, (Footing){world, &foes, .urgency = 0.5f}, &command);
    else
        controller->way = way_of(&world->player, command);
    if (world->tick < controller->sneak_until) command.buttons |= BUTTON_SNEAK;
    return command;
}

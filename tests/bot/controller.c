#include "bot/controller.h"

#include "bot/tactics.h"
#include "bot/timeline.h"
#include "bot/travel.h"

#include <string.h>

enum { REPLAN_TICKS = 20, IDLE_REPLAN_TICKS = 40, FLEE_TICKS = 45, SEARCH_REACH = 2 };

static void mark_searched(Controller *controller, const World *world) {
    Cell here = cell_of(world->players[0].position);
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
    if (controller->is_fighting && floor_hurts(world, player_cell(world, &world->players[0]))) {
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
    const Tile *ground = &world->map->tiles[world->players[0].stood_on];
    if (controller->stood_on != world->players[0].stood_on && ground->wiring.cause == CAUSE_STEP)
        controller_drop_plan(controller);
    controller->stood_on = world->players[0].stood_on;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_TELEPORT || event->kind == EVENT_PICKUP) controller_drop_plan(controller);
        if (event->kind == EVENT_ENEMY_HURT || event->kind == EVENT_ENEMY_DEFEATED)
            controller->vain_ticks = 0;
    }
}

void controller_begin(Controller *controller, const World *world) {
    memset(controller->searched, 0, (size_t)world->map->width * (size_t)world->map->height);
    for (int i = 0; i < TRAIL_TICKS; i++) controller->trail[i] = world->players[0].position;
    controller->stood_on = world->players[0].stood_on;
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

Command controller_command(Controller *controller, const World *world) {
    if (world->tick == 0) return (Command){0};
    controller->trail[world->tick % TRAIL_TICKS] = world->players[0].position;
    notice_events(controller, world);
    Foes foes;
    foes_gather(&foes, world, controller->memories);
    const Foe *target = tactics_pick_target(controller, world, &foes);
    keep_plan_fresh(controller, world);
    if (target) return tactics_fight(controller, world, &foes, target);
    Command command = {0};
    if (controller->plan.task.kind && world->tick >= controller->wait_until)
        command = travel_command(controller, world, true);
    tactics_evade(controller, world, &foes, &command);
    if (world->tick < controller->sneak_until) command.buttons |= BUTTON_SNEAK;
    return command;
}

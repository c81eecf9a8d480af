#include "bot/controller.h"

#include "bot/fight.h"
#include "bot/timeline.h"
#include "bot/travel.h"

enum { REPLAN_TICKS = 20, IDLE_REPLAN_TICKS = 40, FLEE_TICKS = 45, SEARCH_REACH = 2 };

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
    controller->plan = strategy_plan(controller->strategy, world, controller->memories, controller->variation,
                                     &controller->plan);
}

static void notice_steps(Controller *controller, const World *world) {
    const Tile *ground = &world->map->tiles[world->player.stood_on];
    if (controller->stood_on != world->player.stood_on && ground->wiring.cause == CAUSE_STEP)
        controller_drop_plan(controller);
    controller->stood_on = world->player.stood_on;
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        if (event->kind == EVENT_TELEPORT || event->kind == EVENT_PICKUP) controller_drop_plan(controller);
}

Command controller_command(Controller *controller, const World *world) {
    Command command = {0};
    if (world->tick == 0) return command;
    notice_steps(controller, world);
    if (fight_command(controller, world, &command)) {
        controller->planned_at = 0;
        return command;
    }
    const Task *task = &controller->plan.task;
    Ticks lasts = !task->kind ? IDLE_REPLAN_TICKS : task->reasons & FOR_ESCAPE ? FLEE_TICKS : REPLAN_TICKS;
    if (controller->planned_at == 0 || world->tick - controller->planned_at >= lasts)
        replan(controller, world);
    bool is_idle = !task->kind && !wiring_is_busy(world);
    controller->ticks_without_goal = is_idle ? controller->ticks_without_goal + 1 : 0;
    if (!task->kind || world->tick < controller->wait_until) return command;
    command = travel_command(controller, world);
    if (world->tick < controller->sneak_until) command.buttons |= BUTTON_SNEAK;
    return command;
}

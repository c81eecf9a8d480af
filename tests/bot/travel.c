#include "bot/travel.h"

#include "bot/arsenal.h"
#include "bot/steering.h"
#include "game/aim.h"

enum { LOOK_AHEAD = 4, LOOK_TICKS = 2 * REACTION_TICKS };

// A short cut keeps off the floors that do something.
static bool can_cut_across(const World *world, Cell cell) {
    const Tile *tile = map_tile(world->map, cell);
    return tile == &world->map->tiles[world->players[0].stood_on] ||
           (tile->wiring.cause != CAUSE_STEP && tile->kind != TILE_EXIT && !tile->moves &&
            !tile->wiring.hurts);
}

static bool can_walk_straight(const World *world, Vec2 to) {
    const Terrain *terrain = &world->terrain;
    Vec2 from = world->players[0].position;
    if (terrain_has_relief(terrain) && walk_trace(terrain, from, to) < 1) return false;
    int samples = 1 + (int)(vec_length(vec_sub(to, from)) * 5);
    for (int i = 1; i <= samples; i++) {
        Vec2 at = vec_mix(from, to, (float)i / (float)samples);
        if (!can_cut_across(world, cell_of(at)) ||
            !body_fits(terrain, body_standing(terrain, at, PLAYER_RADIUS + 0.05f)))
            return false;
    }
    return true;
}

// For a lift, a door that only its tag opens, or a floor to stop hurting.
static bool must_wait(const World *world, const BotPath *path, Cell from, Cell to, bool may_drop) {
    const Tile *tile = map_tile(world->map, to);
    bool is_short_cut = abs(to.x - from.x) + abs(to.y - from.y) > 1;
    if (is_short_cut || (!map_tile(world->map, from)->moves && !wiring_answers(&tile->wiring))) return false;
    Crossing crossing = terrain_crossing(&world->terrain, from, to);
    return crossing == CROSSING_BLOCKED || (crossing == CROSSING_DROP && !may_drop) ||
           (terrain_at(&world->terrain, to) & TERRAIN_LOCKED && wiring_answers(&tile->wiring)) ||
           (!path->daring && floor_hurts(world, to) && !floor_hurts(world, from));
}

// False once it is there.
static bool approach(Command *command, const Player *player, Cell cell) {
    Vec2 rest = vec_sub(cell_middle(cell), player->position);
    if (vec_length(rest) < 0.1f) return false;
    walk(command, player, rest);
    return true;
}

static void open_door_ahead(const Controller *controller, const World *world, Command *command) {
    const BotPath *path = &controller->plan.path;
    for (int i = controller->next; i < int_min(controller->next + 2, path->count); i++) {
        const Door *door = world_door_at(world, path->cells[i]);
        if (!door || door->opening) continue;
        face(command, &world->players[0], cell_middle(door->cell));
        if (player_prompt(world, &world->players[0]).kind == PROMPT_OPEN)
            tap(command, &world->players[0], BUTTON_USE);
        return;
    }
}

static Command follow(Controller *controller, const World *world, Cell here) {
    const Player *player = &world->players[0];
    const BotPath *path = &controller->plan.path;
    Command command = {0};
    int end = int_min(controller->next + LOOK_AHEAD, path->count);
    for (int i = controller->next; i < end; i++)
        if (cell_equal(here, path->cells[i])) controller->next = int_min(i + 1, path->count - 1);
    int farthest = controller->next;
    bool overhangs = !cell_equal(here, cell_of(player->position));
    while (!overhangs && farthest + 1 < end &&
           can_walk_straight(world, cell_middle(path->cells[farthest + 1])))
        farthest++;
    if (farthest > controller->next + 1) controller->next = farthest - 1;
    Cell next = path->cells[farthest];
    bool stays = must_wait(world, path, here, next, path->drops[farthest]) ||
                 (overhangs && terrain_crossing(&world->terrain, here, next) != CROSSING_DROP);
    face(&command, player, cell_middle(next));
    approach(&command, player, stays ? here : next);
    open_door_ahead(controller, world, &command);
    return command;
}

static bool shoot_prop(const World *world, Task task, Command *command) {
    const Player *player = &world->players[0];
    WeaponId weapon =
        arsenal_choose_for_prop(world, vec_length(vec_sub(cell_middle(task.cell), player->position)));
    if (arsenal_take(world, weapon, command) && player->reload == 0) command->buttons |= BUTTON_FIRE;
    return command->buttons & BUTTON_FIRE && task.reasons & (FOR_MECHANISM | FOR_TRIAL);
}

// True once it is done.
static bool perform(Controller *controller, const World *world, Cell here, Command *command) {
    const Player *player = &world->players[0];
    Task task = controller->plan.task;
    if (!cell_equal(here, task.cell)) face(command, player, cell_middle(task.cell));
    if (task.kind == TASK_STEP) {
        const BotPath *path = &controller->plan.path;
        bool may_drop = path->daring || !map_tile(world->map, task.cell)->moves;
        approach(command, player, must_wait(world, path, here, task.cell, may_drop) ? here : task.cell);
        return false;
    }
    if (vec_length(task.offset) > 0) {
        walk(command, player, vec_sub(vec_add(cell_middle(here), task.offset), player->position));
        return false;
    }
    if (approach(command, player, here) || command->turn != 0) return false;
    switch (task.kind) {
    case TASK_USE:
    case TASK_PUSH: tap(command, player, BUTTON_USE); return command->buttons & BUTTON_USE;
    case TASK_SHOOT: return shoot_prop(world, task, command);
    case TASK_HUNT:
        if (++controller->looked < LOOK_TICKS) return false;
        controller->looked = 0;
        controller->memories[task.enemy].vain_looks++;
        return true;
    default: return false;
    }
}

Command travel_command(Controller *controller, const World *world, bool has_free_hands) {
    Cell here = player_cell(world, &world->players[0]);
    if (!cell_equal(here, controller->plan.path.end)) return follow(controller, world, here);
    Command command = {0};
    if (!has_free_hands)
        approach(&command, &world->players[0], here);
    else if (perform(controller, world, here, &command))
        controller_drop_plan(controller);
    return command;
}

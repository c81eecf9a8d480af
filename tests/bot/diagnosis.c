#include "bot/diagnosis.h"

#include "game/enemies.h"
#include "game/player.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) static void say(char *text, const char *format, ...) {
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, BOT_WHY_LIMIT - length, format, arguments);
    va_end(arguments);
}

static void say_thing(char *text, const char *what, const Tile *tile, Cell cell) {
    say(text, "  the %s `%s` at %d,%d", what, tile->symbol, cell.x, cell.y);
}

static void say_tags(char *text, const Map *map, const char *before, const TagSet *tags) {
    for (int tag = 0; tag < map->tag_count; tag++) {
        if (!tags_have(tags, tag)) continue;
        say(text, "%s`%s`", before, map->tags[tag]);
        before = ", ";
    }
    say(text, "\n");
}

static bool is_beside_reach(const Planner *planner, Cell cell) {
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        if (planner_has_reached(planner, cell_toward(cell, way))) return true;
    return false;
}

// False if there is nothing to say of this cell.
static bool say_obstacle(char *text, const Planner *planner, const World *world, Cell cell) {
    const Tile *tile = map_tile(world->map, cell);
    bool is_reached = planner_has_reached(planner, cell);
    if (tile->kind == TILE_EXIT) {
        say_thing(text, "exit", tile, cell);
        say(text, "%s", is_reached ? " is within reach" : " is out of reach");
        if (!world_exit_is_open(world))
            say(text, "; medals left %d, bosses left %d", world->medal_count - world->medals_taken,
                world->bosses_left);
        say_tags(text, world->map, "; it waits for ",
                 exit_waits_for_tag(world, cell) ? &tile->wiring.answers : &(TagSet){0});
        return true;
    }
    if (tile->kind == TILE_ITEM && (tile->item == ITEM_KEY || tile->item == ITEM_MEDAL) &&
        !world_item_at(world, cell)->taken) {
        say_thing(text, tile->item == ITEM_KEY ? "key" : "medal", tile, cell);
        say(text, " is %s\n",
            world_hides(world, tile) ? "still hidden"
            : is_reached             ? "within reach"
                                     : "out of reach");
        return true;
    }
    if (is_reached || (tile->kind != TILE_DOOR && !tile->moves) || !is_beside_reach(planner, cell))
        return false;
    say_thing(text, tile->moves ? "moving floor" : "door", tile, cell);
    if (tile->moves)
        say(text, " is at level %g, where it cannot be boarded",
            terrain_heights(&world->terrain, cell).floor);
    else if (!(terrain_at(&world->terrain, cell) & TERRAIN_LOCKED))
        say(text, " is too high or too low to enter");
    else
        say(text, "%s", wiring_answers(&tile->wiring) ? " is shut" : " needs a key");
    say_tags(text, world->map, "; it answers ", &tile->wiring.answers);
    return true;
}

static void say_obstacles(char *text, Planner *planner, const World *world) {
    const Map *map = world->map;
    int reached = 0;
    planner_start(planner, world, (Search){.daring = true});
    for (Cell cell; planner_next(planner, &cell);) reached++;
    say(text, "  it can walk to %d cells from there\n", reached);
    bool said[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < map->width * map->height; i++)
        if (!said[map->cells[i]])
            said[map->cells[i]] = say_obstacle(text, planner, world, (Cell){i % map->width, i / map->width});
}

static void say_causes(char *text, const TagUses *uses, const World *world) {
    static const char *const NAMES[] = {
        [CAUSE_USE] = "switch", [CAUSE_STEP] = "trigger", [CAUSE_TAKE] = "item", [CAUSE_HIT] = "target"};
    const Map *map = world->map;
    for (int i = 0; i < map->wired_count; i++) {
        const Tile *tile = &map->tiles[map->wired[i]];
        if (tile->wiring.cause > CAUSE_HIT || tile->wiring.cell_count == 0 ||
            !tile_is_useful_cause(uses, tile) || world->triggers.tiles[map->wired[i]].causes_left == 0)
            continue;
        say_thing(text, NAMES[tile->wiring.cause], tile, *tile_cells(map, tile));
        say_tags(text, map, " has not fired ", &tile->wiring.fires);
    }
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        if (!enemy_is_alive(enemy) || enemy->dormant || enemy_def(enemy)->is_prop ||
            !tile_must_be_defeated(uses, map, enemy->tile))
            continue;
        say_thing(text, "enemy", enemy->tile, cell_of(enemy->position));
        say(text, " is not defeated%s\n", player_is_armed(world) ? "" : ", and the bot has nothing to fire");
    }
}

static void say_task(char *text, const Controller *controller) {
    static const char *const DOING[] = {[TASK_GO] = "walk to",
                                        [TASK_STEP] = "step on the trigger at",
                                        [TASK_USE] = "use the switch at",
                                        [TASK_PUSH] = "push the secret wall at",
                                        [TASK_SHOOT] = "shoot the target at",
                                        [TASK_HUNT] = "find the enemy near"};
    Task task = controller->plan.task;
    if (controller->is_fighting) say(text, "  it was in a fight\n");
    if (task.kind) say(text, "  it was trying to %s %d,%d\n", DOING[task.kind], task.cell.x, task.cell.y);
}

void diagnose_run(const Controller *controller, const World *world, BotEnd end, char text[BOT_WHY_LIMIT]) {
    const Survey *survey = &controller->strategy->survey;
    Attack hit = world->players[0].last_hit;
    text[0] = '\0';
    if (end == BOT_WON) return;
    if (end == BOT_LOST && attack_has_enemy(hit)) {
        const Enemy *enemy = &world->enemies[hit.enemy];
        say_thing(text, "enemy", enemy->tile, cell_of(enemy->position));
        say(text, ", %s, had the last hit\n", enemy->tile->name);
    }
    if (end == BOT_LOST && hit.kind == ATTACK_FLOOR) say(text, "  the floor had the last hit\n");
    if (end == BOT_LOST && hit.kind == ATTACK_OWN_BURST) say(text, "  its own shot had the last hit\n");
    if (end == BOT_LOST) return;
    say_task(text, controller);
    say_obstacles(text, survey->planner, world);
    say_causes(text, survey->uses, world);
}

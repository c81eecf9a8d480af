#include "app/run.h"

#include "base/numbers.h"
#include "game/weapons.h"
#include "replay/path_playback.h"
#include "replay/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VISITED_PLACE_LIMIT = 512 };

const char NO_MEMORY_FOR_MAP[] = "There is not enough memory for this map.";

// Under today's rules a recording needs no trial.
static bool choose_playback(Run *run, const Recording *watch) {
    if (!watch->path || !replay_has_other_rules(watch)) return true;
    World *trial = world_new(run->world->map, run->world->difficulty);
    if (!trial) return false;
    world_copy(trial, run->world);
    run->follows_path = run->placed = !replay_run(watch, trial);
    if (run->follows_path) path_playback_begin(run->world);
    world_free(trial);
    return true;
}

static void look_round_from(Run *run, Vec2 position) {
    float level = terrain_heights(&run->world->terrain, cell_of(position)).floor;
    hud_look_round(run->hud, run->world, &(Camera){.position = position, .level = level});
}

// A save holds no plan, but shows where the player has been: at the start, at each item that was taken, and
// near each enemy that was defeated.
static void explore_visited_places(Run *run) {
    const World *world = run->world;
    int step = 1 + (world->item_count + world->enemy_count) / VISITED_PLACE_LIMIT;
    look_round_from(run, cell_middle(world->map->start));
    for (int i = 0; i < world->item_count; i += step)
        if (world->items[i].taken) look_round_from(run, cell_middle(world->items[i].cell));
    for (int i = 0; i < world->enemy_count; i += step)
        if (world->enemies[i].pose == POSE_DEFEAT) look_round_from(run, world->enemies[i].position);
}

const char *run_begin(Run *run, const Map *map, RunSetup setup) {
    if (setup.watch->log) return run_begin_watching_match(run, map, setup.watch);
    Recording *recording = &run->recording;
    recording->difficulty = setup.difficulty;
    recording->start = save_copy(setup.start);
    const char *problem = NO_MEMORY_FOR_MAP;
    if (recording->start.size == setup.start.size) run->world = replay_world(recording, map, &problem);
    if (!run->world) return problem;
    run->from_checkpoint = save_is_checkpoint_of(setup.start, map);
    run->hud = choose_playback(run, setup.watch) ? hud_new(run->world) : NULL;
    if (!run->hud || !replay_begin(recording, run->world, setup.name, setup.extras)) return NO_MEMORY_FOR_MAP;
    if (run->from_checkpoint) explore_visited_places(run);
    return NULL;
}

void run_end(Run *run) {
    if (run->hud) hud_free(run->hud);
    if (run->world) world_free(run->world);
    recording_free(&run->recording);
    free(run->playback);
    *run = (Run){0};
}

static void describe_loss(Run *run) {
    static const char *const REASONS[] = {[ATTACK_NONE] = "The recording does not say who ended this run.",
                                          [ATTACK_CATCH] = "You were caught by %s.",
                                          [ATTACK_MELEE] = "You were struck down by %s.",
                                          [ATTACK_MISSILE] = "You were brought down by %s's missile.",
                                          [ATTACK_BLAST] = "You were caught in %s.",
                                          [ATTACK_FLOOR] = "You stood too long on harmful ground.",
                                          [ATTACK_SNIPE] = "You were shot by %s.",
                                          [ATTACK_OWN_BURST] = "You were too near your own shot.",
                                          [ATTACK_RIVAL] = "You were brought down by a rival."};
    Attack hit = world_viewer(run->world)->last_hit;
    snprintf(run->loss_reason, sizeof run->loss_reason, REASONS[hit.kind],
             attack_has_enemy(hit) ? run->world->enemies[hit.enemy].tile->name : "");
}

void run_observe_tick(Run *run) {
    const World *world = run->world;
    if (world->outcome == OUTCOME_LOST) describe_loss(run);
    hud_observe(run->hud, world);
    for (int i = 0; i < world->event_count; i++)
        run->shots += world->events[i].kind == EVENT_SHOT && world->events[i].player == world->viewer;
}

static Command without_weapon(Command command) {
    command.buttons &= (uint8_t) ~(BUTTON_FIRE | BUTTON_SWITCH);
    command.pick = PICK_NONE;
    return command;
}

void run_tick(Run *run, Command command) {
    replay_tick(&run->recording, run->world, run->holstered ? without_weapon(command) : command);
    run_observe_tick(run);
}

static bool watch_tick_alone(Run *run, const Recording *watch, Command *own) {
    if (run->world->tick >= watch->ticks) return false;
    *own = watch->commands[run->world->tick];
    if (run->follows_path)
        path_playback_tick(watch, run->world);
    else
        replay_tick(&run->recording, run->world, *own);
    return true;
}

bool run_watch_tick(Run *run, const Recording *watch, Command *own) {
    bool ticked = run->playback ? run_watch_match_tick(run, own) : watch_tick_alone(run, watch, own);
    if (ticked) run_observe_tick(run);
    return ticked;
}

static bool find_nearest_floor(const Map *map, Cell from, Cell *nearest) {
    int64_t least = INT64_MAX;
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            int64_t x = cell.x - from.x, y = cell.y - from.y;
            if (x * x + y * y >= least || map_tile(map, cell)->kind != TILE_FLOOR) continue;
            least = x * x + y * y;
            *nearest = cell;
        }
    }
    return least < INT64_MAX;
}

bool run_place(Run *run, Vec2 position, Angle angle) {
    World *world = run->world;
    Cell from = cell_of(
        (Vec2){float_clamp(position.x, 0, MAP_SIDE_LIMIT), float_clamp(position.y, 0, MAP_SIDE_LIMIT)});
    Cell floor = from;
    bool placed =
        world_place_player(world, position, angle) || (find_nearest_floor(world->map, from, &floor) &&
                                                       world_place_player(world, cell_middle(floor), angle));
    run->placed |= placed;
    return placed;
}

void run_set_map_weapons(Map *map, unsigned weapons) {
    if (map->weapons == weapons) return;
    map->weapons = weapons;
    map->hash = map_hash(map);
}

bool run_fits(const Run *run, const Map *map, Extras extras) {
    const Map *own = run->world->map;
    bool switched = extras.weapon != run->recording.extras.weapon && !(map->weapons && own->weapons) &&
                    !run->recording.start.size && own->mode == MODE_ALONE;
    Map unswitched = *map;
    if (switched) run_set_map_weapons(&unswitched, own->weapons);
    return unswitched.hash == own->hash && map->mode == own->mode;
}

// A weapon that is never fired changes nothing else, so the run may as well have begun with or without it.
// A trigger that was pulled with empty hands must not fire it now.
static void replay_without_firing(Run *run, World *world) {
    Recording *recording = &run->recording;
    for (int tick = 0; tick < recording->ticks; tick++) {
        recording->commands[tick] = without_weapon(recording->commands[tick]);
        world_tick(world, recording->commands[tick]);
    }
}

void run_move(Run *run, World *world, Map *map, Extras extras) {
    unsigned had = run->world->map->weapons, wanted = map->weapons;
    bool recorded = !run->placed && run->recording.ticks == run->world->tick;
    if (had != wanted && recorded && run->shots == 0) {
        replay_without_firing(run, world);
    } else {
        world_copy(world, run->world);
        if (had && had != wanted) {
            run_set_map_weapons(map, had);
            extras.weapon = run->recording.extras.weapon;
        } else if (had != wanted) {
            weapons_give_all(map, &world->players[0], wanted);
            run->placed = true;
        }
    }
    memcpy(world->profiles, run->world->profiles, sizeof world->profiles);
    run->holstered = map->weapons && !wanted;
    run->recording.map_hash = map->hash;
    run->recording.extras = extras;
    run->recording.extras.literal = !map->has_guesses;
    world_free(run->world);
    run->world = world;
    hud_move(run->hud, world);
}

bool run_finish_recording(Run *run) {
    if (run->recording.log) return true;
    return run->world && !run->placed && replay_finish(&run->recording, run->world);
}

#include "replay/replay.h"

#include <stdio.h>
#include <string.h>

void replay_describe(Recording *recording, const World *world, const char *map_path, Extras extras) {
    const char *slash = strrchr(map_path, '/');
    snprintf(recording->map_name, sizeof recording->map_name, "%s", slash ? slash + 1 : map_path);
    recording->rules = RULES_VERSION;
    recording->map_hash = world->map->hash;
    recording->difficulty = world->difficulty;
    recording->extras = extras;
    recording->extras.literal = !world->map->has_guesses;
    recording->outcome = OUTCOME_PLAYING;
}

bool replay_begin(Recording *recording, const World *world, const char *map_path, Extras extras) {
    replay_describe(recording, world, map_path, extras);
    return recording_start(recording, world->players[0].position, world->players[0].angle);
}

void replay_tick(Recording *recording, World *world, Command command) {
    world_tick(world, command);
    if (world->tick == recording->ticks + 1) recording_add(recording, command, world->players[0].position);
}

bool replay_finish(Recording *recording, const World *world) {
    recording->outcome = world->outcome;
    recording->hash = world_recording_hash(world);
    return recording->path && recording->ticks == world->tick;
}

const char *replay_obstacle(const Recording *recording, const Map *map) {
    if (recording->map_hash != map->hash || recording->extras.mode != map->mode)
        return "this run was recorded on another map, or the map has changed since";
    return NULL;
}

World *replay_world(const Recording *recording, const Map *map, const char **problem) {
    World *world = world_new(map, recording->difficulty);
    *problem = world ? save_restore(recording->start, world, &world->players[0])
                     : "there is not enough memory for this run";
    if (!*problem) return world;
    world_free(world);
    return NULL;
}

bool replay_run(const Recording *recording, World *world) {
    for (int i = 0; i < recording->ticks; i++) world_tick(world, recording->commands[i]);
    return world->tick == recording->ticks && world->outcome == recording->outcome &&
           world_recording_hash(world) == recording->hash;
}

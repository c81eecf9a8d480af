#include "replay/replay.h"

#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

bool replay_begin(Recording *recording, const World *world, const char *map_path, Extras extras) {
    const char *slash = strrchr(map_path, '/');
    snprintf(recording->map_name, sizeof recording->map_name, "%s", slash ? slash + 1 : map_path);
    recording->rules = RULES_VERSION;
    recording->map_hash = world->map->hash;
    recording->difficulty = world->difficulty;
    recording->extras = extras;
    recording->extras.literal = !world->map->has_guesses;
    recording->outcome = OUTCOME_PLAYING;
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
    if (recording->map_hash != map->hash)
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

static Vec2 position_of(Waypoint point) {
    return vec_scale((Vec2){(float)point.x, (float)point.y}, 1.0f / WAYPOINT_UNITS);
}

GhostPlace replay_ghost(const Recording *recording, float tick) {
    if (tick >= (float)recording->ticks) {
        Waypoint last = recording->path[waypoint_index(recording->ticks)];
        return (GhostPlace){position_of(last), last.angle, true};
    }
    tick = float_max(tick, 0);
    int index = (int)tick / WAYPOINT_TICKS, start = index * WAYPOINT_TICKS;
    float amount = (tick - (float)start) / (float)int_min(WAYPOINT_TICKS, recording->ticks - start);
    Waypoint from = recording->path[index],
             to = recording->path[int_min(index + 1, waypoint_index(recording->ticks))];
    int turned = (int)((float)angle_between(from.angle, to.angle) * amount);
    return (GhostPlace){vec_mix(position_of(from), position_of(to), amount), (Angle)(from.angle + turned),
                        false};
}

// The disc is narrower by the path's rounding, or it would stand on a ledge that the player only touched.
static float floor_at(const Recording *recording, const Terrain *terrain, int tick) {
    Vec2 position = replay_ghost(recording, (float)tick).position;
    return body_floor(terrain, (Body){.position = position, .radius = PLAYER_RADIUS - 1.0f / WAYPOINT_UNITS});
}

float replay_ghost_level(const Recording *recording, const Terrain *terrain, float tick) {
    tick = float_clamp(tick, 0, (float)recording->ticks);
    int start = (int)tick / WAYPOINT_TICKS * WAYPOINT_TICKS,
        end = int_min(start + WAYPOINT_TICKS, recording->ticks);
    float from = floor_at(recording, terrain, start), to = floor_at(recording, terrain, end);
    float level = float_mix(from, to, (tick - (float)start) / (float)int_max(end - start, 1));
    // It stays on a ledge until it has left it, and does not climb a corner that the path cuts.
    float below = terrain_heights(terrain, cell_of(replay_ghost(recording, tick).position)).floor;
    return below <= float_max(from, to) ? float_max(level, below) : level;
}

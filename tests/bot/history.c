#include "bot/history.h"

#include <stdlib.h>
#include <string.h>

void history_free(History *history) {
    for (int i = 0; i < COUNT_OF(history->snapshots) && history->snapshots[i]; i++)
        world_free(history->snapshots[i]->world);
    free(history->commands);
    arena_free(&history->arena);
}

static void snapshot_copy(Snapshot *to, const Snapshot *from) {
    world_copy(to->world, from->world);
    memcpy(to->memories, from->memories, (size_t)from->world->enemy_count * sizeof *to->memories);
    to->incoming = from->incoming;
    to->progress = from->progress;
}

static bool take_snapshot(History *history) {
    const World *world = history->now.world;
    Snapshot **slot = &history->snapshots[world->tick / SNAPSHOT_TICKS];
    if (!*slot) {
        *slot = ARENA_NEW(&history->arena, Snapshot, 1);
        if (!*slot) return false;
        (*slot)->world = world_new(world->map, world->difficulty);
        (*slot)->memories = ARENA_NEW(&history->arena, Memory, world->enemy_count);
    }
    if (!(*slot)->world || history->arena.exhausted) return false;
    snapshot_copy(*slot, &history->now);
    return true;
}

static int causes_left(const World *world) {
    int count = 0;
    for (int i = 0; i < world->map->wired_count; i++)
        count += world->triggers.tiles[world->map->wired[i]].causes_left;
    return count;
}

static void play(Snapshot *now, Command command) {
    World *world = now->world;
    int causes = causes_left(world);
    world_tick(world, command);
    perception_observe(now->memories, world);
    perception_watch_missiles(&now->incoming, world);
    int gains = causes - causes_left(world);
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        gains +=
            event->kind == EVENT_PICKUP || event->kind == EVENT_SECRET || event->kind == EVENT_ENEMY_DEFEATED;
        if (event->kind == EVENT_ENEMY_HURT && BUILT_IN_ENEMIES[event->detail].def.is_boss)
            now->progress.gained_at = world->tick;
    }
    now->progress.gains += gains;
    if (gains > 0) now->progress.gained_at = world->tick;
}

bool history_tick(History *history, Command command) {
    Ticks tick = history->now.world->tick;
    if (!history->commands) history->commands = malloc(HISTORY_TICKS * sizeof *history->commands);
    if (!history->commands || tick == HISTORY_TICKS) return false;
    if (tick % SNAPSHOT_TICKS == 0 && !take_snapshot(history)) return false;
    history->commands[tick] = command;
    play(&history->now, command);
    return true;
}

void history_rewind(History *history, Ticks tick) {
    const World *world = history->now.world;
    if (tick >= world->tick) return;
    snapshot_copy(&history->now, history->snapshots[tick / SNAPSHOT_TICKS]);
    while (world->tick < tick) play(&history->now, history->commands[world->tick]);
}

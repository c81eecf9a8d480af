#include "game/events.h"

void event_add(World *world, EventKind kind, Vec2 position, int detail) {
    bool last = kind == EVENT_WON || kind == EVENT_LOST;
    int room = last ? EVENT_LIMIT : kind == EVENT_ENEMY_STEP ? EVENT_LIMIT / 4 : EVENT_LIMIT - 1;
    if (world->event_count < room)
        world->events[world->event_count++] = (Event){.kind = kind, .position = position, .detail = detail};
}

void event_end_run(World *world, Outcome outcome, Vec2 position) {
    if (world->outcome != OUTCOME_PLAYING) return;
    world->outcome = outcome;
    event_add(world, outcome == OUTCOME_WON ? EVENT_WON : EVENT_LOST, position, 0);
}

void puff_add(World *world, Vec2 position) {
    Puff *oldest = world->puffs;
    for (Puff *puff = world->puffs; puff < world->puffs + PUFF_LIMIT; puff++)
        if (puff->left < oldest->left) oldest = puff;
    *oldest = (Puff){position, PUFF_TICKS};
}

void puffs_tick(World *world) {
    for (int i = 0; i < PUFF_LIMIT; i++) world->puffs[i].left -= world->puffs[i].left > 0;
}

void noise_make(World *world, Noise noise, Cell source) {
    static const struct {
        int reach;
        unsigned stops;
    } NOISES[] = {
        [NOISE_STEP] = {.reach = 4, .stops = TERRAIN_WALL | TERRAIN_WINDOW | TERRAIN_SHUT},
        [NOISE_DOOR] = {.reach = 7, .stops = TERRAIN_WALL | TERRAIN_WINDOW | TERRAIN_LOCKED},
        [NOISE_SHOT] = {.reach = 14, .stops = TERRAIN_WALL | TERRAIN_WINDOW | TERRAIN_LOCKED},
    };
    if (world->enemy_count == 0) return;
    flood_spread(world->noise, &world->terrain, source, NOISES[noise].stops, NOISES[noise].reach);
    world->noise_is_shot = noise == NOISE_SHOT;
}

bool noise_reaches(const World *world, Cell cell) {
    return flood_reached(world->noise, cell);
}

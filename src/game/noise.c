#include "game/noise.h"

void noise_make(World *world, const Player *player, NoiseKind kind, Cell source) {
    int slot = player_slot(world, player);
    world->noisy |= 1u << slot;
    world->noises[slot].kind = kind;
    flood_start(&world->noises[slot].flood, source);
}

bool noise_reaches(const World *world, Noise *noise, Cell cell) {
    static const struct {
        int reach;
        unsigned stops;
    } NOISES[] = {
        [NOISE_STEP] = {.reach = 4, .stops = TERRAIN_WALL | TERRAIN_WINDOW | TERRAIN_SHUT},
        [NOISE_DOOR] = {.reach = 7, .stops = TERRAIN_WALL | TERRAIN_WINDOW | TERRAIN_LOCKED},
        [NOISE_SHOT] = {.reach = 14, .stops = TERRAIN_WALL | TERRAIN_WINDOW | TERRAIN_LOCKED},
    };
    return flood_carries_to(&noise->flood, &world->terrain, cell, NOISES[noise->kind].stops,
                            NOISES[noise->kind].reach);
}

#include "unit/support/random_match.h"

#include "game/player.h"
#include "game/snapshot.h"
#include "game/weapons.h"
#include "unit/support/invariants.h"
#include "unit/support/random_input.h"

#include <stdlib.h>

enum { ROUND_TICKS = 100, ROLLED_TICKS = 12, SNAPSHOT_CHECK_TICKS = 25 };

// A random walk does not get far by itself, or live long.
static void help_along(World *world, Random *random) {
    const Map *map = world->map;
    world->outcome = OUTCOME_PLAYING;
    for (unsigned rest = players_present(world); rest;) {
        Player *player = &world->players[slots_take(&rest)];
        float x = random_unit(random) * (float)map->width, y = random_unit(random) * (float)map->height;
        if (random_below(random, 3) == 0) player_place(world, player, (Vec2){x, y}, player->angle);
        weapon_give(map, player, 1 + random_below(random, map->weapon_count - 1));
        if (!player->down && random_below(random, 8) == 0) player->health = 1;
        if (random_below(random, 8) == 0) player->idle = IDLE_TICKS;
    }
}

static const char *send_snapshot(World *to, const World *from) {
    size_t size;
    uint8_t *bytes = snapshot_encode(from, &size);
    const char *fault = bytes ? snapshot_decode(to, bytes, size) : "there is no room for a snapshot";
    free(bytes);
    return fault;
}

static const char *play_round(World *world, World *rolled, RandomParty *party, bool by_snapshot,
                              int *event_counts) {
    help_along(world, &party->random);
    RandomParty wrong = random_party((uint32_t)world->tick);
    for (int tick = 0; tick < ROLLED_TICKS; tick++) world_tick_all(rolled, random_party_next(&wrong));
    const char *fault = by_snapshot ? send_snapshot(rolled, world) : NULL;
    if (!by_snapshot) world_copy(rolled, world);
    for (int tick = 0; tick < ROUND_TICKS && !fault && world->outcome == OUTCOME_PLAYING; tick++) {
        const TickInput *input = random_party_next(party);
        world_tick_all(world, input);
        world_tick_all(rolled, input);
        for (int i = 0; i < world->event_count; i++) event_counts[world->events[i].kind]++;
        if (players_present(world) != input->present) fault = "the wrong players are present";
        // In an empty map even a fall stands still.
        else if (input->present)
            fault = invariants_check(world);
        // A player may join at any tick.
        if (!fault && by_snapshot && tick % SNAPSHOT_CHECK_TICKS == 0) fault = send_snapshot(rolled, world);
    }
    return fault || world_hash(rolled) == world_hash(world) ? fault : "a world that was rolled back differs";
}

const char *random_match(const Map *map, Mode mode, uint32_t seed, Ticks ticks,
                         int event_counts[EVENT_KINDS]) {
    Difficulty difficulty = (Difficulty)(seed % DIFFICULTIES);
    World *world = world_new_match(map, difficulty, (Match){.mode = mode});
    World *rolled = world_new_match(map, difficulty, (Match){.mode = mode});
    RandomParty party = random_party(seed);
    if (seed % 4) party.input.present = UINT8_MAX;
    const char *fault = world && rolled ? NULL : "out of memory";
    for (int round = 0; round < ticks / ROUND_TICKS && !fault; round++)
        fault = play_round(world, rolled, &party, round % 2, event_counts);
    world_free(world);
    world_free(rolled);
    return fault;
}

#include "game/followers.h"

#include "game/doors.h"
#include "game/floors.h"
#include "game/party.h"
#include "game/triggers.h"

static TileState *state_of(World *world, const Tile *tile) {
    return &world->triggers.tiles[tile - world->map->tiles];
}

void followers_note(World *world, const Tile *tile, bool has_changed) {
    TileState *state = state_of(world, tile);
    if (!state->is_final) return;
    bool shuts = has_changed && tile->kind == TILE_DOOR && state->changed == tile->wiring.starts_open;
    if (shuts || tile->wiring.role == ROLE_ARRIVAL) state->followers = UINT8_MAX;
    // Most floors open a way, so only those who had one can lose it.
    else if (has_changed && tile->moves)
        state->followers = (uint8_t)party_within_walk(world, trigger_actor(world, tile));
}

static unsigned in_doorways(const World *world, const Tile *tile, unsigned slots) {
    unsigned found = 0;
    while (slots) {
        int slot = slots_take(&slots);
        for (int i = 0; i < tile->wiring.cell_count; i++)
            if (body_overlaps(world->players[slot].position, PLAYER_RADIUS, tile_cells(world->map, tile)[i]))
                found |= 1u << slot;
    }
    return found;
}

static bool is_at_rest(const World *world, const Tile *tile) {
    if (tile->kind == TILE_DOOR) return doors_bar_the_way(world, tile);
    return !tile->moves || floor_has_arrived(world, tile);
}

static void gather(World *world, const Tile *tile) {
    TileState *state = state_of(world, tile);
    const Player *actor = trigger_actor(world, tile);
    unsigned slots = state->followers & players_present(world) & ~trigger_actors(world, tile);
    if (is_at_rest(world, tile)) {
        if (slots) slots &= ~party_within_walk(world, actor);
        state->followers = 0;
    } else {
        // If one held the door, the actor could walk back out, and all would be shut out.
        slots = tile->kind == TILE_DOOR ? in_doorways(world, tile, slots) : 0;
        state->followers &= (uint8_t)~slots;
    }
    while (slots) party_join(world, &world->players[slots_take(&slots)], actor);
}

void followers_tick(World *world) {
    const Map *map = world->map;
    for (int i = 0; i < map->wired_count; i++)
        if (world->triggers.tiles[map->wired[i]].followers) gather(world, &map->tiles[map->wired[i]]);
}

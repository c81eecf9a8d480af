// What a player on a second visit knows of a map's wiring: what is worth firing, and what teleports.
#pragma once

#include "map/map.h"

typedef struct {
    TagSet useful;    // these open a way, or bring out something that is needed, in the end
    TagSet teleports; // at once or through relays
} TagUses;

// With `wants_all`, any hidden item is needed.
TagUses tag_uses(const Map *map, bool wants_all);

static inline bool tile_is_useful_cause(const TagUses *uses, const Tile *tile) {
    return tile->wiring.ends || tags_meet(&tile->wiring.fires, &uses->useful);
}

static inline bool tile_teleports(const TagUses *uses, const Tile *tile) {
    return tags_meet(&tile->wiring.fires, &uses->teleports);
}

// Whether its enemies stand between the player and the goal: a boss, or those that hold a key or fire a tag.
bool tile_must_be_defeated(const TagUses *uses, const Map *map, const Tile *tile);

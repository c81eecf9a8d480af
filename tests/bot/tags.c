#include "bot/tags.h"

#include <string.h>

static bool is_needed_item(const TagUses *uses, const Tile *tile) {
    return tile->item == ITEM_MEDAL || tile->item == ITEM_KEY || tile_is_useful_cause(uses, tile);
}

bool tile_must_be_defeated(const TagUses *uses, const Map *map, const Tile *tile) {
    const Tile *drop = tile_drop(map, tile);
    return !tile->enemy_def.immortal && (tile->enemy_def.is_boss || tile_is_useful_cause(uses, tile) ||
                                         (drop && is_needed_item(uses, drop)));
}

static bool is_useful_answer(const TagUses *uses, const Map *map, const Tile *tile, bool wants_all) {
    if (tile->kind == TILE_ITEM && (wants_all || tile->item_def.weapon || is_needed_item(uses, tile)))
        return true;
    if (tile->kind == TILE_ENEMY && (tile->solid || tile_must_be_defeated(uses, map, tile))) return true;
    return tile->kind == TILE_DOOR || tile->kind == TILE_EXIT || tile->moves || tile->wiring.hurts ||
           tile->wiring.role == ROLE_ARRIVAL || tile_is_useful_cause(uses, tile);
}

// Works back from what answers to what fires, until nothing is added.
TagUses tag_uses(const Map *map, bool wants_all) {
    TagUses uses = {0}, before;
    do {
        before = uses;
        for (int i = 0; i < map->wired_count; i++) {
            const Tile *tile = &map->tiles[map->wired[i]];
            const Wiring *wiring = &tile->wiring;
            if (wiring->role == ROLE_ARRIVAL || (wiring->role == ROLE_RELAY && tile_teleports(&uses, tile)))
                tags_join(&uses.teleports, &wiring->answers);
            if (!is_useful_answer(&uses, map, tile, wants_all)) continue;
            tags_join(&uses.useful, &wiring->answers);
            tags_join(&uses.useful, &wiring->resets);
        }
    } while (memcmp(&before, &uses, sizeof uses) != 0);
    return uses;
}

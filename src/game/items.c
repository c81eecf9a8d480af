#include "game/items.h"

#include "base/numbers.h"
#include "game/collision.h"
#include "game/events.h"
#include "game/weapons.h"

const Item *world_item_at(const World *world, Cell cell) {
    int index = cell_index_find(&world->item_index, cell);
    return index < 0 ? NULL : &world->items[index];
}

// False if there is no room for any of it.
static bool top_up(int *store, int amount, int limit) {
    if (*store >= limit) return false;
    *store = int_min(*store + amount, limit);
    return true;
}

static bool take(World *world, Player *player, const Tile *tile) {
    switch (tile->item) {
    case ITEM_HEALTH: return top_up(&player->health, HEALTH_IN_PACK, PLAYER_HEALTH);
    case ITEM_AMMO: return top_up(&player->ammo, AMMO_IN_PACK, AMMO_LIMIT);
    case ITEM_MEDAL: world->medals_taken++; break;
    case ITEM_KEY: player->keys |= 1u << tile->key; break;
    case ITEM_LANTERN: weapon_give(player, WEAPON_LANTERN); break;
    case ITEM_BELLOWS: weapon_give(player, WEAPON_BELLOWS); break;
    }
    return true;
}

void items_collect(World *world, Player *player, float reach) {
    Cell cells[BODY_CELLS];
    body_cells(player->position, cells);
    for (int i = 0; i < BODY_CELLS; i++) {
        const Tile *tile = map_tile(world->map, cells[i]);
        Vec2 middle = cell_middle(cells[i]);
        if (tile->kind != TILE_ITEM || vec_length(vec_sub(middle, player->position)) > reach) continue;
        Item *item = &world->items[cell_index_find(&world->item_index, cells[i])];
        if (item->taken || !take(world, player, tile)) continue;
        item->taken = true;
        event_add(world, EVENT_PICKUP, middle, (int)tile->item);
    }
}

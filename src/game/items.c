#include "game/items.h"

#include "base/numbers.h"
#include "game/collision.h"
#include "game/enemies.h"
#include "game/events.h"
#include "game/triggers.h"
#include "game/weapons.h"

const Item *world_item_at(const World *world, Cell cell) {
    int index = cell_index_find(&world->item_index, cell);
    return index < 0 ? NULL : &world->items[index];
}

void item_count_taken(World *world, const Tile *tile) {
    world->medals_taken += tile->item == ITEM_MEDAL;
    if (tile->item == ITEM_TREASURE) world->treasure_taken += tile->item_def.amount;
}

// False if the player has no room for any of it.
static bool give(World *world, Player *player, const Tile *tile) {
    const ItemDef *item = &tile->item_def;
    switch (tile->item) {
    case ITEM_HEALTH:
        if (player->health >= PLAYER_HEALTH) return false;
        player->health = int_min(player->health + item->amount, PLAYER_HEALTH);
        break;
    case ITEM_AMMO: return weapons_load(world->map, player, item->loads, item->amount);
    case ITEM_MEDAL:
    case ITEM_TREASURE: item_count_taken(world, tile); break;
    case ITEM_KEY: player->keys |= 1u << tile->key; break;
    default: weapon_give(world->map, player, item->weapon);
    }
    return true;
}

static bool take(World *world, Player *player, const Tile *tile, Vec2 position, float level, float reach) {
    if (vec_length(vec_sub(position, player->position)) > reach || !levels_in_reach(level, player->level) ||
        !give(world, player, tile))
        return false;
    event_push(world, (Event){EVENT_PICKUP, position, (int)BUILT_IN_ITEMS[tile->item].sounds_like,
                              .subject = (int)(tile - world->map->tiles), .sound = tile->sound,
                              .player = player_slot(world, player)});
    trigger_take(world, tile);
    return true;
}

void items_collect(World *world, Player *player, float reach) {
    Cell cells[BODY_CELLS];
    body_cells(player->position, cells);
    for (int i = 0; i < BODY_CELLS; i++) {
        const Tile *tile = map_tile(world->map, cells[i]);
        if (tile->kind != TILE_ITEM || world_hides(world, tile)) continue;
        Item *item = &world->items[cell_index_find(&world->item_index, cells[i])];
        float level = terrain_heights(&world->terrain, cells[i]).floor;
        if (!item->taken) item->taken = take(world, player, tile, cell_middle(cells[i]), level, reach);
    }
    if (world->drop_count == 0) return;
    for (int i = 0; i < world->awake_count; i++) {
        Enemy *enemy = world->awake[i];
        const Tile *drop = enemy_drop(world, enemy);
        if (drop) enemy->drop_taken = take(world, player, drop, enemy->position, enemy->level, reach);
    }
}

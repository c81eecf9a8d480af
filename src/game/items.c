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

// A friend's hand keeps what it holds.
static void share_with(World *world, Player *friend, const Tile *tile) {
    WeaponId held = friend->weapon;
    give(world, friend, tile);
    if (weapon_fires(&world->map->weapon_defs[held])) friend->weapon = held;
}

// Those yet to enter get no rounds but a weapon's own, since they spend none.
static void share(World *world, const Player *taker, const Tile *tile) {
    if (tile->item == ITEM_HEALTH || tile->item == ITEM_MEDAL || tile->item == ITEM_TREASURE) return;
    for (Player *friend = world->players; friend < world->players + PLAYER_LIMIT; friend ++)
        if (friend != taker) share_with(world, friend, tile);
    if (tile->item != ITEM_AMMO) give(world, &world->entrant, tile);
}

static bool take(World *world, Player *player, const Tile *tile, Vec2 position, float level, float reach) {
    if (vec_length(vec_sub(position, player->position)) > reach || !levels_in_reach(level, player->level) ||
        !give(world, player, tile))
        return false;
    event_push(world, (Event){EVENT_PICKUP, position, (int)BUILT_IN_ITEMS[tile->item].sounds_like,
                              .subject = (int)(tile - world->map->tiles), .sound = tile->sound,
                              .player = player_slot(world, player)});
    if (world->match.mode == MODE_TOGETHER) share(world, player, tile);
    return true;
}

static bool take_at(World *world, Player *player, const Tile *tile, Cell cell, float reach) {
    return take(world, player, tile, cell_middle(cell), terrain_heights(&world->terrain, cell).floor, reach);
}

void pickup_add(World *world, Pickup pickup) {
    if (world->pickup_count < PICKUP_LIMIT) world->pickups[world->pickup_count++] = pickup;
}

void pickups_tick(World *world) {
    for (Pickup *pickup = world->pickups; pickup < world->pickups + world->pickup_count; pickup++) {
        Vec2 middle = cell_middle(pickup->cell);
        if (pickup->return_in > 0 && --pickup->return_in == 0)
            event_add(world, EVENT_PICKUP_RETURNS, middle, 0);
        for (unsigned rest = world->standing; rest && pickup->return_in == 0;) {
            Player *player = &world->players[slots_take(&rest)];
            Vec2 offset = vec_sub(middle, player->position);
            if (vec_dot(offset, offset) < 1 && player->health > 0 &&
                take_at(world, player, &world->map->tiles[pickup->tile], pickup->cell, ITEM_REACH))
                pickup->return_in = PICKUP_RETURN_TICKS;
        }
    }
}

void items_collect(World *world, Player *player, float reach) {
    Cell cells[BODY_CELLS];
    body_cells(player->position, cells);
    for (int i = 0; i < BODY_CELLS; i++) {
        const Tile *tile = map_tile(world->map, cells[i]);
        if (tile->kind != TILE_ITEM || world_hides(world, tile)) continue;
        Item *item = &world->items[cell_index_find(&world->item_index, cells[i])];
        if (item->taken || !take_at(world, player, tile, cells[i], reach)) continue;
        item->taken = true;
        trigger_take(world, player, tile);
        if (world_is_versus(world))
            pickup_add(world, (Pickup){cells[i], (int)(tile - world->map->tiles), PICKUP_RETURN_TICKS});
    }
    if (world->drop_count == 0) return;
    for (int i = 0; i < world->awake_count; i++) {
        Enemy *enemy = world->awake[i];
        const Tile *drop = enemy_drop(world, enemy);
        if (!drop || !take(world, player, drop, enemy->position, enemy->level, reach)) continue;
        enemy->drop_taken = true;
        trigger_take(world, player, drop);
    }
}

// A stored format: a map that changes no built-in number keeps the hash that it had before it could.
#include "base/hash.h"
#include "base/numbers.h"
#include "map/map.h"

// All of a tile that affects play, in 16 bits, if its thing is a built-in one.
static uint16_t hashed_bits(const Tile *tile) {
    unsigned detail = 0;
    if (tile->kind == TILE_DOOR) detail = tile->key;
    if (tile->is_spawn) detail = 1 | tile->facing << 1;
    if (tile->kind == TILE_DECOR) detail = tile->solid;
    if (tile->kind == TILE_ITEM) detail = tile->item | tile->key << 4;
    if (tile->kind == TILE_ENEMY)
        detail = tile->enemy | tile->facing << 4 | (unsigned)tile->enemy_def.catches << 6;
    return (uint16_t)(tile->kind | detail << 4);
}

static uint64_t weapon_hash(const WeaponDef *weapon) {
    uint64_t abilities =
        weapon->pierces || weapon->burst > 0 ? HASH_ALL(0, weapon->pierces, float_bits(weapon->burst)) : 0;
    return HASH_ALL(abilities, weapon->damage, weapon->reload, float_bits(weapon->range),
                    float_bits(weapon->spread), float_bits(weapon->knockback),
                    float_bits(weapon->missile_speed), weapon->ammo, weapon->capacity);
}

// Of the numbers that a legend line can change; the others follow from them and the kind.
static uint64_t enemy_hash(const EnemyDef *enemy) {
    uint64_t blast =
        enemy->blast_damage ? HASH_ALL(0, enemy->blast_damage, float_bits(enemy->blast_range)) : 0;
    return HASH_ALL(blast, enemy->immortal, enemy->strikes, enemy->throws, enemy->health,
                    float_bits(enemy->chase_speed), enemy->melee_damage, enemy->missile_damage,
                    enemy->melee_cooldown, enemy->throw_cooldown);
}

static uint64_t abilities_hash(const EnemyDef *enemy) {
    return HASH_ALL(0, enemy->is_boss, enemy->flies, enemy->has_shield, enemy->gait, enemy->specials[0],
                    enemy->specials[1], enemy->specials[2], enemy->extra_missiles, enemy->poise,
                    enemy->young);
}

static uint64_t item_hash(const ItemDef *item) {
    return HASH_ALL(0, item->amount, hashed_weapon(item->weapon), hashed_weapons(item->loads));
}

// How a tile's thing differs from the built-in one; 0 if it does not.
static uint64_t difference(const Map *map, const Tile *tile) {
    if (tile->kind == TILE_ITEM)
        return item_hash(&tile->item_def) ^ item_hash(&BUILT_IN_ITEMS[tile->item].def);
    if (tile->kind != TILE_ENEMY) return 0;
    const EnemyDef *own = &tile->enemy_def, *built_in = &BUILT_IN_ENEMIES[tile->enemy].def;
    uint64_t numbers =
        enemy_hash(own) ^ enemy_hash(built_in) ^ abilities_hash(own) ^ abilities_hash(built_in);
    const Tile *drop = tile_drop(map, tile);
    return drop ? hash_mix(hash_mix(numbers, hashed_bits(drop)), item_hash(&drop->item_def)) : numbers;
}

static uint64_t add_grid(uint64_t hash, const Map *map) {
    uint64_t bits[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < map->tile_count; i++) bits[i] = hashed_bits(&map->tiles[i]);
    const uint8_t *cells = map->cells;
    int total = map->width * map->height, i = 0;
    for (; i + 4 <= total; i += 4)
        hash = hash_mix(hash, bits[cells[i]] | bits[cells[i + 1]] << 16 | bits[cells[i + 2]] << 32 |
                                  bits[cells[i + 3]] << 48);
    for (; i < total; i++) hash = hash_mix(hash, bits[cells[i]]);
    return hash;
}

static uint64_t add_own_things(uint64_t hash, const Map *map) {
    for (WeaponId id = WEAPON_KINDS; id < map->weapon_count; id++)
        if (map_offers_weapon(map, id)) hash = hash_mix(hash, weapon_hash(&map->weapon_defs[id]));
    uint64_t differences[MAP_TILE_LIMIT] = {0}, any = 0;
    for (int i = 0; i < map->tile_count; i++)
        any |= differences[i] = difference(map, &map->tiles[i]) + (uint64_t)map->tiles[i].wiring.hurts;
    for (int i = 0; any && i < map->width * map->height; i++)
        if (differences[map->cells[i]])
            hash = hash_mix(hash_mix(hash, (uint64_t)i), differences[map->cells[i]]);
    return hash;
}

static uint64_t add_relief(uint64_t hash, const Map *map) {
    static const Ticks AT_START[MAP_TILE_LIMIT];
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            PlayHeights heights = map_play_heights(map, cell, AT_START);
            hash = hash_mix(hash, (uint64_t)(uint16_t)heights.floor | (uint64_t)(uint16_t)heights.roof << 16 |
                                      (uint64_t)(uint16_t)heights.top << 32 |
                                      (uint64_t)(uint16_t)heights.filled << 48);
        }
    return hash;
}

// By their names, whatever their order and letter case.
static uint64_t tags_hash(const Map *map, const TagSet *set) {
    uint64_t sum = 0;
    for (int tag = 0; tag < map->tag_count; tag++) {
        uint64_t hash = 0;
        for (const char *at = map->tags[tag]; tags_have(set, tag) && *at; at++)
            hash = hash_mix(hash, (uint8_t)(*at | 32));
        sum += hash;
    }
    return sum;
}

static uint64_t add_wired_tile(uint64_t hash, const Map *map, const Tile *tile) {
    const Wiring *wiring = &tile->wiring;
    hash = HASH_ALL(hash, wiring->role, wiring->cause, (int64_t)tags_hash(map, &wiring->fires), wiring->delay,
                    wiring->repeats, wiring->is_checkpoint, wiring->ends,
                    (int64_t)tags_hash(map, &wiring->answers), (int64_t)tags_hash(map, &wiring->resets),
                    wiring->returns, wiring->needs_all, wiring->toggles, wiring->starts_open,
                    wiring->starts_off, wiring->is_hidden, wiring->turns_player ? (int)tile->facing : -1,
                    wiring->to, wiring->from, wiring->speed);
    for (int i = 0; i < wiring->phase_count; i++) {
        TagSet tag = {0};
        if (wiring->phase_tags[i] >= 0) tags_add(&tag, wiring->phase_tags[i]);
        hash = hash_mix(hash, tags_hash(map, &tag));
    }
    for (int i = 0; i < wiring->cell_count; i++) {
        Cell cell = tile_cells(map, tile)[i];
        hash = HASH_ALL(hash, cell.x, cell.y, tile->moves ? map_heights(map, cell).floor : 0);
    }
    return hash;
}

uint64_t map_hash(const Map *map) {
    const int fields[] = {map->width,   map->height,      map->start.x,
                          map->start.y, (int)map->facing, (int)hashed_weapons(map->weapons)};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(fields); i++) hash = hash_mix(hash, (uint32_t)fields[i]);
    hash = add_own_things(add_grid(hash, map), map);
    for (int i = 0; i < map->wired_count; i++) hash = add_wired_tile(hash, map, &map->tiles[map->wired[i]]);
    return map->has_relief ? add_relief(hash, map) : hash;
}

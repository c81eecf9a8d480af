#include "game/loadout.h"

#include "game/weapons.h"
#include "map/reader/manifest.h"

#include <string.h>

// A weapon that the key WEAPON makes from a picture has no symbol.
static const char *weapon_name(const Map *map, WeaponId weapon) {
    if (weapon < WEAPON_KINDS) return word_name(WEAPON_KIND_WORDS, weapon);
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++)
        if (tile->item == ITEM_WEAPON && tile->item_def.weapon == weapon) return tile->symbol;
    return "";
}

static WeaponId weapon_named(const Map *map, const char *name) {
    for (WeaponId weapon = WEAPON_NONE + 1; weapon < map->weapon_count; weapon++)
        if (strcmp(weapon_name(map, weapon), name) == 0) return weapon;
    return WEAPON_NONE;
}

static WeaponSlot slot_of(const Map *map, const Player *player, WeaponId weapon, unsigned carry) {
    WeaponSlot slot = {0};
    snprintf(slot.name, sizeof slot.name, "%s", weapon_name(map, weapon));
    bool owned = player_has_weapon(player, weapon);
    if (owned) slot.flags = SLOT_OWNED;
    if (owned && carry & CARRY_WEAPONS)
        slot.flags |= SLOT_KEPT | (player->weapon == weapon ? SLOT_IN_HAND : 0);
    if (carry & CARRY_AMMO && weapon_uses_ammo(&map->weapon_defs[weapon]) &&
        (owned || player->ammo[weapon])) {
        slot.flags |= SLOT_HAS_ROUNDS;
        slot.rounds = player->ammo[weapon];
    }
    return slot;
}

Loadout loadout_of(const Map *map, const Player *player, unsigned carry, const Loadout *entered) {
    Loadout loadout = {.health = carry & CARRY_HEALTH ? player->health : 0};
    for (WeaponId weapon = WEAPON_NONE + 1; weapon < map->weapon_count; weapon++) {
        WeaponSlot slot = slot_of(map, player, weapon, carry);
        if (slot.flags & (SLOT_KEPT | SLOT_HAS_ROUNDS)) loadout.slots[loadout.slot_count++] = slot;
    }
    for (int i = 0; i < entered->slot_count && loadout.slot_count < LOADOUT_LIMIT; i++) {
        WeaponSlot slot = entered->slots[i];
        slot.flags &= ~SLOT_IN_HAND;
        if (!weapon_named(map, slot.name)) loadout.slots[loadout.slot_count++] = slot;
    }
    return loadout;
}

// Only a weapon that is new to the player comes with rounds of its own.
static void give_rounds(const WeaponSlot *slot, const Map *map, Player *player, WeaponId weapon) {
    if (slot->flags & SLOT_OWNED) player->ammo[weapon] = 0;
    weapons_load(map, player, 1u << weapon, slot->rounds);
}

void loadout_give(const Loadout *loadout, const Map *map, Player *player) {
    if (loadout->health) player->health = loadout->health;
    WeaponId in_hand = player->weapon;
    for (const WeaponSlot *slot = loadout->slots; slot < loadout->slots + loadout->slot_count; slot++) {
        WeaponId weapon = weapon_named(map, slot->name);
        if (!weapon) continue;
        if (slot->flags & SLOT_KEPT && map_offers_weapon(map, weapon) && !player_has_weapon(player, weapon))
            weapon_give(map, player, weapon);
        if (slot->flags & SLOT_HAS_ROUNDS) give_rounds(slot, map, player, weapon);
        if (slot->flags & SLOT_IN_HAND && player_has_weapon(player, weapon)) in_hand = weapon;
    }
    if (in_hand) player->weapon = in_hand;
}

void loadout_put(Writer *out, const Loadout *loadout) {
    put_number(out, loadout->health);
    put_number(out, loadout->slot_count);
    for (const WeaponSlot *slot = loadout->slots; slot < loadout->slots + loadout->slot_count; slot++) {
        put_block(out, slot->name, strlen(slot->name));
        put_number(out, slot->flags);
        put_number(out, slot->rounds);
    }
}

Loadout loadout_get(Cursor *in) {
    Loadout loadout = {.health = get_number(in, PLAYER_HEALTH)};
    loadout.slot_count = get_number(in, LOADOUT_LIMIT);
    for (WeaponSlot *slot = loadout.slots; slot < loadout.slots + loadout.slot_count; slot++) {
        size_t length;
        const uint8_t *name = get_block(in, WEAPON_NAME_LIMIT, &length);
        memcpy(slot->name, name, length);
        slot->flags = get_number(in, SLOT_FLAGS);
        slot->rounds = get_number(in, NUMBER_LIMIT);
    }
    return loadout;
}

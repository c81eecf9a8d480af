#include "bot/program/carry.h"

#include "game/loadout.h"
#include "map/reader/manifest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *read_words(const char *text, Loadout *loadout) {
    while (*text) {
        int length = (int)strcspn(text, ":,");
        WeaponSlot slot = {.flags = SLOT_OWNED | SLOT_KEPT};
        snprintf(slot.name, sizeof slot.name, "%.*s", length, text);
        text += length;
        if (*text == ':') {
            char *end;
            long number = strtol(text + 1, &end, 10);
            if (end == text + 1 || (*end && *end != ',') || number < 0 || number > 9999)
                return "a colon takes a number up to 9999";
            slot.flags |= SLOT_HAS_ROUNDS;
            slot.rounds = (int)number;
            text = end;
        }
        text += *text == ',';
        if (length > WEAPON_NAME_LIMIT || loadout->slot_count == LOADOUT_LIMIT)
            return "it names no weapon of the map";
        if (strcmp(slot.name, "health") != 0)
            loadout->slots[loadout->slot_count++] = slot;
        else if (slot.rounds < 1 || slot.rounds > PLAYER_HEALTH)
            return "health is from 1 to 100";
        else
            loadout->health = slot.rounds;
    }
    return NULL;
}

static bool has_all(const Loadout *given, const Loadout *wanted) {
    int count = 0;
    for (int i = 0; i < wanted->slot_count; i++)
        for (int k = 0; k < given->slot_count; k++)
            count +=
                given->slots[k].flags & SLOT_KEPT && strcmp(given->slots[k].name, wanted->slots[i].name) == 0;
    return count == wanted->slot_count;
}

const char *carry_read(const char *text, const Map *map, Save *save) {
    enum { ALL = CARRY_HEALTH | CARRY_WEAPONS | CARRY_AMMO };
    Loadout wanted = {0};
    const char *problem = read_words(text, &wanted);
    if (problem) return problem;
    World *world = world_new(map, DIFFICULTY_NORMAL);
    if (!world) return "out of memory";
    loadout_give(&wanted, map, &world->players[0]);
    Loadout given = loadout_of(map, &world->players[0], ALL, &(Loadout){0});
    if (has_all(&given, &wanted))
        *save = save_loadout(world, &world->players[0], ALL, (Save){0});
    else
        problem = "the map lacks one of these weapons, and no game.cubcast lets it be carried in";
    world_free(world);
    return problem;
}

#include "game/tally.h"

#include "game/enemies.h"

static const struct {
    int score;
    const char *name;
} RANKS[] = {{95, "S"}, {75, "A"}, {50, "B"}, {0, "C"}};

static bool could_be_armed(const Map *map, const Player *player) {
    for (WeaponId id = 0; id < map->weapon_count; id++)
        if ((player->weapons | map->weapons_to_find) >> id & 1 && weapon_fires(&map->weapon_defs[id]))
            return true;
    return false;
}

static void count_enemies(Tally *tally, const World *world) {
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        const EnemyDef *def = enemy_def(enemy);
        if (def->is_prop || def->immortal || enemy_is_hidden(enemy)) continue;
        tally->enemies++;
        tally->enemies_defeated += !enemy_is_alive(enemy);
    }
}

static int percent(int64_t part, int64_t whole) {
    return whole > 0 && part > 0 ? (int)(100 * (part < whole ? part : whole) / whole) : 0;
}

Tally tally_of(const World *world, const Player *player) {
    Tally tally = {.secrets = world->secret_count, .secrets_found = world->secrets_found, .rank = ""};
    if (could_be_armed(world->map, player)) count_enemies(&tally, world);
    int64_t par = (int64_t)world->map->par_seconds * TICKS_A_SECOND;
    tally.pace = percent(3 * par - world_time(world), 2 * par);
    int parts = (tally.enemies > 0) + (tally.secrets > 0) + (par > 0);
    if (parts == 0 || world->outcome != OUTCOME_WON) return tally;
    tally.score = (percent(tally.enemies_defeated, tally.enemies) +
                   percent(tally.secrets_found, tally.secrets) + tally.pace) /
                  parts;
    for (int i = 0; !*tally.rank; i++)
        if (tally.score >= RANKS[i].score) tally.rank = RANKS[i].name;
    return tally;
}

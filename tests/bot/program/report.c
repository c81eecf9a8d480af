#include "bot/program/report.h"

#include "bot/perception.h"
#include "game/enemies.h"
#include "game/tally.h"
#include "game/weapons.h"

typedef struct {
    int health_lost, lowest_health, checkpoints;
    Ticks lowest_at, first_enemy_at, last_enemy_at, longest_lull, lull_from;
    int wounds[MAP_TILE_LIMIT]; // by the tile of the enemy or the floor that dealt them
    int found[WEAPON_LIMIT], shots[WEAPON_LIMIT];
} Figures;

Clock clock_of(Ticks ticks) {
    Clock clock;
    snprintf(clock.text, sizeof clock.text, "%d:%02d", ticks / TICKS_A_SECOND / 60,
             ticks / TICKS_A_SECOND % 60);
    return clock;
}

static void count_wound(Figures *figures, const World *world, int damage) {
    Attack hit = world->players[0].last_hit;
    figures->health_lost += damage;
    if (hit.kind == ATTACK_OWN_BURST) return;
    figures->wounds[attack_has_enemy(hit) ? world->enemies[hit.enemy].tile - world->map->tiles
                                          : world->players[0].stood_on] += damage;
}

static void watch_enemies(Figures *figures, const World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        if (!enemy_is_alive(world->awake[i]) || !perception_sees(world, world->awake[i])) continue;
        if (!figures->first_enemy_at) figures->first_enemy_at = world->tick;
        figures->last_enemy_at = world->tick;
        break;
    }
    if (world->tick - figures->last_enemy_at <= figures->longest_lull) return;
    figures->longest_lull = world->tick - figures->last_enemy_at;
    figures->lull_from = figures->last_enemy_at;
}

static void count_tick(Figures *figures, const World *world, const Player *before) {
    const Player *player = &world->players[0];
    WeaponId fired = WEAPON_NONE;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_PLAYER_HURT) count_wound(figures, world, event->detail);
        if (event->kind == EVENT_SHOT) fired = player->weapon;
        figures->checkpoints += event->kind == EVENT_CHECKPOINT;
    }
    figures->shots[fired]++;
    for (WeaponId id = WEAPON_NONE + 1; id < world->map->weapon_count; id++)
        figures->found[id] += player->ammo[id] - before->ammo[id] + (id == fired);
    if (player->health < figures->lowest_health)
        figures->lowest_health = player->health, figures->lowest_at = world->tick;
    watch_enemies(figures, world);
}

static void print_health(const Figures *figures, const World *world, FILE *out) {
    fprintf(out, "  health: lost %d, left %d, lowest %d at %s", figures->health_lost,
            world->players[0].health, figures->lowest_health, clock_of(figures->lowest_at).text);
    const char *before = "; lost to";
    for (int i = 0; i < world->map->tile_count; i++) {
        if (figures->wounds[i] == 0) continue;
        fprintf(out, "%s `%s` %d", before, world->map->tiles[i].symbol, figures->wounds[i]);
        before = ",";
    }
    fputc('\n', out);
}

static void print_enemies(const Figures *figures, const World *world, FILE *out) {
    Tally tally = tally_of(world, &world->players[0]);
    fprintf(out, "  enemies: defeated %d of %d", tally.enemies_defeated, tally.enemies);
    if (figures->first_enemy_at)
        fprintf(out, "; first in view at %s; longest with none in view %s, from %s",
                clock_of(figures->first_enemy_at).text, clock_of(figures->longest_lull).text,
                clock_of(figures->lull_from).text);
    fputc('\n', out);
}

static void print_weapons(const Figures *figures, const World *world, const Player *start, FILE *out) {
    for (WeaponId id = WEAPON_NONE + 1; id < world->map->weapon_count; id++) {
        const WeaponDef *def = &world->map->weapon_defs[id];
        if (!player_has_weapon(&world->players[0], id)) continue;
        if (weapon_uses_ammo(def))
            fprintf(out, "  %s: began with %d, found %d, used %d, left %d\n", def->name, start->ammo[id],
                    figures->found[id], figures->shots[id], world->players[0].ammo[id]);
        else
            fprintf(out, "  %s: shots %d\n", def->name, figures->shots[id]);
    }
}

static void print_missed(const World *world, FILE *out) {
    for (const Secret *secret = world->secrets; secret < world->secrets + world->secret_count; secret++)
        if (secret->travel == 0)
            fprintf(out, "  MISSED the secret wall at %d,%d\n", secret->home.x, secret->home.y);
    for (const Item *item = world->items; item < world->items + world->item_count; item++)
        if (!item->taken && map_tile(world->map, item->cell)->item == ITEM_TREASURE)
            fprintf(out, "  MISSED the treasure at %d,%d\n", item->cell.x, item->cell.y);
}

bool report_run(const Recording *recording, World *world, bool lists_secrets, FILE *out) {
    Player start = world->players[0];
    Figures figures = {.lowest_health = start.health};
    for (int i = 0; i < recording->ticks; i++) {
        Player before = world->players[0];
        world_tick(world, recording->commands[i]);
        count_tick(&figures, world, &before);
    }
    print_health(&figures, world, out);
    print_enemies(&figures, world, out);
    print_weapons(&figures, world, &start, out);
    fprintf(out, "  secrets %d of %d, treasure %lld of %lld, checkpoints %d\n", world->secrets_found,
            world->secret_count, (long long)world->treasure_taken, (long long)world->treasure_total,
            figures.checkpoints);
    if (lists_secrets) print_missed(world, out);
    return !lists_secrets || secrets_are_all_found(world);
}

void report_result(const BotResult *result, Ticks ticks, FILE *out) {
    static const char *const ENDS[] = {
        [BOT_WON] = "won",
        [BOT_LOST] = "LOST",
        [BOT_NO_WAY] = "STUCK with nothing that it needs in reach",
        [BOT_NO_PROGRESS] = "STUCK without progress",
        [BOT_NO_MEMORY] = "OUT OF MEMORY",
    };
    fprintf(out, "%s after %s at %.1f,%.1f; attempts %d, of which lost %d\n%s", ENDS[result->end],
            clock_of(ticks).text, result->player.position.x, result->player.position.y, result->attempts,
            result->losses, result->why);
}

#include "game/weapons.h"

#include "base/numbers.h"
#include "game/enemies.h"
#include "game/events.h"
#include "game/items.h"
#include "game/missiles.h"
#include "game/sight.h"

// A beam that passes this near an enemy's body still strikes it.
static const float AIM_ASSIST = 0.1f, EASY_AIM_ASSIST = 0.25f;
static const float BLAST_SLOPE = 0.6f, BLAST_MOUTH = 0.4f; // half its width: 31 degrees, from a wide start
static const float BLAST_KNOCKBACK = 0.24f;
static const float PUFF_STANDOFF = 0.15f;

void weapon_give(Player *player, WeaponKind kind) {
    if (!(player->weapons & 1u << kind)) player->weapon = kind;
    player->weapons |= 1u << kind;
    if (kind == WEAPON_BELLOWS) player->ammo = int_min(player->ammo + AMMO_WITH_BELLOWS, AMMO_LIMIT);
}

void weapons_give_all(Player *player, unsigned weapons) {
    for (WeaponKind kind = WEAPON_KINDS - 1; kind > WEAPON_NONE; kind--)
        if (weapons & 1u << kind) weapon_give(player, kind);
}

// A place as the player sees it: x to the right and y ahead.
static Vec2 from_player(const Player *player, Vec2 ahead, Vec2 position) {
    Vec2 offset = vec_sub(position, player->position);
    return (Vec2){vec_dot(offset, vec_right(ahead)), vec_dot(offset, ahead)};
}

static void fire_lantern(World *world, const Player *player, Vec2 ahead) {
    Vec2 from = player->position, end = vec_add(from, vec_scale(ahead, LANTERN_RANGE));
    float reach = sight_trace(world, from, end, STOPS_SHOTS) * LANTERN_RANGE;
    float help = world->difficulty.easy ? EASY_AIM_ASSIST : AIM_ASSIST;
    Enemy *struck = NULL;
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        Vec2 at = from_player(player, ahead, enemy->position);
        if (!enemy_is_alive(enemy) || at.y <= 0 || at.y >= reach || fabsf(at.x) > enemy_radius(enemy) + help)
            continue;
        struck = enemy;
        reach = at.y;
    }
    if (struck) enemy_hurt(world, player, struck, LANTERN_DAMAGE, (Vec2){0, 0});
    if (reach >= LANTERN_RANGE) return;
    float standoff = struck ? enemy_radius(struck) : PUFF_STANDOFF;
    Vec2 landing = vec_add(from, vec_scale(ahead, float_max(reach - standoff, 0)));
    puff_add(world, landing);
    if (!struck) event_add(world, EVENT_IMPACT, landing, 0);
}

// 1 at the nozzle, a third at the blast's far end, and 0 outside it.
static float blast_strength(const World *world, const Player *player, Vec2 ahead, Vec2 position) {
    Vec2 at = from_player(player, ahead, position);
    if (at.y <= 0 || at.y > BELLOWS_RANGE || fabsf(at.x) > BLAST_MOUTH + at.y * BLAST_SLOPE) return 0;
    if (!sight_is_clear(world, player->position, position, STOPS_SHOTS)) return 0;
    return 1 - at.y / BELLOWS_RANGE * (2.0f / 3);
}

static void fire_bellows(World *world, Player *player, Vec2 ahead) {
    player->ammo--;
    for (int i = world->missile_count - 1; i >= 0; i--)
        if (blast_strength(world, player, ahead, world->missiles[i].position) > 0) missile_burst(world, i);
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        float strength = enemy_is_alive(enemy) ? blast_strength(world, player, ahead, enemy->position) : 0;
        if (strength == 0) continue;
        Vec2 away = angle_direction(angle_of(vec_sub(enemy->position, player->position)));
        enemy_hurt(world, player, enemy, (int)(BELLOWS_DAMAGE * strength),
                   vec_scale(away, BLAST_KNOCKBACK * strength));
        puff_add(world, vec_sub(enemy->position, vec_scale(away, enemy_radius(enemy))));
    }
}

static void switch_weapon(World *world, Player *player) {
    WeaponKind other = player->weapon == WEAPON_LANTERN ? WEAPON_BELLOWS : WEAPON_LANTERN;
    if (!(player->weapons & 1u << other)) return;
    player->weapon = other;
    event_add(world, EVENT_SWITCH, player->position, (int)other);
}

void weapons_tick(World *world, Player *player, unsigned held, unsigned pressed) {
    player->reload -= player->reload > 0;
    if (pressed & BUTTON_SWITCH) switch_weapon(world, player);
    if (!(held & BUTTON_FIRE) || player->reload > 0 || player->weapon == WEAPON_NONE) return;
    bool bellows = player->weapon == WEAPON_BELLOWS;
    if (bellows && player->ammo == 0) {
        if (pressed & BUTTON_FIRE) event_add(world, EVENT_NO_AMMO, player->position, 0);
        switch_weapon(world, player);
        return;
    }
    player->reload = player->reload_length = bellows ? BELLOWS_RELOAD : LANTERN_RELOAD;
    event_add(world, EVENT_SHOT, player->position, (int)player->weapon);
    noise_make(world, NOISE_SHOT, cell_of(player->position));
    if (bellows)
        fire_bellows(world, player, angle_direction(player->angle));
    else
        fire_lantern(world, player, angle_direction(player->angle));
}

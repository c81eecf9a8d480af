#include "game/weapons.h"

#include "base/numbers.h"
#include "game/aim.h"
#include "game/enemies.h"
#include "game/events.h"
#include "game/hits.h"
#include "game/items.h"
#include "game/missiles.h"
#include "game/noise.h"
#include "game/player.h"

// A missile takes its slope from an enemy this near its line, since a moving one must be led.
static const float MISSILE_AIM_MARGIN = 0.75f;
static const float BLAST_MOUTH = 0.4f; // half its width where it starts
static const float PUFF_STANDOFF = 0.15f;

bool weapon_is_usable(const Map *map, const Player *player, WeaponId weapon) {
    const WeaponDef *def = &map->weapon_defs[weapon];
    return player_has_weapon(player, weapon) && weapon_fires(def) &&
           (!weapon_uses_ammo(def) || player->ammo[weapon] > 0);
}

bool weapons_load(const Map *map, Player *player, unsigned weapons, int rounds) {
    bool had_room = false;
    for (WeaponId id = 0; id < map->weapon_count; id++) {
        int room = weapons >> id & 1 ? map->weapon_defs[id].capacity - player->ammo[id] : 0;
        player->ammo[id] += int_min(rounds, room);
        had_room |= room > 0;
    }
    return had_room;
}

void weapon_give(const Map *map, Player *player, WeaponId weapon) {
    if (!player_has_weapon(player, weapon)) player->weapon = weapon;
    player->weapons |= 1u << weapon;
    weapons_load(map, player, 1u << weapon, map->weapon_defs[weapon].ammo);
}

void weapons_give_all(const Map *map, Player *player, unsigned weapons) {
    for (WeaponId id = WEAPON_LIMIT - 1; id > WEAPON_NONE; id--)
        if (weapons >> id & 1) weapon_give(map, player, id);
}

static Point beam_end(const Player *player, Vec2 ahead, Aim aim) {
    float standoff = aim.enemy ? enemy_radius(aim.enemy) : aim.rival ? PLAYER_RADIUS : PUFF_STANDOFF;
    return (Point){vec_add(player->position, vec_scale(ahead, float_max(aim.distance - standoff, 0))),
                   aim.level};
}

static void strike(World *world, const Player *player, Vec2 ahead, Aim aim) {
    Hit hit = {weapon_in_hand(world, player), beam_end(player, ahead, aim), ahead, 1};
    if (aim.enemy)
        hit_enemy(world, player, aim.enemy, hit);
    else
        hit_rival(world, player, &world->players[player_slot(world, aim.rival)], hit);
}

static void fire_beam(World *world, Player *player, Vec2 ahead) {
    const WeaponDef *weapon = weapon_in_hand(world, player);
    float margin = world_difficulty(world)->aim_assist;
    Aim aim = aim_ahead(world, player, weapon->range, margin);
    if (aim.distance >= weapon->range) return;
    Point end = beam_end(player, ahead, aim);
    if (weapon->burst > 0) {
        hit_burst(world, player, weapon, end);
    } else if (!aim_has_target(aim)) {
        puff_add(world, end.position, end.level);
        event_add(world, EVENT_IMPACT, end.position, 0);
    } else if (!weapon->pierces) {
        strike(world, player, ahead, aim);
    } else {
        for (int i = 0; i < world->awake_count; i++)
            if (aim_at_enemy(world, player, ahead, world->awake[i], aim.reach, margin, &aim))
                strike(world, player, ahead, aim);
        for (unsigned rest = player_rivals(world, player); rest;)
            if (aim_at_rival(world, player, ahead, &world->players[slots_take(&rest)], aim.reach, margin,
                             &aim))
                strike(world, player, ahead, aim);
    }
}

// 1 at the nozzle, a third at the blast's far end, and 0 outside it, whatever is in between.
static float blast_strength(const World *world, const Player *player, Vec2 ahead, Point target) {
    const WeaponDef *weapon = weapon_in_hand(world, player);
    Vec2 at = aim_offset(player, ahead, target.position);
    if (at.y <= 0 || at.y > weapon->range || fabsf(at.x) > BLAST_MOUTH + at.y * weapon->spread ||
        fabsf(target.level - player_eye(player).level) > weapon->range)
        return 0;
    return 1 - at.y / weapon->range * (2.0f / 3);
}

// False if the blast misses the body.
static bool blast_meets(const World *world, const Player *player, Vec2 ahead, Body body, Hit *hit) {
    Point target = {body.position, body.level};
    float strength = blast_strength(world, player, ahead, (Point){body.position, body.level + EYE_HEIGHT});
    if (strength == 0 || !aim_at_body(world, player, &target)) return false;
    Vec2 away = angle_direction(angle_of(vec_sub(body.position, player->position)));
    target.position = vec_sub(body.position, vec_scale(away, body.radius));
    *hit = (Hit){weapon_in_hand(world, player), target, away, strength};
    return true;
}

static void fire_blast(World *world, const Player *player, Vec2 ahead) {
    unsigned rivals = player_rivals(world, player);
    for (int i = world->missile_count - 1; i >= 0; i--) {
        const Missile *missile = &world->missiles[i];
        Point target = {missile->position, missile->level};
        if ((!missile->weapon || rivals >> missile->shooter & 1) &&
            blast_strength(world, player, ahead, target) > 0 &&
            sight_is_clear(world, player_eye(player), target, STOPS_SHOTS))
            missile_burst(world, i);
    }
    Hit hit;
    for (int i = 0; i < world->awake_count; i++) {
        Enemy *enemy = world->awake[i];
        if (enemy_is_alive(enemy) && blast_meets(world, player, ahead, enemy_body(enemy), &hit))
            hit_enemy(world, player, enemy, hit);
    }
    while (rivals) {
        Player *rival = &world->players[slots_take(&rivals)];
        if (blast_meets(world, player, ahead, player_body(rival), &hit)) hit_rival(world, player, rival, hit);
    }
}

// It strays anywhere within the weapon's spread.
static void fire_missile(World *world, const Player *player, Vec2 ahead) {
    const WeaponDef *weapon = weapon_in_hand(world, player);
    float slope = 0;
    if (terrain_has_relief(&world->terrain)) {
        Aim aim = aim_ahead(world, player, weapon->range, world_difficulty(world)->aim_assist);
        if (!aim_has_target(aim)) aim = aim_ahead(world, player, weapon->range, MISSILE_AIM_MARGIN);
        slope = slope_of(aim.level - player_eye(player).level, aim.distance);
    }
    float aside = weapon->spread * (2 * random_unit(&world->random) - 1);
    missile_shoot(world, player, angle_of(vec_add(ahead, vec_scale(vec_right(ahead), aside))), slope);
}

static void fire(World *world, Player *player) {
    const WeaponDef *weapon = weapon_in_hand(world, player);
    player->reload = player->reload_length = weapon->reload;
    player->ammo[player->weapon] -= weapon_uses_ammo(weapon);
    if (world_is_versus(world)) player->protected_until = 0;
    event_push(world, (Event){EVENT_SHOT, player->position, (int)weapon->kind, .sound = weapon->sound,
                              .player = player_slot(world, player)});
    noise_make(world, player, NOISE_SHOT, player_cell(world, player));
    Vec2 ahead = angle_direction(player->angle);
    if (weapon->missile_speed > 0)
        fire_missile(world, player, ahead);
    else if (weapon->spread > 0)
        fire_blast(world, player, ahead);
    else
        fire_beam(world, player, ahead);
}

static void take_in_hand(World *world, Player *player, WeaponId weapon) {
    if (weapon == player->weapon || !player_has_weapon(player, weapon)) return;
    player->weapon = weapon;
    event_add_of_player(world, EVENT_SWITCH, player, (int)world->map->weapon_defs[weapon].kind, 0);
}

// To the next that the player has, round and round, in this direction. Nobody is handed one that bursts
// unasked.
static void switch_weapon(World *world, Player *player, int direction, bool is_forced) {
    const Map *map = world->map;
    for (int step = 1; step < map->weapon_count; step++) {
        WeaponId next = (player->weapon + map->weapon_count + step * direction) % map->weapon_count;
        if (is_forced ? weapon_is_usable(map, player, next) && map->weapon_defs[next].burst == 0
                      : player_has_weapon(player, next)) {
            take_in_hand(world, player, next);
            return;
        }
    }
}

WeaponId weapon_of_number(const Map *map, int number) {
    int own = map->weapon_count - WEAPON_KINDS;
    if (number < 1 || number > PICK_LAST || number >= map->weapon_count) return WEAPON_NONE;
    return number <= own ? WEAPON_KINDS + number - 1 : number - own;
}

void weapons_tick(World *world, Player *player, Command command, unsigned pressed) {
    player->reload -= player->reload > 0;
    if (pressed & BUTTON_SWITCH) switch_weapon(world, player, 1, false);
    if (command.pick == PICK_PREVIOUS) switch_weapon(world, player, -1, false);
    take_in_hand(world, player, weapon_of_number(world->map, command.pick));
    if (!(command.buttons & BUTTON_FIRE) || player->reload > 0 ||
        !weapon_fires(weapon_in_hand(world, player)))
        return;
    if (weapon_is_usable(world->map, player, player->weapon)) {
        fire(world, player);
        return;
    }
    if (pressed & BUTTON_FIRE && weapon_uses_ammo(weapon_in_hand(world, player)))
        event_add_of_player(world, EVENT_NO_AMMO, player, 0, player->weapon);
    switch_weapon(world, player, 1, true);
}

#include "game/props.h"

#include "game/enemies.h"

#include "game/player.h"
#include "game/sight.h"

static const float BLAST_KNOCKBACK = 0.2f;

// 1 at the middle, and 0 from its range on or behind cover.
static float blast_strength(const World *world, const Enemy *prop, Point target) {
    Point middle = enemy_eye(prop);
    Vec2 offset = vec_sub(target.position, middle.position);
    float rise = target.level - middle.level;
    float strength = 1 - sqrtf(vec_dot(offset, offset) + rise * rise) / enemy_def(prop)->blast_range;
    return strength > 0 && sight_is_clear(world, middle, target, STOPS_SHOTS) ? strength : 0;
}

static int blast_damage(const Enemy *prop, float strength) {
    return 1 + (int)((float)(enemy_def(prop)->blast_damage - 1) * strength);
}

void prop_explode(World *world, Player *player, const Enemy *prop) {
    for (int i = 0; i < world->awake_count; i++) {
        Enemy *enemy = world->awake[i];
        float strength = enemy_is_alive(enemy) ? blast_strength(world, prop, enemy_eye(enemy)) : 0;
        if (strength == 0) continue;
        Vec2 away = angle_direction(angle_of(vec_sub(enemy->position, prop->position)));
        enemy_hurt(world, player, enemy, blast_damage(prop, strength),
                   vec_scale(away, BLAST_KNOCKBACK * strength));
    }
    float strength = blast_strength(world, prop, player_eye(player));
    if (strength > 0)
        player_hurt(world, player, (Attack){ATTACK_BLAST, enemy_index(world, prop)},
                    blast_damage(prop, strength), prop->position);
}

void prop_clear_away(World *world, const Enemy *prop) {
    if (prop->tile->solid) terrain_set(&world->terrain, cell_of(prop->position), 0);
}

#include "game/aim.h"

#include "base/numbers.h"
#include "game/enemies.h"

bool aim_at_body(const World *world, const Player *player, Point *target) {
    static const float HEIGHTS[] = {EYE_HEIGHT, BODY_HEIGHT - 0.01f, 0.15f};
    int tries = terrain_has_relief(&world->terrain) ? COUNT_OF(HEIGHTS) : 1;
    for (int i = 0; i < tries; i++) {
        Point point = {target->position, target->level + HEIGHTS[i]};
        if (!sight_is_clear(world, player_eye(player), point, STOPS_SHOTS)) continue;
        *target = point;
        return true;
    }
    return false;
}

bool aim_at_enemy(const World *world, const Player *player, Vec2 ahead, Enemy *enemy, float range,
                  float margin, Aim *aim) {
    Vec2 at = aim_offset(player, ahead, enemy->position);
    if (!enemy_is_alive(enemy) || at.y <= 0 || at.y >= range || fabsf(at.x) > enemy_radius(enemy) + margin)
        return false;
    Point target = {vec_add(player->position, vec_scale(ahead, at.y)), enemy->level};
    if (!terrain_has_relief(&world->terrain))
        target.level += EYE_HEIGHT;
    else if (!aim_at_body(world, player, &target))
        return false;
    *aim = (Aim){enemy, at.y, target.level, aim->reach};
    return true;
}

Aim aim_ahead(const World *world, const Player *player, float range, float margin) {
    Vec2 ahead = angle_direction(player->angle);
    Point eye = player_eye(player), end = {vec_add(eye.position, vec_scale(ahead, range)), eye.level};
    Aim aim = {NULL, sight_trace(world, eye, end, STOPS_SHOTS) * range, eye.level, range};
    // What stops a level shot may leave room for one that climbs or dips.
    if (!terrain_has_relief(&world->terrain)) aim.reach = aim.distance;
    for (int i = 0; i < world->awake_count; i++)
        aim_at_enemy(world, player, ahead, world->awake[i], aim.enemy ? aim.distance : aim.reach, margin,
                     &aim);
    return aim;
}

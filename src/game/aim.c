#include "game/aim.h"

#include "base/numbers.h"
#include "game/enemies.h"
#include "game/player.h"

// To either side. It is more than a body's, since a rival is seen where they were predicted to be.
static const float RIVAL_WIDTH = 0.35f;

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

// `at` is its aim_offset. Clears the aim's target if the shot can reach it.
static bool aim_at(const World *world, const Player *player, Vec2 ahead, Vec2 at, float level, Aim *aim) {
    Point target = {vec_add(player->position, vec_scale(ahead, at.y)), level};
    if (!terrain_has_relief(&world->terrain))
        target.level += EYE_HEIGHT;
    else if (!aim_at_body(world, player, &target))
        return false;
    *aim = (Aim){.distance = at.y, .level = target.level, .reach = aim->reach};
    return true;
}

static bool is_in_line(Vec2 at, float range, float width) {
    return at.y > 0 && at.y < range && fabsf(at.x) <= width;
}

bool aim_at_enemy(const World *world, const Player *player, Vec2 ahead, Enemy *enemy, float range,
                  float margin, Aim *aim) {
    Vec2 at = aim_offset(player, ahead, enemy->position);
    if (!enemy_is_alive(enemy) || !is_in_line(at, range, enemy_radius(enemy) + margin) ||
        !aim_at(world, player, ahead, at, enemy->level, aim))
        return false;
    aim->enemy = enemy;
    return true;
}

bool aim_at_rival(const World *world, const Player *player, Vec2 ahead, const Player *rival, float range,
                  float margin, Aim *aim) {
    Vec2 at = aim_offset(player, ahead, rival->position);
    if (!is_in_line(at, range, RIVAL_WIDTH + margin) || !aim_at(world, player, ahead, at, rival->level, aim))
        return false;
    aim->rival = rival;
    return true;
}

Aim aim_ahead(const World *world, const Player *player, float range, float margin) {
    Vec2 ahead = angle_direction(player->angle);
    Point eye = player_eye(player), end = {vec_add(eye.position, vec_scale(ahead, range)), eye.level};
    Aim aim = {NULL, NULL, sight_trace(world, eye, end, STOPS_SHOTS) * range, eye.level, range};
    // What stops a level shot may leave room for one that climbs or dips.
    if (!terrain_has_relief(&world->terrain)) aim.reach = aim.distance;
    for (int i = 0; i < world->awake_count; i++)
        aim_at_enemy(world, player, ahead, world->awake[i], aim.enemy ? aim.distance : aim.reach, margin,
                     &aim);
    for (unsigned rest = player_rivals(world, player); rest;)
        aim_at_rival(world, player, ahead, &world->players[slots_take(&rest)],
                     aim_has_target(aim) ? aim.distance : aim.reach, margin, &aim);
    return aim;
}

#include "app/kill_cam.h"

#include "base/numbers.h"
#include "game/sight.h"

// In heights of the enemy: the distance at which it is whole and large, and past which it is a speck.
#define FRAMING_DISTANCE 1.7f
#define FARTHEST 5.0f

enum { DIRECTIONS = 16 };

// As far as `distance` from the enemy in this direction, short of anything in the way.
static Vec2 place_near(const World *world, const Enemy *enemy, Angle direction, float distance) {
    Vec2 offset = vec_scale(angle_direction(direction), distance + PLAYER_RADIUS);
    float free =
        walk_trace(&world->terrain, enemy->position, vec_add(enemy->position, offset)) * vec_length(offset);
    return vec_add(enemy->position,
                   vec_scale(angle_direction(direction), float_max(free - PLAYER_RADIUS, 0)));
}

// On the player's side of the enemy if there is room, else on the side that has most.
static Vec2 vantage_point(const World *world, const Enemy *enemy, Vec2 player, float distance) {
    int toward_player = angle_of(vec_sub(player, enemy->position));
    Vec2 best = player;
    float most = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        int aside = (i + 1) / 2 * (i % 2 ? 1 : -1) * (ANGLE_TURN / DIRECTIONS);
        Vec2 place = place_near(world, enemy, (Angle)(toward_player + aside), distance);
        float room = vec_length(vec_sub(place, enemy->position));
        if (room < most + 0.2f) continue;
        most = room;
        best = place;
    }
    return best;
}

Camera kill_cam(const World *world, const Enemy *enemy, Camera from, float progress) {
    float size = float_max(enemy->tile->size, 0.5f), framing = FRAMING_DISTANCE * size;
    float distance = vec_length(vec_sub(enemy->position, from.position)), eased = smoothstep(0, 1, progress);
    Point eye = {from.position, from.level + EYE_HEIGHT};
    // The view can tilt only so far.
    bool in_view = distance < FARTHEST * size && sight_is_clear(world, eye, enemy_eye(enemy), STOPS_SIGHT) &&
                   fabsf(enemy->level - from.level) <= PITCH_LIMIT * distance;
    bool stays = in_view && distance >= framing;
    Vec2 end = stays ? from.position : vantage_point(world, enemy, from.position, framing);

    Camera camera = from;
    float moved = walk_trace(&world->terrain, from.position, end) >= 1 ? eased : progress >= 1 ? 1 : 0;
    if (!stays && moved > 0) {
        camera.position = moved < 1 ? vec_mix(from.position, end, moved) : end;
        camera.level = float_mix(from.level, terrain_heights(&world->terrain, cell_of(end)).floor, moved);
    }
    Vec2 toward = vec_sub(enemy->position, camera.position);
    int turn = angle_between(from.angle, angle_of(toward));
    camera.angle = (Angle)(from.angle + lrintf((float)turn * eased));
    float pitch = slope_of(enemy->level - camera.level, vec_length(toward));
    camera.pitch = float_mix(from.pitch, float_clamp(pitch, -PITCH_LIMIT, PITCH_LIMIT), eased);
    return camera;
}

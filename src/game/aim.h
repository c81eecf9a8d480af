// Autoaim, as in Doom: the player chooses a shot's direction, and it finds its own slope.
#pragma once

#include "game/sight.h"

// A place as the player sees it: x to the right and y ahead.
static inline Vec2 aim_offset(const Player *player, Vec2 ahead, Vec2 position) {
    Vec2 offset = vec_sub(position, player->position);
    return (Vec2){vec_dot(offset, vec_right(ahead)), vec_dot(offset, ahead)};
}

// Tries the middle, the head and the legs of a body whose feet are at `target`, and moves that to the first
// which a shot can reach. False if there is none.
bool aim_at_body(const World *world, const Player *player, Point *target);

typedef struct {
    Enemy *enemy;          // or NULL, and then the shot flies level
    float distance, level; // where it ends: ahead, and in height
} Aim;

// The nearest enemy in range whose body is within `margin` of the line ahead, and can be hit.
Aim aim_ahead(const World *world, const Player *player, float range, float margin);

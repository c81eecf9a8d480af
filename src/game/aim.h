// Autoaim, as in Doom: the player chooses a shot's direction, and it finds its own slope.
#pragma once

#include "game/sight.h"

// A place as the player sees it: x to the right and y ahead.
static inline Vec2 aim_offset(const Player *player, Vec2 ahead, Vec2 position) {
    return vec_relative(vec_sub(position, player->position), ahead);
}

// Tries the middle, the head and the legs of a body whose feet are at `target`, and moves that to the first
// which a shot can reach. False if there is none.
bool aim_at_body(const World *world, const Player *player, Point *target);

typedef struct {
    Enemy *enemy; // with neither of these, the shot flies level
    const Player *rival;
    float distance, level; // where it ends: ahead, and in height
    float reach;           // how far it could go if no enemy stopped it
} Aim;

static inline bool aim_has_target(Aim aim) {
    return aim.enemy || aim.rival;
}

// Whether a shot can hit this enemy: it is alive and in range, and its body is within `margin` of the line
// ahead. If so, that becomes the aim. `range` is at most the aim's reach.
bool aim_at_enemy(const World *world, const Player *player, Vec2 ahead, Enemy *enemy, float range,
                  float margin, Aim *aim);
bool aim_at_rival(const World *world, const Player *player, Vec2 ahead, const Player *rival, float range,
                  float margin, Aim *aim);
// At the nearest such enemy or rival.
Aim aim_ahead(const World *world, const Player *player, float range, float margin);

// Where the player stands, and how the keys move it.
#pragma once

#include "cub3d/scene.h"

typedef struct {
    Vec2 position;
    float heading; // in radians, clockwise from north
} Player;

typedef enum { FORWARD, BACK, STEP_LEFT, STEP_RIGHT, TURN_LEFT, TURN_RIGHT, CONTROL_COUNT } Control;

Player player_start(const Scene *scene);
Vec2 player_direction(const Player *player);
void player_move(Player *player, const Scene *scene, Control control, float seconds);

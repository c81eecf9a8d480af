// Where a game together differs from one against each other. A run alone has no such table, so a program that
// never calls world_new_match links none of this code.
#pragma once

#include "game/world.h"

struct ModeRules {
    void (*enter)(World *world, Player *player);
    // For each tick that begins with the player down.
    void (*down_tick)(World *world, Player *player);
    // What BUTTON_USE offers one who has nothing at hand, and taking that offer.
    Prompt (*prompt)(const World *world, const Player *player);
    void (*use)(World *world, Player *player, Prompt prompt);
    // After a tile has answered a tag, and before it has moved. It may be NULL.
    void (*tile_answered)(World *world, const Tile *tile, bool has_changed);
    void (*end_tick)(World *world);
};

extern const ModeRules TOGETHER_RULES, VERSUS_RULES;

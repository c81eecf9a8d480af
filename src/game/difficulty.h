// What each mode changes. No mode shortens a wind-up, so whatever can be dodged in one can be in all.
#pragma once

#include "base/ticks.h"

#include <stdbool.h>

// These numbers are stored.
typedef enum { DIFFICULTY_NORMAL, DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTIES } Difficulty;

typedef struct {
    int damage_percent;                // to the player
    int cooldown_percent;              // between an enemy's attacks
    float speed, missile_speed, sight; // of enemies, as factors
    float aim_assist;                  // a beam that passes this near an enemy's body still strikes it
    Ticks reaction;                    // from an enemy's alarm to its first move
    Ticks steadiness;                  // after a flinch, for so long no hit interrupts an enemy
    bool leads;                        // every other throw is aimed where a moving player will be
} DifficultyDef;

extern const DifficultyDef DIFFICULTY_DEFS[DIFFICULTIES];

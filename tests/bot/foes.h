// The enemies that the bot has noticed lately, each where it should be by now.
#pragma once

#include "bot/perception.h"

enum { FOE_LIMIT = 24 };

typedef struct {
    const Observation *known;
    int index; // among the world's enemies
    Vec2 position;
    float distance;
    bool is_in_line; // a shot from here could reach it
} Foe;

typedef struct {
    Foe foes[FOE_LIMIT];
    int count;
} Foes;

void foes_gather(Foes *foes, const World *world, const Memory *memories);
// Whether its shield would stop a shot from there.
bool foe_blocks(const Foe *foe, Vec2 from);

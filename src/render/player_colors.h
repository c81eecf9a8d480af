// The colours that players choose from. They differ in lightness as well as hue, after Okabe and Ito's
// palette, so that colour-blind players can tell them apart.
#pragma once

#include "base/color.h"
#include "game/match.h"

typedef struct {
    const char *name;
    Color color;
} PlayerColor;

extern const PlayerColor PLAYER_COLOR_DEFS[PLAYER_COLORS];

static inline const PlayerColor *profile_color(const Profile *profile) {
    return &PLAYER_COLOR_DEFS[(unsigned)profile->color % PLAYER_COLORS];
}

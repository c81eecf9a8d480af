// A player's name as the stroke font can draw it. Greek and Cyrillic are transliterated, and signs such as
// emoji are left out. A name in any other script gives way to that of the player's colour.
#pragma once

#include "base/color.h"
#include "game/match.h"

enum { SHOWN_NAME_LIMIT = 16 }; // a longer one is cut, and ends in two dots

typedef struct {
    char text[SHOWN_NAME_LIMIT + 1]; // ASCII, and never empty
    Color color;                     // the player's
    Color ink;                       // the same, light enough to be read on a panel
} PlayerName;

PlayerName player_name_of(const Profile *profile);

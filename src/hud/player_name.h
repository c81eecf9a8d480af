// A player's name as the stroke font can draw it. Signs that it lacks, such as emoji, are left out, and
// a name in a script that it lacks gives way to that of the player's colour.
#pragma once

#include "base/color.h"
#include "game/match.h"

enum { SHOWN_NAME_LIMIT = 16 }; // characters; a longer one is cut, and ends in two dots

typedef struct {
    char text[PLAYER_NAME_SIZE]; // never empty
    Color color;                 // the player's
    Color text_color;            // the same, light enough to be read on a panel
} PlayerName;

PlayerName player_name_of(const Profile *profile);

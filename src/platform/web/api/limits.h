// Limits that the page applies before it reads a file.
#pragma once

#include "files/sound_type.h"
#include "game/match.h"
#include "guess/program.h"
#include "map/load.h"

enum {
    LIMIT_MAP_BYTES = MAP_FILE_LIMIT,
    LIMIT_FILE_BYTES = IMAGE_FILE_LIMIT,
    LIMIT_PROJECT_ENTRIES = PROJECT_ENTRY_LIMIT,
    LIMIT_SOURCE_BYTES = SOURCE_FILE_LIMIT,
    LIMIT_IMAGE_SIDE = IMAGE_SIDE_LIMIT,
    LIMIT_MAP_SIDE = MAP_SIDE_LIMIT,
    LIMIT_SOUND_SECONDS = SOUND_SECONDS_LIMIT,
    LIMIT_PLAYERS = PLAYER_LIMIT,
};

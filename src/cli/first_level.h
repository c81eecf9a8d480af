// The level with which a folder, or its game.cubcast, begins.
#pragma once

#include "map/load.h"

// What its game.cubcast says; or else the start of the NEXT chain that holds its best map. It is the caller's
// to free. NULL, after saying why, if there is none.
char *cli_first_level(const char *folder, const LoadOptions *options);

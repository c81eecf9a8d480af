// The game in a window of its own. It has no menus: each screen says in one line which keys do what.
#pragma once

#include "app/app.h"

// Prints what is wrong with a map, and returns NULL if it cannot be played.
typedef LoadedMap *MapLoader(const char *path, const LoadOptions *options);

typedef struct {
    const char *map;
    OpenOptions open_options; // for every map
    Recording watch, ghost;   // for the first, and taken over; either may be empty
    Settings settings;
    int width, height;
    bool full_screen;
    MapLoader *load;
    LoadOptions load_options;
} DesktopOptions;

// Returns when the player leaves. False, having said why, if the map is refused or there can be no window.
bool desktop_play(const DesktopOptions *options);

// The game in a window of its own. It has no menus: each screen says in one line which keys do what.
#pragma once

#include "app/app.h"

// Prints what is wrong with a map, and returns NULL if it cannot be played.
typedef LoadedMap *MapLoader(const char *path, const LoadOptions *options);
// The level with which the game in a folder begins, the caller's to free; or NULL, having said why.
typedef char *LevelFinder(const char *folder, const LoadOptions *options);

typedef struct {
    const char *map;          // or a game: its folder, or its game.cubcast
    OpenOptions open_options; // for every map
    Recording watch, ghost;   // for the first, and taken over; either may be empty
    Settings settings;
    int width, height;
    bool full_screen;
    MapLoader *load;
    LevelFinder *first_level;
    LoadOptions load_options;
} DesktopOptions;

// Returns when the player leaves. False, having said why, if the map is refused or there can be no window.
bool desktop_play(const DesktopOptions *options);

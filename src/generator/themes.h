// What the symbols of a generated map mean, and which of them each theme builds its rooms from.
#pragma once

#include "generator/generator.h"

// One kind of room, as symbols.
typedef struct {
    char wall, floor;
    char courtyard;  // the floor of its open middle, or 0
    char outer_wall; // its wall on the edge of the map, or 0
    char pillar;
    char centerpiece;                    // a landmark, or 0
    bool rows;                           // its pillars join into rows, like desks
    char accents[4], lamps[3], props[5]; // one of each is picked at a time
} RoomStyle;

enum { ROOM_STYLES = 7 };

// Symbols that mean the same in every theme's legend.
#define SYMBOLS_OF_LOCKS "DRTUY" // by KeyColor
#define SYMBOLS_OF_KEYS "0@^%*"

enum {
    SYMBOL_WALL = '1',
    SYMBOL_PANE = '|',
    SYMBOL_SECRET = '?',
    SYMBOL_GOAL = '$',
    SYMBOL_HEALTH = '+',
    SYMBOL_AMMO = '=',
    SYMBOL_BELLOWS = '&',
    SYMBOL_WANDERER = 'P',
    SYMBOL_PATROL = '>', // facing east
    SYMBOL_HUNTER = 'H',
    SYMBOL_THROWER = 'A',
    SYMBOL_BOSS = 'Z',
};

typedef struct {
    const char *title, *header;
    const char *lighting[2];   // more of the header: the light of even and odd seeds
    const char *const *legend; // what follows DEF on each line; ends with NULL
    RoomStyle room_styles[ROOM_STYLES], vault;
    bool armed;
} ThemeDef;

extern const ThemeDef THEME_DEFS[THEMES];

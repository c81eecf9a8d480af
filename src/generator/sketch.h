// What the parts of the map generator share: a grid of symbols, and the themes that say what they mean.
#pragma once

#include "base/random.h"
#include "base/vec.h"
#include "generator/generator.h"

typedef struct {
    int width, height;
    char *rows; // each ends in a newline; all wall at first
    Random random;
} Sketch;

static inline char *sketch_at(const Sketch *sketch, Cell cell) {
    return &sketch->rows[cell.y * (sketch->width + 1) + cell.x];
}

// One kind of room, as symbols.
typedef struct {
    char wall, floor;
    char court;   // the floor of its open middle, or 0
    char outlook; // its wall on the edge of the map, or 0
    char pillar;
    char centre;                         // a landmark, or 0
    bool rows;                           // its pillars join into rows, like desks
    char accents[4], lamps[3], props[5]; // one of each is picked at a time
} Decor;

enum { DECORS = 7 };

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
    const char *hours[2];      // more of the header: the light of even and odd seeds
    const char *const *legend; // what follows DEF on each line; ends with NULL
    Decor decors[DECORS], vault;
    bool armed;
} Style;

extern const Style STYLES[THEMES];

void sketch_maze(Sketch *sketch);
// False when memory runs out.
bool sketch_rooms(Sketch *sketch, const Style *style);

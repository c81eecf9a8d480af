// One room of a tide map: a hand-drawn plan, turned to face its entrance, walled and manned.
#pragma once

#include "generator/grid.h"
#include "generator/tide_legend.h"

enum { TIDE_PLOT = 15, TIDE_WEAPONS = 4 };

typedef enum {
    ROLE_PLAIN,
    ROLE_START,
    ROLE_LEVER,      // a lever on its gallery opens the way on, and brings an ambush
    ROLE_HALL,       // taking its prize locks it until two waves are defeated
    ROLE_LIGHTHOUSE, // the same, and then the exit appears
    ROLE_KEEPER,     // the lighthouse of a long route, whose prize wakes the Keeper
} TideRole;

typedef enum { SIDE_WALL, SIDE_SEA, SIDE_OPEN, SIDE_ONWARD } TideSide;

typedef struct TideRoom {
    Cell middle;
    struct TideRoom *parent;
    Compass forward; // the way in which the player enters
    TideSide sides[COMPASS_POINTS];
    TideRole role;
    TideStyle style;
    int plan;    // counts through the plans that suit its role
    int depth;   // rooms from the start
    int stage;   // see SignContext
    int zone;    // the stage of the last gate before it
    int weapons; // how many have been found, with its own
    bool on_route, has_weapon;
} TideRoom;

// The grid takes the numbers of legend lines. Every floor can be reached from every doorway, and left again.
void tide_room_draw(Grid *grid, TideLegend *legend, const TideRoom *room);

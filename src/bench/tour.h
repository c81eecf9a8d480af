// A walk through a map as a player would explore it: at walking pace, facing ahead, through doors and up
// stairs, always on to the nearest place that it has not been near. The route depends on the map alone.
#pragma once

#include "render/renderer.h"

enum { TOUR_CELL_LIMIT = 2000 };

typedef struct {
    Cell cells[TOUR_CELL_LIMIT];
    int cell_count;
    Ticks length;
} Tour;

// For a world that has not ticked. False when memory runs out.
bool tour_plan(Tour *tour, const World *world);
// Where there is nowhere to walk, it turns on the spot.
Camera tour_camera(const Tour *tour, const Map *map, Ticks tick);
// A tick of the game with the player on the route. Doors open ahead of them, whatever their lock, enemies
// fall when they come within reach, and the run never ends.
void tour_tick(const Tour *tour, World *world);

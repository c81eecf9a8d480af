// A raycaster as students write it, with their usual faults and extras behind switches.
#pragma once

#include "cub3d/player.h"

void draw_view(const Scene *scene, const Player *player, Bitmap *screen);
// Noise in every hue, as a title screen, a sky or a weapon may have.
void draw_artwork(Bitmap *screen, Cell from, Cell to);

// Turns a painter into a picture: samples it, lights its heights from the upper left with cast shadows,
// darkened hollows and highlights, and lets what glows spill onto what is near.
#pragma once

#include "surface.h"

// One frame of the surface.
Canvas relief_render(Arena *arena, const Surface *surface, int frame);

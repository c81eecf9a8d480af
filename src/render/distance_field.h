// A Chebyshev distance field for empty-space skipping: a ray crosses a hall in a few steps.
// A ray must look at walls, panes, wherever a secret wall can slide, and where the ground changes.
#pragma once

#include "render/render_map.h"

// Fills in `render_map->distance_field`. False when memory runs out.
bool distance_field_build(RenderMap *render_map);

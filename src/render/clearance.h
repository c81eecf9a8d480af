// Measures the open space round each cell, so that a ray crosses a hall in a few leaps.
// A ray must look at walls, panes, wherever a secret wall can slide, and where the ground changes.
#pragma once

#include "render/scenery.h"

// Fills in `scenery->clearance`. False when memory runs out.
bool clearance_measure(Scenery *scenery);

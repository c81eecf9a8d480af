// The first pass: every pixel of the frame, once, from walls, doors, floors, ceilings and sky.
// It leaves each column's depth and see-through panes on the stage.
#pragma once

#include "render/stage.h"

void solids_draw(Stage *stage);

// The second pass: sprites, grates and windows, from the farthest to the nearest in each column.
#pragma once

#include "render/sprites.h"
#include "render/stage.h"

void cutouts_draw(Stage *stage, const SpriteList *list);

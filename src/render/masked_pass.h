// The second pass: sprites, grates and windows, from the farthest to the nearest in each column.
#pragma once

#include "render/draw_context.h"
#include "render/sprites.h"

void masked_pass(DrawContext *context, SpriteList *list);

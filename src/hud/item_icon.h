// How the HUD shows an item that has a picture of its own.
#pragma once

#include "render/renderer_internal.h"

// Draws the first such medal, treasure or key of this colour, without its empty margins. False if the map has
// none.
bool item_icon_draw(const Renderer *renderer, Frame *frame, Vec2 middle, float radius, ItemKind kind,
                    KeyColor key);

// The weapon in the player's hand: it sways with the walk, kicks as it fires and rises when drawn.
#pragma once

#include "render/renderer_internal.h"

// `bob` is how briskly the player walks and `raised` how far the weapon is out, both from 0 to 1.
void viewmodel_draw(const Renderer *renderer, const World *world, const View *view, float bob, float raised,
                    Frame *frame);

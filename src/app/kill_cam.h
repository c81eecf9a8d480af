// The camera of a lost run: it turns to the enemy that ended it. It only draws, and changes no state.
#pragma once

#include "render/renderer.h"

// `progress` runs from 0, the player's own view, to 1, with the enemy in the middle of the picture. The
// camera backs away from one that would fill the view, and cuts to one that is hidden or far off.
Camera kill_cam(const World *world, const Enemy *enemy, Camera from, float progress);

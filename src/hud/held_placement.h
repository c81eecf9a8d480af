// Where a held weapon's picture goes on the screen. Its author's program knew; the shape of the picture
// tells.
#pragma once

#include "render/masked_column.h"
#include "render/render_map.h"

// How far the weapon sways to each side, in units of `held_unit`.
#define HELD_SWAY 0.06f

// The height of a built-in weapon in this frame, which is also the measure of every weapon's movements.
float held_unit(const Frame *frame);
// At rest. `shape` is that of the first frame of `held`.
Placement held_placement(const WeaponDef *weapon, const Material *held, const Silhouette *shape,
                         const Frame *frame);

// What the creatures of the Tide Works share. Each has one hot colour and one outline, and most a key in the
// back.
#pragma once

#include "sprite_defs.h"

extern const Material JOINT, VERMILION, IVORY;

bool attacks(int row);
// Eyes flare at a blow, and are out in a wreck.
const Material *eye_light(const Material *light, int row);
// It stands along +Y, and has made half a turn when the walk repeats.
void winding_key(Model *m, Vec3 at, float lean, float size, int row);
// What comes loose: sparks at a blow, then gears, which fly out from `heart` and end on the floor.
void damage(Model *m, int row, Vec3 heart, float spread);
// A round eye that faces +Z, under a lid that slopes down toward the nose.
void angry_eye(Model *m, const Material *lid, const Material *light, Vec3 at, float side, float size);

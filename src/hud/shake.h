// The camera kicks up at a shot, and shakes at a blast or a wound. Only the picture moves: aim does not.
#pragma once

#include "render/renderer.h"

// Each is from 0 to 1, and dies away.
typedef struct {
    float kick, tremor;
} Shake;

// From 0 to 1: how hard a weapon kicks.
float shake_weight(const WeaponDef *weapon);
// Call after each tick.
void shake_observe(Shake *shake, const World *world);
// It leaves a calm view alone.
void shake_apply(const Shake *shake, const World *world, View *view);

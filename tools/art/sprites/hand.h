// The player's hand, which every weapon is drawn in.
#pragma once

#include "model.h"

extern const Material GRIP; // a leather binding round the Y axis

// A right fist round a handle that lies along Y, and its sleeve, which runs off at the given angles.
void fist(Model *m, float arm_out, float arm_back);

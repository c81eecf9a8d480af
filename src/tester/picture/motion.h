// How the player moved between two pictures of the step, as it looks on the screen.
#pragma once

#include "tester/picture/survey.h"

typedef enum {
    MOTION_FORWARD,
    MOTION_BACK,
    MOTION_LEFT,
    MOTION_RIGHT,
    MOTION_TURN_LEFT,
    MOTION_TURN_RIGHT,
    MOTION_NONE,
    MOTION_SLIGHT, // too little to name
    MOTION_LOST,   // the pictures have too little in common
} Motion;

// Whether motion can be measured from this picture.
bool can_measure_motion(const Survey *before);
Motion motion_between(const Survey *before, const Survey *after);

// Names what is wrong in a program's pictures. These are pure functions of the surveys.
#pragma once

#include "tester/job.h"
#include "tester/picture/survey.h"

typedef enum {
    CHECK_START,
    CHECK_VIEW_MIRRORED,
    CHECK_SIDES,
    CHECK_MIRRORED,
    CHECK_UPSIDE_DOWN,
    CHECK_SHIFTED,
    CHECK_FLOOR,
    CHECK_CHANNELS,
    CHECK_FISH_EYE,
    CHECK_SQUEEZED,
    CHECK_SLIDES,
    CHECK_COUNT,
} Check;

// The step room from each start, by Compass, and then the close room.
enum { VIEW_CLOSE = COMPASS_POINTS, VIEW_COUNT };

typedef struct {
    Survey views[VIEW_COUNT];
    Compass close_facing;
    bool pointer_is_still; // so that a start at an angle is not the mouse's doing
} Evidence;

// Whether this is the step, seen as from the start.
bool faces_step(const Survey *survey);
// Whether the close view's wall should be taller than the window.
bool is_close_enough(const Evidence *evidence);
// Whether more walls agree with `NO` as the face that looks north than as the wall seen looking north.
bool reads_keys_as_faces(const Evidence *evidence);

// Fills in all but the files and pictures. `view` is the one that shows it best.
Result judge_picture(Check check, const Evidence *evidence, int *view, Arena *arena);

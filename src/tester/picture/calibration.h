// Many programs assume the size of their own textures, and draw any other as noise or read past its end.
#pragma once

#include "tester/program.h"

// Sets `texture_side` to a size at which the test card shows whole. It also sets `garbled_side` and
// `hides_map`.
void calibrate_textures(Program *program);

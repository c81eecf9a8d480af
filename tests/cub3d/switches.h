// The faults and habits that this cub3D takes on, named in the environment: CUB3D="fish-eye minimap".
#pragma once

#include <stdbool.h>

bool switched(const char *name);

// The subject's rules for the arguments and the .cub file. It shares no code with cubcast's own reader.
#pragma once

#include "cub3d/scene.h"

// Fills a zeroed scene, or refuses.
void parse_arguments(int count, char **arguments, Scene *scene);
// Prints "Error" and the reason, frees the scene and exits.
_Noreturn void refuse(Scene *scene, const char *reason);

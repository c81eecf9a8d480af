// The few textures that come from no file. They are NULL when memory runs out.
#pragma once

#include "render/texture.h"

// A badge that shows an unknown grid symbol.
const Texture *texture_marker(Arena *arena, const char *symbol);
// An earlier run's player.
const Texture *texture_ghost(Arena *arena);

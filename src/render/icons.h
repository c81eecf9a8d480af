// The few pictures that come from no file. The textures are NULL when memory runs out.
#pragma once

#include "raster/paint.h"
#include "render/texture.h"

// A badge that shows an unknown grid symbol.
const Texture *icon_marker(Arena *arena, const char *symbol);
// An earlier run's player.
const Texture *icon_ghost(Arena *arena);

// Keys differ in shape as well as in colour.
void icon_key(Frame *frame, Vec2 middle, float radius, KeyColor key);
Color icon_key_color(KeyColor key);
const char *icon_key_name(KeyColor key);

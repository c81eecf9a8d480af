// The few pictures that come from no file. The textures are NULL when memory runs out.
#pragma once

#include "render/paint.h"
#include "render/texture.h"

// A badge that shows an unknown grid symbol.
const Texture *emblem_marker(Arena *arena, const char *symbol);
// An earlier run's player.
const Texture *emblem_ghost(Arena *arena);

// Keys differ in shape as well as in colour.
void emblem_key(Frame *frame, Vec2 middle, float radius, KeyColor key);
Color emblem_key_color(KeyColor key);
const char *emblem_key_name(KeyColor key);

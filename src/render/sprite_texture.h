// Textures of sprites, whose columns are kept as runs, since most of a sprite is empty or flat. A frame that
// repeats the first of its row, or mirrors its opposite in a sheet, shares that one's columns.
#pragma once

#include "render/texture.h"

// As texture_within. A picture with too few runs of one colour stays plain.
const Texture *sprite_texture_new(Arena *arena, const Picture *picture, int budget);

// The same for a large sheet, whose image is run-length coded. It is never whole in memory: one row of frames
// at a time becomes a texture. For any use but TEXTURE_SPRITE it has the first row of frames, as plain
// texels.
const Texture *sheet_texture_new(Arena *arena, const Picture *picture, TextureUse use, int budget);

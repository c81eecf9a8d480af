// Textures of a large sheet, whose image is run-length coded. It is never whole in memory: one row of frames
// at a time becomes a texture, whose columns are kept as runs. A frame that repeats the first of its row, or
// mirrors its opposite, shares that one's columns.
#pragma once

#include "render/texture.h"

// As texture_within. For any use but TEXTURE_SPRITE it has the first row of frames, as plain texels.
const Texture *sheet_texture_new(Arena *arena, const Picture *picture, TextureUse use, int budget);

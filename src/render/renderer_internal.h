// The inside of a Renderer, for the parts of this folder that draw with it.
#pragma once

#include "render/draw_context.h"
#include "render/sprites.h"

struct Renderer {
    TextureStore textures;
    Scenery *scenery;
    DrawContext *context; // after a draw, it still describes that frame
    SpriteList *sprites;
    Arena arena;
};

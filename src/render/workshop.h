// The inside of a Renderer, for the parts of this folder that draw with it.
#pragma once

#include "render/sprites.h"
#include "render/stage.h"

struct Renderer {
    TextureStore textures;
    Scenery *scenery;
    Stage *stage; // after a draw, it still describes that frame
    SpriteList *sprites;
    Arena arena;
};

// The inside of a Renderer, for the passes, the HUD and the benchmark, which draw with it.
#pragma once

#include "render/passes.h"

struct Renderer {
    const Passes *passes;
    TextureStore textures;
    RenderMap *render_map;
    DrawContext *context; // after a draw, it still describes that frame
    SpriteList *sprites;
    Arena arena;
};

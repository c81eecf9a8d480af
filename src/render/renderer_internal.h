// The inside of a Renderer, for the passes, the HUD and the benchmark, which draw with it.
#pragma once

#include "render/draw_context.h"
#include "render/sprites.h"

struct Renderer {
    TextureStore textures;
    RenderMap *render_map;
    DrawContext *context; // after a draw, it still describes that frame
    SpriteList *sprites;
    Arena arena;
};

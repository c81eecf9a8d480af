#include "render/renderer.h"

#include "render/masked_pass.h"
#include "render/opaque_pass.h"
#include "render/renderer_internal.h"

#include <stdlib.h>

Renderer *renderer_new(void) {
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) return NULL;
    renderer->context = ARENA_NEW(&renderer->arena, DrawContext, 1);
    renderer->sprites = ARENA_NEW(&renderer->arena, SpriteList, 1);
    if (!renderer->arena.exhausted) return renderer;
    renderer_free(renderer);
    return NULL;
}

void renderer_free(Renderer *renderer) {
    if (!renderer) return;
    scenery_free(renderer->scenery);
    texture_store_free(&renderer->textures);
    arena_free(&renderer->arena);
    free(renderer);
}

bool renderer_load(Renderer *renderer, const Map *map) {
    Scenery *scenery = scenery_new(map, &renderer->textures);
    if (!scenery) {
        texture_store_rollback(&renderer->textures);
        return false;
    }
    scenery_free(renderer->scenery);
    renderer->scenery = scenery;
    texture_store_commit(&renderer->textures);
    return true;
}

void renderer_discard_source_pixels(Renderer *renderer, ImageCache *cache) {
    renderer->textures.sheds = cache;
}

void renderer_draw(Renderer *renderer, const World *world, const View *view, Frame *frame) {
    DrawContext *context = renderer->context;
    context->scenery = renderer->scenery;
    context->world = world;
    context->view = view;
    context->frame = frame;
    context->projection = projection_new(&view->camera, frame->width, frame->height);
    context->light = light_for_frame(&renderer->scenery->lightmap, world, view);
    context->seconds = view_seconds(view, world);

    opaque_pass(context);
    if (view->classic) return;
    sprites_find(renderer->sprites, context->scenery, world, view, &context->projection, context->depths);
    masked_pass(context, renderer->sprites);
}

#include "render/renderer.h"

#include "render/passes.h"
#include "render/renderer_internal.h"

#include <stdlib.h>

static const Passes NARROW_PASSES = {opaque_pass, masked_pass};

bool renderer_use_wide_vectors(Renderer *renderer, bool wanted) {
#ifdef __x86_64__
    wanted = wanted && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
             __builtin_cpu_supports("fma");
#endif
    weight_cache_clear(&renderer->context->weights); // their layout is by width
    renderer->passes = wanted && WIDE_PASSES ? WIDE_PASSES : &NARROW_PASSES;
    return renderer->passes != &NARROW_PASSES;
}

// The first Zen does each wide operation as two narrow ones, and is a little slower for it.
static bool gains_from_wide_vectors(void) {
#ifdef __x86_64__
    return !__builtin_cpu_is("znver1");
#else
    return false;
#endif
}

Renderer *renderer_new(void) {
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) return NULL;
    renderer->context = ARENA_NEW(&renderer->arena, DrawContext, 1);
    renderer->sprites = ARENA_NEW(&renderer->arena, SpriteList, 1);
    if (!renderer->arena.exhausted) {
        renderer_use_wide_vectors(renderer, gains_from_wide_vectors());
        return renderer;
    }
    renderer_free(renderer);
    return NULL;
}

void renderer_free(Renderer *renderer) {
    if (!renderer) return;
    render_map_free(renderer->render_map);
    texture_store_free(&renderer->textures);
    arena_free(&renderer->arena);
    free(renderer);
}

bool renderer_load(Renderer *renderer, const Map *map) {
    RenderMap *render_map = render_map_new(map, &renderer->textures);
    if (!render_map) {
        texture_store_rollback(&renderer->textures);
        return false;
    }
    render_map_free(renderer->render_map);
    renderer->render_map = render_map;
    texture_store_commit(&renderer->textures);
    return true;
}

void renderer_discard_source_pixels(Renderer *renderer, ImageCache *cache) {
    renderer->textures.discards_from = cache;
}

void renderer_draw(Renderer *renderer, const World *world, const View *view, Frame *frame) {
    DrawContext *context = renderer->context;
    context->render_map = renderer->render_map;
    context->world = world;
    context->view = view;
    context->frame = frame;
    context->projection = projection_new(&view->camera, frame->width, frame->height);
    context->light = light_for_frame(&renderer->render_map->lightmap, world, view);
    context->seconds = view_seconds(view, world);
    context->has_heights = world->map->heights && !view->classic;

    renderer->passes->opaque(context);
    if (view->classic) return;
    sprites_find(renderer->sprites, context->render_map, world, view, &context->projection,
                 context->occlusion.farthest);
    renderer->passes->masked(context, renderer->sprites);
}

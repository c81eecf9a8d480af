#include "render/renderer.h"

#include "render/cutouts.h"
#include "render/solids.h"
#include "render/workshop.h"

#include <stdlib.h>

Renderer *renderer_new(void) {
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) return NULL;
    renderer->stage = ARENA_NEW(&renderer->arena, Stage, 1);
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

void renderer_shed_images(Renderer *renderer, ImageCache *cache) {
    renderer->textures.sheds = cache;
}

void renderer_draw(Renderer *renderer, const World *world, const View *view, Frame *frame) {
    Stage *stage = renderer->stage;
    stage->scenery = renderer->scenery;
    stage->world = world;
    stage->view = view;
    stage->frame = frame;
    stage->lens = lens_new(&view->camera, frame->width, frame->height);
    stage->light = light_for_frame(&renderer->scenery->lightmap, world, view);
    stage->seconds = view_seconds(view, world);

    solids_draw(stage);
    if (view->classic) return;
    sprites_find(renderer->sprites, stage->scenery, world, view, &stage->lens, stage->depths);
    cutouts_draw(stage, renderer->sprites);
}

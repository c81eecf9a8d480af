// Keeps textures from one map to the next. A zeroed store is empty.
#pragma once

#include "image/image_cache.h"
#include "render/texture.h"

typedef struct {
    struct StoredTexture *first;
    ImageCache *discards_from; // if set, its images give up their pixels as they become textures
} TextureStore;

// NULL when memory runs out.
const Texture *texture_store_get(TextureStore *store, const Picture *picture, TextureUse use);
// Frees all but the textures asked for since the last commit; a rollback keeps those of that commit instead.
void texture_store_commit(TextureStore *store);
void texture_store_rollback(TextureStore *store);
void texture_store_free(TextureStore *store);

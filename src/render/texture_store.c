#include "render/texture_store.h"

#include "render/sprite_texture.h"

#include <stdlib.h>

enum { LEAST_TEXEL_BUDGET = 1 << 14 };

typedef struct StoredTexture {
    struct StoredTexture *next;
    Picture picture;
    uint32_t serial;
    TextureUse use;
    bool committed, wanted;
    const Texture *texture;
    Arena arena;
} StoredTexture;

// One image can become many textures, and a small one a large plane. So each may take half of what is left.
static int texel_budget(const TextureStore *store) {
    int left = TEXEL_LIMIT;
    for (const StoredTexture *stored = store->first; stored; stored = stored->next)
        if (stored->wanted && stored->texture)
            left -=
                stored->texture->frames * stored->texture->levels->width * stored->texture->levels->height;
    return int_max(left / 2, LEAST_TEXEL_BUDGET);
}

static bool serves(const StoredTexture *stored, const Picture *picture, TextureUse use) {
    const Picture *kept = &stored->picture;
    return kept->image == picture->image && stored->serial == picture->image->serial && stored->use == use &&
           kept->frames == picture->frames && kept->sheet == picture->sheet &&
           kept->black_is_clear == picture->black_is_clear &&
           (kept->glows == picture->glows || (stored->texture && !stored->texture->could_glow));
}

static const Texture *make(Arena *arena, const Picture *picture, TextureUse use, int budget) {
    if (picture->image->has_runs) return sheet_texture_new(arena, picture, use, budget);
    return use == TEXTURE_SPRITE ? sprite_texture_new(arena, picture, budget)
                                 : texture_within(arena, picture, use, budget);
}

const Texture *texture_store_get(TextureStore *store, const Picture *picture, TextureUse use) {
    // Then one texture serves for a wall and for its top.
    if (use == TEXTURE_PLANE && picture_is_shaped_as_plane(picture)) use = TEXTURE_PLAIN;
    StoredTexture *stored = store->first;
    while (stored && !serves(stored, picture, use)) stored = stored->next;
    if (!stored) {
        stored = malloc(sizeof *stored);
        if (!stored) return NULL;
        *stored = (StoredTexture){
            .next = store->first, .picture = *picture, .serial = picture->image->serial, .use = use};
        if (!store->discards_from || image_cache_restore_pixels(store->discards_from, picture->image))
            stored->texture = make(&stored->arena, picture, use, texel_budget(store));
        store->first = stored;
    }
    if (store->discards_from) image_cache_discard_pixels(store->discards_from, picture->image);
    stored->wanted = true;
    return stored->texture;
}

void texture_store_rollback(TextureStore *store) {
    for (StoredTexture **link = &store->first; *link;) {
        StoredTexture *stored = *link;
        stored->wanted = false;
        if (stored->committed) {
            link = &stored->next;
            continue;
        }
        *link = stored->next;
        arena_free(&stored->arena);
        free(stored);
    }
}

void texture_store_commit(TextureStore *store) {
    for (StoredTexture *stored = store->first; stored; stored = stored->next)
        stored->committed = stored->wanted;
    texture_store_rollback(store);
}

void texture_store_free(TextureStore *store) {
    texture_store_rollback(store);
    texture_store_commit(store);
}

#include "render/texture.h"

#include "render/frame.h"

#include <stdlib.h>

enum { GLOW_THRESHOLD = 232, PLANE_SIDE_LEAST = 256, PLANE_SIDE_LIMIT = 1024 };
#define GLASS RGBA(150, 200, 225, 40)

typedef struct StoredTexture {
    struct StoredTexture *next;
    Picture picture;
    uint32_t serial;
    TextureUse use;
    bool committed, wanted;
    const Texture *texture;
    Arena arena;
} StoredTexture;

static Color texel_from(Color color, bool glows, TextureUse use) {
    if (use == TEXTURE_GLASS && color_alpha(color) == 0) color = GLASS;
    int brightest = int_max(color_red(color), int_max(color_green(color), color_blue(color)));
    int transparency = 0;
    if (color_alpha(color) < 255) {
        transparency = (255 - color_alpha(color) + 8) / 17;
        color = color_mix(color, 0, transparency * 256 / TEXEL_TRANSPARENCY);
    }
    int glow = glows && brightest >= GLOW_THRESHOLD ? GAIN_ONE : 0;
    return (color & 0xffffff) | RGBA(0, 0, 0, glow | transparency);
}

static int plane_side(int width, int height) {
    bool fits = width == height && (width & (width - 1)) == 0;
    int side = fits ? 1 : PLANE_SIDE_LEAST;
    while (side < int_max(width, height) && side < PLANE_SIDE_LIMIT) side *= 2;
    return side;
}

// Fills one frame of the top level from a part of the image.
static void copy_frame(const Mip *mip, Color *texels, const Color *source, int width, int height,
                       const Picture *picture, TextureUse use) {
    enum { BAND = 16 }; // columns that share a cache line of the source
    for (int left = 0; left < mip->width; left += BAND) {
        int count = int_min(BAND, mip->width - left), source_x[BAND];
        for (int i = 0; i < count; i++) source_x[i] = (2 * (left + i) + 1) * width / (2 * mip->width);
        for (int y = 0; y < mip->height; y++) {
            const Color *row =
                source + (ptrdiff_t)((2 * y + 1) * height / (2 * mip->height)) * picture->image->width;
            for (int i = 0; i < count; i++)
                texels[(left + i) * mip->height + y] = texel_from(row[source_x[i]], picture->glows, use);
        }
    }
}

static Color average(Color a, Color b, Color c, Color d) {
    const Color even = 0x00ff00ff, odd = 0x0f00ff00, glow = RGBA(0, 0, 0, TEXEL_GLOW);
    Color red_blue = ((a & even) + (b & even) + (c & even) + (d & even) + 0x00020002) >> 2 & even;
    Color green_transparency = ((a & odd) + (b & odd) + (c & odd) + (d & odd) + 0x02000200) >> 2 & odd;
    // Glow rounds up, so that a far screen or a pair of eyes still shows in the dark.
    Color glows =
        (((a & glow) >> 2) + ((b & glow) >> 2) + ((c & glow) >> 2) + ((d & glow) >> 2) + 0x0c000000) & glow;
    return red_blue | green_transparency | glows;
}

static void halve(const Mip *from, const Mip *to, int frames) {
    Color *out = to->texels;
    for (int frame = 0; frame < frames; frame++)
        for (int x = 0; x < to->width; x++) {
            const Color *left = mip_column(from, frame, 2 * x);
            const Color *right = mip_column(from, frame, int_min(2 * x + 1, from->width - 1));
            for (int y = 0; y < from->height; y += 2) {
                int below = int_min(y + 1, from->height - 1);
                *out++ = average(left[y], left[below], right[y], right[below]);
            }
        }
}

static bool allocate_levels(Arena *arena, Texture *texture, int width, int height) {
    for (;; width = (width + 1) / 2, height = (height + 1) / 2) {
        size_t count = (size_t)texture->frames * (size_t)width * (size_t)height;
        Color *texels = ARENA_NEW(arena, Color, count + FRAME_SPILL);
        if (!texels) return false;
        texture->levels[texture->level_count++] = (Mip){width, height, texels};
        if (width == 1 && height == 1) return true;
    }
}

const Texture *texture_new(Arena *arena, const Picture *picture, TextureUse use) {
    const Image *image = picture->image;
    bool sheet = picture->sheet && image->width >= SHEET_COLUMNS && image->height >= SHEET_ROWS;
    int across = sheet ? SHEET_COLUMNS : int_clamp(picture->frames, 1, image->width),
        down = sheet ? SHEET_ROWS : 1;
    int width = image->width / across, height = image->height / down, side = plane_side(width, height);
    // Many frames, each made square, could take far more memory than their image did.
    while (side > 1 &&
           (int64_t)side * side * across * down > (int64_t)16 * PLANE_SIDE_LIMIT * PLANE_SIDE_LIMIT)
        side /= 2;

    Texture *texture = ARENA_NEW(arena, Texture, 1);
    if (!texture) return NULL;
    texture->frames = across * down;
    bool plane = use == TEXTURE_PLANE;
    if (!allocate_levels(arena, texture, plane ? side : width, plane ? side : height)) return NULL;

    const Mip *top = texture->levels;
    for (int frame = 0; frame < texture->frames; frame++) {
        int corner = frame / across * height * image->width + frame % across * width;
        Color *texels = top->texels + (ptrdiff_t)frame * top->width * top->height;
        copy_frame(top, texels, image->pixels + corner, width, height, picture, use);
    }
    for (int i = 0; i < texture->frames * top->width * top->height; i++)
        texture->has_holes |= (color_alpha(top->texels[i]) & TEXEL_TRANSPARENCY) != 0;
    for (int level = 1; level < texture->level_count; level++)
        halve(top + level - 1, top + level, texture->frames);
    return texture;
}

static bool serves(const StoredTexture *stored, const Picture *picture, TextureUse use) {
    const Picture *kept = &stored->picture;
    return kept->image == picture->image && stored->serial == picture->image->serial && stored->use == use &&
           kept->frames == picture->frames && kept->sheet == picture->sheet && kept->glows == picture->glows;
}

const Texture *texture_store_get(TextureStore *store, const Picture *picture, TextureUse use) {
    StoredTexture *stored = store->first;
    while (stored && !serves(stored, picture, use)) stored = stored->next;
    if (!stored) {
        stored = malloc(sizeof *stored);
        if (!stored) return NULL;
        *stored = (StoredTexture){
            .next = store->first, .picture = *picture, .serial = picture->image->serial, .use = use};
        stored->texture = texture_new(&stored->arena, picture, use);
        store->first = stored;
    }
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

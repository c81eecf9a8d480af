#include "render/texture.h"

#include "render/sprite_texture.h"

#include <stdlib.h>

enum { GLOW_THRESHOLD = 232, PLANE_SIDE_LEAST = 256, PLANE_SIDE_LIMIT = 1024 };
// One image can become many textures, and a small one a large plane. So a map has a budget of texels too, of
// which each texture may take half of what is left.
enum { MAP_TEXEL_LIMIT = 100000000, LEAST_TEXEL_BUDGET = 1 << 14 };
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

static int plane_side(int width, int height) {
    bool fits = width == height && (width & (width - 1)) == 0;
    int side = fits ? 1 : PLANE_SIDE_LEAST;
    while (side < int_max(width, height) && side < PLANE_SIDE_LIMIT) side *= 2;
    return side;
}

// Fills one frame of the top level from a part of the image.
static void copy_frame(const Mip *mip, Color *texels, const Color *source, int width, int height, int pitch) {
    enum { BAND = 16 }; // rows whose cache lines stay loaded from one column to the next
    for (int top = 0; top < mip->height; top += BAND) {
        int count = int_min(BAND, mip->height - top), rows[BAND];
        for (int i = 0; i < count; i++) rows[i] = (2 * (top + i) + 1) * height / (2 * mip->height) * pitch;
        for (int x = 0; x < mip->width; x++) {
            const Color *from = source + (2 * x + 1) * width / (2 * mip->width);
            Color *to = texels + (ptrdiff_t)x * mip->height + top;
            for (int i = 0; i < count; i++) to[i] = from[rows[i]];
        }
    }
}

static void clear_black_if_opaque(Color *colors, int count) {
    for (int i = 0; i < count; i++)
        if (color_alpha(colors[i]) < 255) return;
    for (int i = 0; i < count; i++) colors[i] = colors[i] == RGB(0, 0, 0) ? 0 : colors[i];
}

// Turns colours into texels where they lie, and notes what kinds there are.
static void convert(Texture *texture, int count, bool glows, TextureUse use) {
    Color *texels = texture->levels->texels;
    Pixels holes = {0}, any_bright = {0};
    for (int i = 0; i < count; i += LANES) {
        Pixels colors = pixels_load(texels + i);
        if (use == TEXTURE_GLASS) colors |= (Pixels)(colors == 0) & GLASS;
        Pixels transparency = ~colors >> 4 & RGBA(0, 0, 0, TEXEL_TRANSPARENCY);
        Pixels bright = (Pixels)(((Pixels)((Bytes)colors >= GLOW_THRESHOLD) & 0xffffff) != 0);
        colors = pixels_fade(colors, ~pixels_alpha(transparency | transparency << 4)) & 0xffffff;
        pixels_store(texels + i, colors | transparency | (bright & RGBA(0, 0, 0, glows ? GAIN_ONE : 0)));
        holes |= transparency & (Pixels)((Pixels){0, 1, 2, 3} < (uint32_t)(count - i));
        any_bright |= bright;
    }
    texture->has_holes = holes[0] | holes[1] | holes[2] | holes[3];
    texture->could_glow = any_bright[0] | any_bright[1] | any_bright[2] | any_bright[3];
    texture->glows = glows && texture->could_glow;
}

ALWAYS_INLINE Pixels average(Pixels a, Pixels b, Pixels c, Pixels d) {
    const Color even = 0x00ff00ff, odd = 0x0f00ff00, glow = RGBA(0, 0, 0, TEXEL_GLOW);
    Pixels red_blue = ((a & even) + (b & even) + (c & even) + (d & even) + 0x00020002) >> 2 & even;
    Pixels green_transparency = ((a & odd) + (b & odd) + (c & odd) + (d & odd) + 0x02000200) >> 2 & odd;
    // Glow rounds up, so that a far screen or a pair of eyes still shows in the dark.
    Pixels glows =
        (((a & glow) >> 2) + ((b & glow) >> 2) + ((c & glow) >> 2) + ((d & glow) >> 2) + 0x0c000000) & glow;
    return red_blue | green_transparency | glows;
}

ALWAYS_INLINE Pixels every_other(const Color *texels) {
    return __builtin_shufflevector(pixels_load(texels), pixels_load(texels + LANES), 0, 2, 4, 6);
}

static void halve(const Mip *from, const Mip *to, int frames) {
    Color *out = to->texels;
    int pairs = from->height / 2;
    for (int frame = 0; frame < frames; frame++)
        for (int x = 0; x < to->width; x++, out += to->height) {
            const Color *left = mip_column(from, frame, 2 * x);
            const Color *right = mip_column(from, frame, int_min(2 * x + 1, from->width - 1));
            for (int y = 0; y < pairs; y += LANES)
                pixels_store(out + y, average(every_other(left + 2 * y), every_other(left + 2 * y + 1),
                                              every_other(right + 2 * y), every_other(right + 2 * y + 1)));
            if (pairs == to->height) continue;
            Pixels odd_left = pixels_splat(left[2 * pairs]), odd_right = pixels_splat(right[2 * pairs]);
            out[pairs] = average(odd_left, odd_left, odd_right, odd_right)[0];
        }
}

static bool allocate_levels(Arena *arena, Texture *texture, int width, int height) {
    for (;; width = (width + 1) / 2, height = (height + 1) / 2) {
        size_t count = (size_t)texture->frames * (size_t)width * (size_t)height;
        Color *texels = ARENA_NEW(arena, Color, count + FRAME_SPILL);
        if (!texels) return false;
        texture->levels[texture->level_count++] = (Mip){width, height, .texels = texels};
        if (width == 1 && height == 1) return true;
    }
}

const Texture *texture_within(Arena *arena, const Picture *picture, TextureUse use, int budget) {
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
    Cell size = {plane ? side : width, plane ? side : height};
    while (size.x * size.y > int_max(budget / texture->frames, 1))
        size = (Cell){(size.x + 1) / 2, (size.y + 1) / 2};
    if (!allocate_levels(arena, texture, size.x, size.y)) return NULL;

    const Mip *top = texture->levels;
    for (int frame = 0; frame < texture->frames; frame++) {
        int corner = frame / across * height * image->width + frame % across * width;
        Color *texels = top->texels + (ptrdiff_t)frame * top->width * top->height;
        copy_frame(top, texels, image->pixels + corner, width, height, image->width);
    }
    int count = texture->frames * top->width * top->height;
    if (picture->black_is_clear) clear_black_if_opaque(top->texels, count);
    convert(texture, count, picture->glows, use);
    for (int level = 1; level < texture->level_count; level++)
        halve(top + level - 1, top + level, texture->frames);
    return texture;
}

const Texture *texture_new(Arena *arena, const Picture *picture, TextureUse use) {
    return texture_within(arena, picture, use, MAP_TEXEL_LIMIT);
}

static int texel_budget(const TextureStore *store) {
    int left = MAP_TEXEL_LIMIT;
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

// Then one texture serves for a wall and for its top.
static bool is_shaped_as_plane(const Picture *picture) {
    int side = picture->image->height;
    return !picture->sheet && picture->image->width == side * picture->frames &&
           plane_side(side, side) == side;
}

static const Texture *make(Arena *arena, const Picture *picture, TextureUse use, int budget) {
    if (picture->image->has_runs) return sheet_texture_new(arena, picture, use, budget);
    return use == TEXTURE_SPRITE ? sprite_texture_new(arena, picture, budget)
                                 : texture_within(arena, picture, use, budget);
}

const Texture *texture_store_get(TextureStore *store, const Picture *picture, TextureUse use) {
    if (use == TEXTURE_PLANE && is_shaped_as_plane(picture)) use = TEXTURE_PLAIN;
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

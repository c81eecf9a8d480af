#include "render/texture.h"

#include "raster/transpose.h"

enum { GLOW_THRESHOLD = 232, PLANE_SIDE_LEAST = 256, PLANE_SIDE_LIMIT = 1024 };
#define GLASS RGBA(150, 200, 225, 40)

static int plane_side(int width, int height) {
    bool fits = width == height && (width & (width - 1)) == 0;
    int side = fits ? 1 : PLANE_SIDE_LEAST;
    while (side < int_max(width, height) && side < PLANE_SIDE_LIMIT) side *= 2;
    return side;
}

// Fills one frame of the top level from a part of the image, with the nearest pixels if their sizes differ.
static void copy_frame(const Mip *mip, Color *texels, PixelLines rows) {
    if (rows.count == mip->height && rows.length == mip->width) {
        transpose(rows, texels, mip->height, 0);
        return;
    }
    enum { BAND = 16 }; // rows whose cache lines stay loaded from one column to the next
    for (int top = 0; top < mip->height; top += BAND) {
        int count = int_min(BAND, mip->height - top);
        ptrdiff_t starts[BAND];
        for (int i = 0; i < count; i++)
            starts[i] = (2 * (top + i) + 1) * rows.count / (2 * mip->height) * rows.pitch;
        for (int x = 0; x < mip->width; x++) {
            const Color *from = rows.pixels + (2 * x + 1) * rows.length / (2 * mip->width);
            Color *to = texels + (ptrdiff_t)x * mip->height + top;
            for (int i = 0; i < count; i++) to[i] = from[starts[i]];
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
        holes |= transparency & (Pixels)(LANE_NUMBERS < count - i);
        // Most of a sprite is empty.
        if (pixels_any(colors)) {
            Pixels bright = (Pixels)(((Pixels)((Bytes)colors >= GLOW_THRESHOLD) & 0xffffff) != 0);
            any_bright |= bright;
            colors = pixels_fade(colors, ~pixels_alpha(transparency | transparency << 4)) & 0xffffff;
            colors |= bright & RGBA(0, 0, 0, glows ? GAIN_ONE : 0);
        }
        pixels_store(texels + i, colors | transparency);
    }
    texture->has_holes = pixels_any(holes);
    texture->could_glow = pixels_any(any_bright);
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

// One vector of a level, from two of each of the columns that it halves.
ALWAYS_INLINE Pixels halve_block(const Color *left, const Color *right) {
    Pixels a = pixels_load(left), b = pixels_load(left + LANES), c = pixels_load(right),
           d = pixels_load(right + LANES);
    Pixels first = pixels_splat(*left);
    if (!pixels_any((a ^ first) | (b ^ first) | (c ^ first) | (d ^ first))) return first;
    return average(__builtin_shufflevector(a, b, 0, 2, 4, 6), __builtin_shufflevector(a, b, 1, 3, 5, 7),
                   __builtin_shufflevector(c, d, 0, 2, 4, 6), __builtin_shufflevector(c, d, 1, 3, 5, 7));
}

static void halve(const Mip *from, const Mip *to, int frames) {
    Color *out = to->texels;
    int pairs = from->height / 2;
    for (int frame = 0; frame < frames; frame++)
        for (int x = 0; x < to->width; x++, out += to->height) {
            const Color *left = mip_column(from, frame, 2 * x);
            const Color *right = mip_column(from, frame, int_min(2 * x + 1, from->width - 1));
            for (int y = 0; y < pairs; y += LANES)
                pixels_store(out + y, halve_block(left + 2 * y, right + 2 * y));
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
        copy_frame(top, texels, (PixelLines){image->pixels + corner, height, width, image->width});
    }
    int count = texture->frames * top->width * top->height;
    if (picture->black_is_clear) clear_black_if_opaque(top->texels, count);
    convert(texture, count, picture->glows, use);
    for (int level = 1; level < texture->level_count; level++)
        halve(top + level - 1, top + level, texture->frames);
    return texture;
}

const Texture *texture_new(Arena *arena, const Picture *picture, TextureUse use) {
    return texture_within(arena, picture, use, TEXEL_LIMIT);
}

bool picture_is_shaped_as_plane(const Picture *picture) {
    int side = picture->image->height;
    return !picture->sheet && picture->image->width == side * picture->frames &&
           plane_side(side, side) == side;
}

#include "render/masked_column.h"

static bool is_clear(Color texel) {
    return (texel & RGBA(255, 255, 255, TEXEL_TRANSPARENCY)) == RGBA(0, 0, 0, TEXEL_TRANSPARENCY);
}

enum { CLEAR_BLOCK = 16 };

static bool block_is_clear(const Color *texels) {
    Pixels shown = {0};
    for (int i = 0; i < CLEAR_BLOCK; i += LANES)
        shown |= pixels_load(texels + i) ^ RGBA(0, 0, 0, TEXEL_TRANSPARENCY);
    return !pixels_any(shown & RGBA(255, 255, 255, TEXEL_TRANSPARENCY));
}

static bool is_solid(Color texel) {
    return (texel & RGBA(0, 0, 0, TEXEL_TRANSPARENCY)) == 0;
}

static void light_texels(Color *lit, const Color *texels, int from, int to, Shade shade) {
    Pixels gain = pixels_splat(shade.gain), haze = pixels_splat(shade.haze);
    for (int y = from; y < to; y += LANES) {
        Pixels source = pixels_load(texels + y), transparency = source & RGBA(0, 0, 0, TEXEL_TRANSPARENCY);
        transparency |= transparency << 4;
        Pixels color = shade_texels(source, gain, pixels_fade(haze, ~pixels_alpha(transparency)));
        pixels_store(lit + y, (color & 0xffffff) | transparency);
    }
}

// The first row of a texel.
static int row_of(int texel, int count, Extent extent, int frame_height) {
    return pixel_at(extent.top + extent.height * (float)texel / (float)count, frame_height);
}

void masked_column_prepare(MaskedColumn *masked, const Color *texels, int count, Extent extent, Shade shade,
                           int frame_height) {
    int first = column_texel(0, count, extent), end = column_texel(frame_height - 1, count, extent) + 1;
    // A picture that is laid over the whole screen is nearly all empty, from the top down.
    while (first + CLEAR_BLOCK <= end && block_is_clear(texels + first)) first += CLEAR_BLOCK;
    while (first < end && is_clear(texels[first])) first++;
    while (first < end && is_clear(texels[end - 1])) end--;
    masked->from = row_of(first, count, extent, frame_height);
    masked->to = first < end ? row_of(end, count, extent, frame_height) : masked->from;
    masked->solid_from = masked->solid_to = masked->to;
    if (masked->from == masked->to) return;

    // One texel more each way, in case rounding reaches it.
    light_texels(masked->texels, texels, int_max(first - 1, 0), int_min(end + 1, count), shade);
    column_stretch(masked->pixels, masked->from, masked->to, masked->texels, count, extent);
    pixels_store(masked->pixels + masked->to, pixels_splat(OVERLAY_CLEAR));

    // Most figures are solid through their middle, and copying is much quicker than blending.
    int solid_first = (first + end) / 2, solid_end = solid_first;
    while (solid_end < end && is_solid(texels[solid_end])) solid_end++;
    while (solid_first > first && is_solid(texels[solid_first - 1])) solid_first--;
    int from = row_of(solid_first, count, extent, frame_height) + 1,
        to = row_of(solid_end, count, extent, frame_height) - 1;
    if (to - from < 4 * LANES) return;
    masked->solid_from = masked->from + (from - masked->from + LANES - 1) / LANES * LANES;
    masked->solid_to = masked->solid_from + (to - masked->solid_from) / LANES * LANES;
}

static void blend(Color *column, const Color *pixels, int from, int to) {
    for (int y = from; y < to; y += LANES)
        pixels_store(column + y, pixels_cover(pixels_load(column + y), pixels_load(pixels + y)));
}

void masked_column_draw(const MaskedColumn *masked, Color *column) {
    int solid_from = masked->solid_from, solid_to = masked->solid_to;
    blend(column, masked->pixels, masked->from, solid_from);
    // Clearing a byte that means nothing keeps this a vector loop; memcpy leaves wasm for a call.
    for (int y = solid_from; y < solid_to; y += LANES)
        pixels_store(column + y, pixels_load(masked->pixels + y) & 0xffffff);
    blend(column, masked->pixels, solid_to, masked->to);
}

void masked_column_draw_rows(const MaskedColumn *masked, Color *column, int from, int to) {
    if (from <= masked->from && to >= masked->to) {
        masked_column_draw(masked, column);
        return;
    }
    to = int_min(to, masked->to);
    for (int y = int_max(from, masked->from); y < to; y += LANES) {
        Pixels inside = (Pixels)(LANE_NUMBERS < to - y), under = pixels_load(column + y);
        pixels_store(column + y,
                     (pixels_cover(under, pixels_load(masked->pixels + y)) & inside) | (under & ~inside));
    }
}

Billboard billboard_new(const Texture *texture, int texture_frame, Placement placement, Shade shade,
                        const Frame *frame) {
    return (Billboard){texture_level(texture, placement.extent.height),
                       texture_frame,
                       placement,
                       shade,
                       .left = pixel_at(placement.left, frame->width),
                       .right = pixel_at(placement.left + placement.width, frame->width),
                       .prepared = -1};
}

// A chroma key: as much green as exceeds the mean of red and blue becomes that much of the dye. So one sheet
// serves every colour, with its shading and its mipmaps.
static const Color *dye_texels(Color *dyed, const Color *texels, int count, Color dye) {
    for (int y = 0; y < count; y += LANES) {
        Pixels source = pixels_load(texels + y);
        Ints excess = (Ints)(source >> 8 & 255) - (Ints)(((source & 255) + (source >> 16 & 255)) / 2);
        Pixels share = (Pixels)(excess & (excess > 0));
        pixels_store(dyed + y, pixels_add(source - (share << 8),
                                          pixels_fade(pixels_splat(dye & 0xffffff), share * 0x010101)));
    }
    return dyed;
}

void billboard_prepare_column(Billboard *billboard, MaskedColumn *masked, const Frame *frame, int x) {
    const Mip *mip = billboard->mip;
    int across =
        mip_column_at(mip, ((float)x + 0.5f - billboard->placement.left) / billboard->placement.width);
    if (across == billboard->prepared) return;
    const Color *texels = sprite_column(mip, billboard->frame, across, masked->texels);
    if (billboard->dye) texels = dye_texels(masked->texels, texels, mip->height, billboard->dye);
    masked_column_prepare(masked, texels, mip->height, billboard->placement.extent, billboard->shade,
                          frame->height);
    billboard->prepared = across;
}

void billboard_draw_column(Billboard *billboard, MaskedColumn *masked, Frame *frame, int x) {
    billboard_prepare_column(billboard, masked, frame, x);
    masked_column_draw(masked, frame_column(frame, x));
}

void billboard_draw(Billboard *billboard, MaskedColumn *masked, Frame *frame) {
    for (int x = billboard->left; x < billboard->right; x++)
        billboard_draw_column(billboard, masked, frame, x);
}

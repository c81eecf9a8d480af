#include "tester/picture/slices.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { TRIAL_COLUMNS = 48 };

typedef struct {
    int mark;
    float y, thickness;
    Label around;
} Band;

// Bands that follow each other as on the card.
typedef struct {
    Band first, last;
    int count;
} Chain;

static bool is_band(Label label) {
    return label >= LABEL_BAND && label < LABEL_STRIPE;
}

static bool is_behind_bands(Label label) {
    return label < LABEL_FLOOR && !is_band(label);
}

// A band has the same wall a little above and below it, which chance hues in a sky or a weapon have not.
static bool band_of_run(const uint8_t *labels, int height, int top, int end, Band *band) {
    if (!is_band(labels[top]) || top == 0 || end == height) return false;
    int margin = (end - top) / 3;
    Label above = labels[int_max(top - 1 - margin, 0)], below = labels[int_min(end + margin, height - 1)];
    *band = (Band){labels[top] - LABEL_BAND, (float)(top + end) / 2, (float)(end - top), above};
    return above == below && is_behind_bands(above);
}

static bool continues(const Chain *chain, Band band) {
    int step = band.mark - chain->last.mark;
    if (chain->count == 0 || abs(step) != 1 || band.around != chain->last.around) return false;
    if (step * (chain->last.mark - chain->first.mark) < 0) return false;
    float thickness = (band.y - chain->last.y) / MARK_PITCH;
    return fabsf(thickness - float_max(band.thickness, chain->last.thickness)) <= 1.5f + thickness / 3;
}

static Slice slice_of(Chain chain, int rows) {
    Band first = chain.first;
    float height, offset = 0.5f - mark_position(first.mark);
    if (chain.count > 1) {
        height = (chain.last.y - first.y) / (mark_position(chain.last.mark) - mark_position(first.mark));
    } else {
        // Up close one band may be all that shows. It is taken the way up that brings the wall's middle
        // nearer to the picture's.
        height = copysignf(first.thickness * MARK_PITCH * MARK_COUNT, offset * ((float)rows / 2 - first.y));
        if (chain.count == 0 || fabsf(height) < 1.5f * (float)rows) return (Slice){.label = LABEL_NONE};
    }
    return (Slice){0, first.y + offset * height, fabsf(height), first.around, height < 0};
}

static Slice read_column(const Image *picture, const Palette *palette, int x) {
    uint8_t labels[IMAGE_SIDE_LIMIT];
    int rows = picture->height;
    for (int y = 0; y < rows; y++)
        labels[y] = (uint8_t)palette_label(palette, picture->pixels[y * picture->width + x]);
    Chain chain = {0}, longest = {0};
    for (int top = 0, end = 0; top < rows; top = end) {
        while (end < rows && labels[end] == labels[top]) end++;
        Band band;
        if (!band_of_run(labels, rows, top, end, &band)) continue;
        chain =
            continues(&chain, band) ? (Chain){chain.first, band, chain.count + 1} : (Chain){band, band, 1};
        if (chain.count > longest.count || (longest.count == 1 && band.thickness > longest.first.thickness))
            longest = chain;
    }
    Slice slice = slice_of(longest, rows);
    slice.x = (float)x + 0.5f;
    return slice;
}

// True if a quarter of the columns show a side's own hue, which no other order of the channels gives.
static bool read_columns(const Image *picture, int limit, Slices *slices) {
    Palette palette = palette_of(slices->channel_order, slices->sideways);
    int stride = (picture->width + limit - 1) / limit, sides = 0;
    slices->count = 0;
    for (int x = stride / 2; x < picture->width; x += stride) {
        Slice slice = slices->items[slices->count++] = read_column(picture, &palette, x);
        sides += slice.label < LABEL_BAND;
    }
    return sides * 4 > slices->count;
}

bool slices_read(const Image *picture, Slices *slices) {
    for (int i = 0; i < 2 * CHANNEL_ORDER_COUNT; i++) {
        slices->channel_order = i % CHANNEL_ORDER_COUNT;
        slices->sideways = i >= CHANNEL_ORDER_COUNT;
        if (read_columns(picture, TRIAL_COLUMNS, slices)) return read_columns(picture, SLICE_LIMIT, slices);
    }
    return false;
}

#include "tester/picture/slices.h"

#include "base/numbers.h"

#include <stdlib.h>

#define MARK_WIDTH (1.0f / (MARK_PITCH * MARK_COUNT))

enum { TRIAL_COLUMNS = 48 };

typedef struct {
    int mark;
    float top, end;
    bool is_cut; // by the picture's edge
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

static float thickness(Band band) {
    return band.end - band.top;
}

// A band has the same wall a little above and below it, which chance hues in a sky or a weapon have not.
static bool band_of_run(const uint8_t *labels, int rows, int top, int end, Band *band) {
    if (!is_band(labels[top])) return false;
    int margin = (end - top) / 3;
    Label above = labels[int_max(top - 1 - margin, 0)], below = labels[int_min(end + margin, rows - 1)];
    *band = (Band){labels[top] - LABEL_BAND, (float)top, (float)end, top == 0 || end == rows,
                   top == 0 ? below : above};
    return (band->is_cut || above == below) && is_behind_bands(band->around);
}

static bool has_thickness(Band band, float due) {
    float excess = thickness(band) - due, slack = 1.5f + due / 3;
    return excess <= slack && (band.is_cut || excess >= -slack);
}

static bool continues(const Chain *chain, Band band) {
    int step = band.mark - chain->last.mark;
    if (chain->count == 0 || abs(step) != 1 || band.around != chain->last.around) return false;
    if (step * (chain->last.mark - chain->first.mark) < 0) return false;
    float due = (band.top - chain->last.end) / (MARK_PITCH - 1);
    return has_thickness(band, due) && has_thickness(chain->last, due);
}

// It goes by the inner edges of the outer bands, which the picture's edge does not cut.
static Slice slice_of(Chain chain, int rows) {
    Band first = chain.first;
    float offset = 0.5f - mark_position(first.mark), height;
    if (chain.count > 1) {
        float span = mark_position(chain.last.mark) - mark_position(first.mark);
        height = (chain.last.top - first.end) / (span - copysignf(MARK_WIDTH, span));
    } else {
        // Up close one band may be all that shows. The wall is then taken to be upright.
        height = thickness(first) / MARK_WIDTH;
        if (chain.count == 0 || first.is_cut || height < 1.5f * (float)rows)
            return (Slice){.label = LABEL_NONE};
    }
    float middle = first.end - fabsf(height) * MARK_WIDTH / 2 + offset * height;
    return (Slice){0, middle, fabsf(height), first.around, height < 0};
}

static Slice read_column(const Image *picture, const Palette *palette, int x) {
    uint8_t labels[IMAGE_SIDE_LIMIT];
    int rows = picture->height;
    for (int y = 0; y < rows; y++) {
        // Many programs stop a tall wall one row short of the window's edge.
        int row = rows > 2 ? int_clamp(y, 1, rows - 2) : y;
        labels[y] = (uint8_t)palette_label(palette, picture->pixels[row * picture->width + x]);
    }
    Chain chain = {0}, longest = {0};
    for (int top = 0, end = 0; top < rows; top = end) {
        while (end < rows && labels[end] == labels[top]) end++;
        Band band;
        if (!band_of_run(labels, rows, top, end, &band)) continue;
        chain =
            continues(&chain, band) ? (Chain){chain.first, band, chain.count + 1} : (Chain){band, band, 1};
        if (chain.count > longest.count || (longest.count == 1 && thickness(band) > thickness(longest.first)))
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

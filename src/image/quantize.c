#include "image/quantize.h"

#include "image/color_set.h"

enum { CHANNELS = 3, LEVELS = 256 };

#define BLACK RGB(0, 0, 0)

// How much the eye minds an error in red, green and blue.
static const double CHANNEL_WEIGHTS[CHANNELS] = {2, 4, 1};

// One distinct colour.
typedef struct {
    uint32_t key;
    int pixels;
} Sample;

typedef struct {
    Sample *samples;
    int count, pixels;
    Color mean;
    int channel, level; // of its best cut: this level and those below it go to one side
    double gain;        // the squared error that the cut removes; 0 for a box of one colour
} Box;

static int level_of(Color color, int channel) {
    return (int)(color >> 8 * channel & 255);
}

// Otsu's method: the cut with the greatest variance between the two sides. Also fills in the channel's mean.
static void find_cut(Box *box, int channel, const int histogram[LEVELS]) {
    double sum = 0, sum_below = 0, below = 0;
    for (int level = 0; level < LEVELS; level++) sum += (double)histogram[level] * level;
    box->mean |= (Color)(sum / box->pixels + 0.5) << 8 * channel;
    for (int level = 0; level < LEVELS; level++) {
        if (!histogram[level]) continue;
        below += histogram[level];
        sum_below += (double)histogram[level] * level;
        double above = box->pixels - below;
        if (above == 0) break;
        double gap = (sum - sum_below) / above - sum_below / below;
        double gain = CHANNEL_WEIGHTS[channel] * gap * gap * below * above / box->pixels;
        if (gain > box->gain) box->channel = channel, box->level = level, box->gain = gain;
    }
}

static Box box_of(Sample *samples, int count) {
    Box box = {.samples = samples, .count = count, .mean = BLACK};
    int histograms[CHANNELS][LEVELS] = {0};
    for (int i = 0; i < count; i++) {
        box.pixels += samples[i].pixels;
        for (int channel = 0; channel < CHANNELS; channel++)
            histograms[channel][level_of(samples[i].key, channel)] += samples[i].pixels;
    }
    for (int channel = 0; channel < CHANNELS; channel++) find_cut(&box, channel, histograms[channel]);
    return box;
}

// Leaves the lower side in the box, and returns the upper.
static Box split(Box *box) {
    Sample *samples = box->samples;
    int count = box->count, lower = 0;
    for (int i = 0; i < count; i++) {
        Sample sample = samples[i];
        samples[i] = samples[lower];
        samples[lower] = sample;
        lower += level_of(sample.key, box->channel) <= box->level;
    }
    *box = box_of(samples, lower);
    return box_of(samples + lower, count - lower);
}

// A binary max-heap by gain.
static void heap_push(Box *heap, int *count, Box box) {
    int i = (*count)++;
    for (; i > 0 && heap[(i - 1) / 2].gain < box.gain; i = (i - 1) / 2) heap[i] = heap[(i - 1) / 2];
    heap[i] = box;
}

static Box heap_pop(Box *heap, int *count) {
    Box top = heap[0], last = heap[--*count];
    int i = 0;
    for (int child; (child = 2 * i + 1) < *count; i = child) {
        child += child + 1 < *count && heap[child + 1].gain > heap[child].gain;
        if (heap[child].gain <= last.gain) break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return top;
}

// Replaces the samples' colours in the palette by at most `limit` means.
static void merge(Sample *samples, int count, int limit, Box *boxes, const ColorSet *set, Color *palette) {
    int box_count = 0;
    heap_push(boxes, &box_count, box_of(samples, count));
    while (box_count < limit && boxes[0].gain > 0) {
        Box box = heap_pop(boxes, &box_count);
        heap_push(boxes, &box_count, split(&box));
        heap_push(boxes, &box_count, box);
    }
    for (const Box *box = boxes; box < boxes + box_count; box++)
        for (int i = 0; i < box->count; i++) palette[color_set_rank(set, box->samples[i].key)] = box->mean;
}

static bool quantize(Image *image, int limit, const ColorSet *set, Arena *arena) {
    Sample *samples = ARENA_NEW(arena, Sample, set->count);
    Color *palette = ARENA_NEW(arena, Color, set->count);
    Box *boxes = ARENA_NEW(arena, Box, limit);
    if (!samples || !palette || !boxes) return false;
    for (int i = 0; i < set->count; i++) {
        samples[i].key = set->keys[i];
        palette[i] = set->keys[i] == KEY_NONE ? 0 : set->keys[i] | BLACK;
    }
    // Until the palette is ready, a pixel holds its index there.
    Color *end = image->pixels + image->width * image->height;
    for (Color *pixel = image->pixels; pixel < end; pixel++) {
        *pixel = (Color)color_set_rank(set, key_of_color(*pixel));
        samples[*pixel].pixels++;
    }
    // Black is the first key, and transparency the last.
    int keeps_black = set->keys[0] == 0 && limit > 2;
    int kept = keeps_black + (set->keys[set->count - 1] == KEY_NONE);
    if (set->count > limit)
        merge(samples + keeps_black, set->count - kept, limit - kept, boxes, set, palette);
    for (Color *pixel = image->pixels; pixel < end; pixel++) *pixel = palette[*pixel];
    return true;
}

bool image_quantize(Image *image, int limit) {
    Arena arena = {0};
    ColorSet set;
    bool has_memory = color_set_collect(&set, image, &arena) && quantize(image, limit, &set, &arena);
    arena_free(&arena);
    return has_memory;
}

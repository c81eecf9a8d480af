#include "image/quantize.h"

enum { CHANNELS = 3, LEVELS = 256 };

#define BLACK RGB(0, 0, 0)

// How much the eye minds an error in red, green and blue.
static const double CHANNEL_WEIGHTS[CHANNELS] = {2, 4, 1};

typedef struct {
    Color color;
    int pixel;
} Sample;

typedef struct {
    Sample *samples;
    int count;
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
    box->mean |= (Color)(sum / box->count + 0.5) << 8 * channel;
    for (int level = 0; level < LEVELS; level++) {
        if (!histogram[level]) continue;
        below += histogram[level];
        sum_below += (double)histogram[level] * level;
        double above = box->count - below;
        if (above == 0) break;
        double gap = (sum - sum_below) / above - sum_below / below;
        double gain = CHANNEL_WEIGHTS[channel] * gap * gap * below * above / box->count;
        if (gain > box->gain) box->channel = channel, box->level = level, box->gain = gain;
    }
}

static Box box_of(Sample *samples, int count) {
    Box box = {.samples = samples, .count = count, .mean = BLACK};
    int histograms[CHANNELS][LEVELS] = {0};
    for (int i = 0; i < count; i++)
        for (int channel = 0; channel < CHANNELS; channel++)
            histograms[channel][level_of(samples[i].color, channel)]++;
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
        lower += level_of(sample.color, box->channel) <= box->level;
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

static void quantize(Image *image, int limit, Sample *samples, Box *boxes) {
    int sample_count = 0, box_count = 0;
    bool has_transparent = false, has_black = false;
    for (int i = 0; i < image->width * image->height; i++) {
        Color color = image->pixels[i] = color_alpha(image->pixels[i]) < 128 ? 0 : image->pixels[i] | BLACK;
        has_transparent |= color == 0;
        has_black |= color == BLACK;
        if (color != 0 && color != BLACK) samples[sample_count++] = (Sample){.color = color, .pixel = i};
    }
    if (sample_count == 0) return;
    heap_push(boxes, &box_count, box_of(samples, sample_count));
    while (box_count + has_transparent + has_black < limit && boxes[0].gain > 0) {
        Box box = heap_pop(boxes, &box_count);
        heap_push(boxes, &box_count, split(&box));
        heap_push(boxes, &box_count, box);
    }
    for (const Box *box = boxes; box < boxes + box_count; box++)
        for (int i = 0; i < box->count; i++) image->pixels[box->samples[i].pixel] = box->mean;
}

bool image_quantize(Image *image, int limit) {
    Arena arena = {0};
    Sample *samples = ARENA_NEW(&arena, Sample, (image->width * image->height));
    Box *boxes = ARENA_NEW(&arena, Box, limit);
    bool has_memory = samples && boxes;
    if (has_memory) quantize(image, limit, samples, boxes);
    arena_free(&arena);
    return has_memory;
}

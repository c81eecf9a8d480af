#include "image/runs.h"

#include <string.h>

int runs_from_pixels(Color *runs, const Color *pixels, int count) {
    int made = 0;
    for (int at = 0, length; at < count; at += length) {
        Color color = pixels[at];
        for (length = 1; length < RUN_LIMIT && at + length < count && pixels[at + length] == color;) length++;
        runs[made++] = run_of(color, length);
    }
    return made;
}

int runs_count(const Color *runs, int pixels) {
    int count = 0;
    while (pixels > 0) pixels -= color_alpha(runs[count++]) & RUN_LIMIT;
    return count;
}

const Color *runs_to_pixels(const Color *runs, Color *pixels, int count) {
    for (const Color *end = pixels + count; pixels < end; runs++) {
        Color color = color_alpha(*runs) & RUN_OPAQUE ? *runs | RGB(0, 0, 0) : 0;
        int length = color_alpha(*runs) & RUN_LIMIT, filled = 0;
        // Four at a time, and the next run covers the excess.
        Color four __attribute__((vector_size(16))) = {color, color, color, color};
        for (; filled < length && end - pixels > RUN_LIMIT; filled += 4)
            memcpy(pixels + filled, &four, sizeof four);
        while (filled < length) pixels[filled++] = color;
        pixels += length;
    }
    return runs;
}

#include "image/runs.h"

enum { LONGEST = 127, OPAQUE = 128 };

int runs_from_pixels(Color *runs, const Color *pixels, int count) {
    int made = 0;
    for (int at = 0, length; at < count; at += length) {
        Color color = pixels[at];
        for (length = 1; length < LONGEST && at + length < count && pixels[at + length] == color;) length++;
        runs[made++] = (color & RGBA(255, 255, 255, OPAQUE)) | RGBA(0, 0, 0, length);
    }
    return made;
}

int runs_count(const Color *runs, int pixels) {
    int count = 0;
    while (pixels > 0) pixels -= color_alpha(runs[count++]) & LONGEST;
    return count;
}

const Color *runs_to_pixels(const Color *runs, Color *pixels, int count) {
    for (const Color *end = pixels + count; pixels < end; runs++) {
        Color color = color_alpha(*runs) & OPAQUE ? *runs | RGB(0, 0, 0) : 0;
        for (int left = color_alpha(*runs) & LONGEST; left > 0; left--) *pixels++ = color;
    }
    return runs;
}

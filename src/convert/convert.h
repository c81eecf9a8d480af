// Makes a picture into an XPM that MiniLibX loads at once: it is cropped, resized, given few enough colours,
// and written. A picture that needs none of the first three is kept exactly, but for partial transparency.
#pragma once

#include "image/image.h"

enum { CONVERT_DEFAULT_SIDE_LIMIT = 2048, CONVERT_FEWEST_COLORS = 2 };

// All zero keeps the size, within CONVERT_DEFAULT_SIDE_LIMIT, and as many colours as load quickly.
typedef struct {
    int width, height; // with a height of 0, `width` is the longer side, and the proportions are kept
    bool square;       // first crop to the square in the middle
    int colors;        // at most; transparency counts as one
} ConvertOptions;

// These read an option as it is typed. They return what it should have been, or NULL.
const char *convert_read_size(const char *text, ConvertOptions *options);
const char *convert_read_colors(const char *text, ConvertOptions *options);

typedef struct {
    Image image; // as MiniLibX will load it
    int colors;
    char *xpm;
    size_t xpm_size;
} Conversion;

// False if memory runs out. The result must be freed either way.
bool convert_image(const Image *source, ConvertOptions options, Conversion *result);
void conversion_free(Conversion *conversion);

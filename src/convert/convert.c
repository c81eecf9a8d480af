#include "convert/convert.h"

#include "base/numbers.h"
#include "convert/resize.h"
#include "image/quantize.h"
#include "image/xpm_write.h"

#include <stdlib.h>

_Static_assert(IMAGE_SIDE_LIMIT == 8192 && XPM_QUICK_COLOR_LIMIT == 8100, "the messages below name these");

static bool read_between(Span text, int low, int high, int *number) {
    return span_to_int(span_trim(text), number) && *number >= low && *number <= high;
}

const char *convert_read_size(const char *text, ConvertOptions *options) {
    Span whole = span_of(text);
    const char *cross = span_find(whole, "xX");
    options->height = 0;
    bool valid =
        read_between(cross ? span_between(text, cross) : whole, 1, IMAGE_SIDE_LIMIT, &options->width) &&
        (!cross || read_between(span_of(cross + 1), 1, IMAGE_SIDE_LIMIT, &options->height));
    return valid ? NULL : "the longer side, as in 64, or both, as in 320x200, each from 1 to 8192";
}

const char *convert_read_colors(const char *text, ConvertOptions *options) {
    bool valid = read_between(span_of(text), CONVERT_FEWEST_COLORS, XPM_QUICK_COLOR_LIMIT, &options->colors);
    return valid ? NULL : "a number from 2 to 8100, the most that MiniLibX loads quickly";
}

static Region middle_square(Region whole) {
    int side = int_min(whole.size.width, whole.size.height);
    int left = (whole.size.width - side) / 2, top = (whole.size.height - side) / 2;
    return (Region){
        .pixels = whole.pixels + top * whole.stride + left, .stride = whole.stride, .size = {side, side}};
}

static ImageSize size_for(ImageSize source, ConvertOptions options) {
    if (options.height) return (ImageSize){options.width, options.height};
    return options.width ? size_with_longer_side(source, options.width)
                         : size_within(source, CONVERT_DEFAULT_SIDE_LIMIT);
}

bool convert_image(const Image *source, ConvertOptions options, Conversion *result) {
    *result = (Conversion){0};
    Region region = options.square ? middle_square(region_of(source)) : region_of(source);
    if (!resize(region, size_for(region.size, options), &result->image) ||
        !image_quantize(&result->image, options.colors ? options.colors : XPM_QUICK_COLOR_LIMIT))
        return false;
    FILE *stream = open_memstream(&result->xpm, &result->xpm_size);
    if (!stream) return false;
    result->colors = xpm_write(stream, &result->image);
    return fclose(stream) == 0 && result->colors > 0;
}

void conversion_free(Conversion *conversion) {
    free(conversion->image.pixels);
    free(conversion->xpm);
    *conversion = (Conversion){0};
}

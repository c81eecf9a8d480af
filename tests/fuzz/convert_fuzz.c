// Any file is refused, or becomes an XPM of the size that was asked for. The input's first bytes are the
// options.
#include "convert/convert.h"
#include "convert/formats.h"

#include <assert.h>
#include <stdlib.h>

enum { OPTION_BYTES = 3, PIXEL_LIMIT = 1 << 18 };

static void check_conversion(const Image *source, ConvertOptions options) {
    Conversion result;
    if (convert_image(source, options, &result)) {
        assert(result.colors <= options.colors);
        assert(!options.height ||
               (result.image.width == options.width && result.image.height == options.height));
    }
    conversion_free(&result);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < OPTION_BYTES) return 0;
    ConvertOptions options = {.width = 1 + data[0],
                              .height = data[1],
                              .square = data[2] & 1,
                              .colors = CONVERT_FEWEST_COLORS + data[2] / 2};
    Diagnostics diagnostics = {0};
    Image image;
    if (convert_decode((Span){(const char *)data + OPTION_BYTES, (int)size - OPTION_BYTES}, &image,
                       &diagnostics)) {
        if (image.width * image.height <= PIXEL_LIMIT) check_conversion(&image, options);
        free(image.pixels);
    } else {
        assert(diagnostics.refused);
    }
    diagnostics_free(&diagnostics);
    return 0;
}

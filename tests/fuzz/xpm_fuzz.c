// Any bytes as an XPM: it is refused with a reason, or every pixel is opaque or exactly zero. Only XPM42,
// which starts with `!`, has pixels between the two.
#include "image/xpm.h"

#include <assert.h>
#include <stdlib.h>

// Looking at all of a huge image, which a few bytes can ask for, would leave little time for other inputs.
enum { PIXELS_CHECKED = 1 << 12 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Diagnostics diagnostics;
    Image image = {0};
    bool decoded = xpm_decode((Span){(const char *)data, (int)size}, 0, &image, &diagnostics);
    assert(decoded == !diagnostics.refused);
    int least_alpha = span_find((Span){(const char *)data, (int)size}, "!") ? 1 : 255;
    for (int i = 0; decoded && i < image.width * image.height && i < PIXELS_CHECKED; i++)
        assert(image.pixels[i] == 0 || color_alpha(image.pixels[i]) >= least_alpha);
    free(image.pixels);
    diagnostics_free(&diagnostics);
    return 0;
}

// Any bytes as a JPEG's header: they give one of the eight orientations, and nothing past them is read.
#include "image/exif.h"

#include <assert.h>
#include <stddef.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    int orientation = exif_orientation((Span){(const char *)data, (int)size});
    assert(orientation >= 1 && orientation <= 8);
    return 0;
}

// Any bytes with a TGA's header: they are refused with a reason, or give an image that a colour key can
// clear.
#include "image/color_key.h"

#include <assert.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Diagnostics diagnostics;
    Span bytes = {(const char *)data, (int)size};
    if (image_type_of(bytes) != IMAGE_TGA) return -1;
    Image image;
    bool decoded = image_decode(bytes, &image, &diagnostics);
    assert(decoded == !diagnostics.refused);
    if (decoded) {
        bool has_key = color_key_resolve(&image, COLOR_KEY_AUTO), was_opaque = image_is_opaque(&image);
        assert(has_key || !was_opaque || !image_looks_like_sprite(&image));
        color_key_apply(&image, COLOR_KEY_AUTO);
        assert(image_is_opaque(&image) == (was_opaque && !has_key));
    }
    free(image.pixels);
    diagnostics_free(&diagnostics);
    return 0;
}

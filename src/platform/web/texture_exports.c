// Other forms of an image file, for the page's editor and share dialog. Each answers with nothing if the file
// holds no image.
#include "edit/texture.h"
#include "image/xpm_write.h"
#include "platform/web/exports.h"

#include <stdlib.h>

// False if memory runs out.
typedef bool Conversion(const Image *image, int side, FILE *out);

static const char *convert(const char *file, Conversion *conversion, int side) {
    Image image;
    Diagnostics diagnostics = {0};
    bool decoded = image_read(file, &image, &diagnostics);
    diagnostics_free(&diagnostics);
    if (!decoded) return reply_nothing();
    FILE *out = reply_open();
    bool whole = out && conversion(&image, side, out);
    free(image.pixels);
    const char *reply = out ? reply_close() : NULL;
    return whole ? reply : NULL;
}

static bool write_thumbnail(const Image *image, int side, FILE *out) {
    FrameLayout layout = layout_from_shape(image);
    fwrite((int32_t[]){layout.frames, layout.sheet}, sizeof(int32_t), 2, out);
    texture_thumbnail(image, layout, side, out);
    return true;
}

static bool write_small(const Image *image, int side, FILE *out) {
    return texture_shrink(image, layout_from_shape(image), side, out);
}

static bool write_whole(const Image *image, __attribute__((unused)) int side, FILE *out) {
    return xpm_write(out, image);
}

// Its Layout as two integers, then the pixels.
WEB_EXPORT const char *web_texture_thumbnail(const char *file, int side) {
    return convert(file, write_thumbnail, side);
}

WEB_EXPORT const char *web_texture_shrink(const char *file, int side) {
    return convert(file, write_small, side);
}

WEB_EXPORT const char *web_texture_xpm(const char *file) {
    return convert(file, write_whole, 0);
}

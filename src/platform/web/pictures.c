#include "platform/web/web.h"

#include <stdlib.h>

// NULL if the file holds no picture. Else the image is decoded, and finish must be called.
static FILE *begin(ByteList file, Image *image) {
    Diagnostics diagnostics = {0};
    bool decoded = image_decode(bytes_span(file), image, &diagnostics);
    diagnostics_free(&diagnostics);
    FILE *out = decoded ? reply_stream_open() : NULL;
    if (decoded && !out) free(image->pixels);
    return out;
}

static ByteList finish(FILE *out, Image *image) {
    if (out) free(image->pixels);
    return reply_stream_close(out);
}

Swatch web_picture_swatch(ByteList file, const FrameLayout *layout, int side) {
    Image image;
    FILE *out = begin(file, &image);
    if (!out) return (Swatch){0};
    FrameLayout used = layout ? *layout : layout_from_shape(&image);
    texture_thumbnail(&image, used, side, out);
    return (Swatch){finish(out, &image), used, (float)image.width / (float)image.height};
}

ByteList web_picture_shrink(ByteList file, FrameLayout layout, int side) {
    Image image;
    FILE *out = begin(file, &image);
    if (out) reply_require(texture_shrink(&image, layout, side, out));
    return finish(out, &image);
}

ByteList web_picture_export(ByteList file, FrameLayout layout) {
    Image image;
    FILE *out = begin(file, &image);
    if (out) reply_require(texture_export(&image, layout, out));
    return finish(out, &image);
}

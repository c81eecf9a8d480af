// A published game's cover. It is a JPEG, which every link preview takes, and is encoded here so that the
// page and `make package` give the same bytes.

#include "app/thumbnail.h"
#include "base/numbers.h"
#include "platform/web/web.h"

#include <stdlib.h>

#ifndef __clang_analyzer__ // it would report on the library's own code
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

// A view has the proportions that link previews ask for, and a share of the player's download.
enum { VIEW_WIDTH = 960, VIEW_HEIGHT = 504, VIEW_BYTES = 48000 };
enum { PICTURE_SIDE = 1600, PICTURE_BYTES = 300000 };
enum { BEST_QUALITY = 85, WORST_QUALITY = 25, QUALITY_STEP = 10 };

static void count_bytes(void *total, void *bytes, int count) {
    (void)bytes;
    *(int *)total += count;
}

static void write_bytes(void *out, void *bytes, int count) {
    fwrite(bytes, 1, (size_t)count, out);
}

// Bisection over the steps, as each try encodes the whole picture.
static int quality_within(int budget, const Color *pixels, int width, int height) {
    int low = WORST_QUALITY, high = BEST_QUALITY;
    while (low < high) {
        int quality = high - (high - low) / QUALITY_STEP / 2 * QUALITY_STEP, size = 0;
        stbi_write_jpg_to_func(count_bytes, &size, width, height, sizeof(Color), pixels, quality);
        if (size <= budget)
            low = quality;
        else
            high = quality - QUALITY_STEP;
    }
    return low;
}

// Frees the pixels. NULL fails the call.
static Cover encode(Color *pixels, int width, int height, int budget) {
    FILE *out = reply_require(pixels) ? reply_stream_open() : NULL;
    if (out)
        stbi_write_jpg_to_func(write_bytes, out, width, height, sizeof(Color), pixels,
                               quality_within(budget, pixels, width, height));
    free(pixels);
    return (Cover){reply_stream_close(out), width, height};
}

Cover web_cover_of_map(MapSource source) {
    const LoadedMap *loaded = mount_parse(source, PARSE_ALL);
    if (!loaded || !loaded->playable) return (Cover){0};
    return encode(thumbnail_draw(&page_host.app, &loaded->map, VIEW_WIDTH, VIEW_HEIGHT), VIEW_WIDTH,
                  VIEW_HEIGHT, VIEW_BYTES);
}

Cover web_cover_of_picture(ByteList file) {
    Image image;
    Diagnostics diagnostics = {0};
    bool decoded = image_decode(bytes_span(file), &image, &diagnostics);
    diagnostics_free(&diagnostics);
    if (!decoded) return (Cover){0};
    // A small picture grows by a whole factor, which keeps pixel art crisp.
    int longer = int_max(image.width, image.height);
    int side = longer > PICTURE_SIDE ? PICTURE_SIDE : PICTURE_SIDE / longer * longer;
    int width = int_max(image.width * side / longer, 1), height = int_max(image.height * side / longer, 1);
    Color *pixels = texture_scale(&image, width, height);
    free(image.pixels);
    return encode(pixels, width, height, PICTURE_BYTES);
}

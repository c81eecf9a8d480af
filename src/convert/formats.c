#include "convert/formats.h"

#include "base/numbers.h"

#include <stdlib.h>

// A private copy of the decoder, so that the game's engine carries nothing for GIF.
#ifndef __clang_analyzer__ // it would report on the library's own code
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_GIF
#define STBI_NO_LINEAR
#include <stb_image.h>

const DiagnosticKind UNSUPPORTED_FORMAT = {
    .name = "unsupported-format", .severity = SEVERITY_ERROR, .shown = 1};

static const struct {
    const char *name, *signature;
    int offset;
} UNSUPPORTED[] = {
    {.name = "a WebP", .signature = "WEBP", .offset = 8},
    {.name = "an AVIF", .signature = "ftypavi", .offset = 4},
    {.name = "a HEIC", .signature = "ftyphe", .offset = 4},
    {.name = "a HEIC", .signature = "ftypmif1", .offset = 4},
    {.name = "a TIFF", .signature = "II*"},
    {.name = "an SVG", .signature = "<svg"},
    {.name = "an SVG", .signature = "<?xml"},
};

static bool decode_gif(Span bytes, Image *image, Diagnostics *diagnostics) {
    int width = 0, height = 0;
    stbi_info_from_memory((const stbi_uc *)bytes.at, bytes.length, &width, &height, NULL);
    if (!image_fits(width, height, diagnostics)) return false;
    FILE *stream = fmemopen((void *)bytes.at, (size_t)bytes.length, "rb");
    if (!stream) {
        diagnose_out_of_memory(diagnostics);
        return false;
    }
    Color *pixels = width && height ? (Color *)stbi_load_from_file(stream, &width, &height, NULL, 4) : NULL;
    // stb_image accepts a frame that is cut short. A whole one is followed by the file's trailer, at least.
    bool is_whole = pixels && getc(stream) != EOF;
    fclose(stream);
    if (is_whole) {
        *image = (Image){.width = width, .height = height, .pixels = pixels};
        return true;
    }
    free(pixels);
    diagnose(diagnostics, &BAD_IMAGE, (TextLocation){0}, "the GIF file is damaged or cut short");
    return false;
}

bool convert_decode(Span bytes, Image *image, Diagnostics *diagnostics) {
    *image = (Image){0};
    if (span_has_at(bytes, 0, "GIF8")) return decode_gif(bytes, image, diagnostics);
    for (int i = 0; i < COUNT_OF(UNSUPPORTED); i++) {
        if (!span_has_at(bytes, UNSUPPORTED[i].offset, UNSUPPORTED[i].signature)) continue;
        diagnose(diagnostics, &UNSUPPORTED_FORMAT, (TextLocation){0},
                 "the file is %s image, which cannot be read here; save it as a PNG or a JPEG",
                 UNSUPPORTED[i].name);
        return false;
    }
    return image_decode(bytes, image, diagnostics);
}

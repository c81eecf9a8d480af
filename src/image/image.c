#include "image/image.h"

#include "base/numbers.h"
#include "files/file.h"
#include "image/exif.h"
#include "image/tga.h"
#include "image/xpm.h"

#include <stdlib.h>
#include <string.h>

const DiagnosticKind BAD_IMAGE = {
    .name = "bad-image", .severity = SEVERITY_ERROR, .breaks_strict = true, .shown = 1};
static const DiagnosticKind UNLOADABLE_TEXTURE = {
    .name = "unloadable-texture", .severity = SEVERITY_NOTE, .breaks_strict = true, .shown = 4};

#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR

#ifndef __clang_analyzer__ // it would report on the library's own code
// stb_image inflates whatever a PNG holds, however little its header claims. No image within our limits needs
// more.
static void *bounded_realloc(void *memory, size_t size) {
    size_t largest = (size_t)IMAGE_SIDE_LIMIT * (IMAGE_SIDE_LIMIT + 1) * 8;
    return size <= largest ? realloc(memory, size) : NULL;
}

// A JPEG may use a table that it never defined, which some versions leave uninitialised.
#define STBI_MALLOC(size) calloc(1, size)
#define STBI_REALLOC bounded_realloc
#define STBI_FREE free
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

// From memory, stb_image reads zeros past the end and may accept a truncated file. Callbacks detect that.
typedef struct {
    Span rest;
    bool overrun;
} Stream;

static int stream_read(void *user, char *data, int size) {
    Stream *stream = user;
    int count = int_clamp(size, 0, stream->rest.length);
    stream->overrun |= count == 0 && size > 0;
    memcpy(data, stream->rest.at, (size_t)count);
    stream->rest = span_skip(stream->rest, count);
    return count;
}

static void stream_skip(void *user, int count) {
    Stream *stream = user;
    stream->rest = span_skip(stream->rest, int_clamp(count, 0, stream->rest.length));
}

static int stream_ended(void *user) {
    return ((Stream *)user)->rest.length == 0;
}

static uint32_t big_endian(const char *bytes) {
    const unsigned char *b = (const unsigned char *)bytes;
    return (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
}

bool image_fits(long long width, long long height, Diagnostics *diagnostics) {
    if (width <= IMAGE_SIDE_LIMIT && height <= IMAGE_SIDE_LIMIT) return true;
    diagnose(diagnostics, &PAST_LIMIT, (TextLocation){0},
             "the image is too large; the limit is %d pixels a side", IMAGE_SIDE_LIMIT);
    return false;
}

static bool header_fits(Span bytes, ImageType type, Diagnostics *diagnostics) {
    // stb_image will not even tell the size of a huge PNG.
    if (type == IMAGE_PNG && bytes.length >= 24 && span_has_at(bytes, 12, "IHDR"))
        return image_fits(big_endian(bytes.at + 16), big_endian(bytes.at + 20), diagnostics);
    int width, height;
    return !stbi_info_from_memory((const stbi_uc *)bytes.at, bytes.length, &width, &height, NULL) ||
           image_fits(llabs(width), llabs(height), diagnostics);
}

// Many programs fill the fourth byte of a TGA's pixels with zero, and mean nothing by it.
static void ignore_unused_alpha(Color *pixels, int count) {
    for (int i = 0; i < count; i++)
        if (color_alpha(pixels[i])) return;
    for (int i = 0; i < count; i++) pixels[i] |= RGB(0, 0, 0);
}

static bool decode_with_stb(Span bytes, ImageType type, Image *image, Diagnostics *diagnostics) {
    static const char *const names[] = {
        [IMAGE_PNG] = "PNG", [IMAGE_JPEG] = "JPEG", [IMAGE_BMP] = "BMP", [IMAGE_TGA] = "TGA"};
    static const stbi_io_callbacks callbacks = {stream_read, stream_skip, stream_ended};
    if (!header_fits(bytes, type, diagnostics)) return false;
    Stream stream = {bytes, .overrun = type == IMAGE_TGA && tga_is_cut_short(bytes)};
    int width = 0, height = 0;
    Color *pixels = stream.overrun
                        ? NULL
                        : (Color *)stbi_load_from_callbacks(&callbacks, &stream, &width, &height, NULL, 4);
    if (pixels && !stream.overrun && width > 0 && height > 0) {
        if (type == IMAGE_TGA) ignore_unused_alpha(pixels, width * height);
        for (int i = 0; i < width * height; i++) pixels[i] = color_alpha(pixels[i]) ? pixels[i] : 0;
        *image = (Image){.width = width, .height = height, .pixels = pixels, .type = type};
        if (type != IMAGE_JPEG || exif_apply_orientation(image, exif_orientation(bytes))) return true;
        *image = (Image){0};
        free(pixels);
        diagnose_out_of_memory(diagnostics);
        return false;
    }
    const char *reason = pixels || !stbi_failure_reason() ? "no pixels" : stbi_failure_reason();
    if (stream.overrun || strcmp(reason, "outofdata") == 0)
        diagnose(diagnostics, &BAD_IMAGE, (TextLocation){0}, "the %s file is cut short", names[type]);
    else if (strcmp(reason, "outofmem") == 0)
        diagnose_out_of_memory(diagnostics);
    else
        diagnose(diagnostics, &BAD_IMAGE, (TextLocation){0}, "the %s file is damaged or of a rare kind (%s)",
                 names[type], reason);
    free(pixels);
    return false;
}

ImageType image_type_of(Span bytes) {
    if (span_has_at(bytes, 0, "\x89PNG")) return IMAGE_PNG;
    if (span_has_at(bytes, 0, "\xff\xd8")) return IMAGE_JPEG;
    if (span_has_at(bytes, 0, "BM")) return IMAGE_BMP;
    return tga_is_plausible(bytes) ? IMAGE_TGA : IMAGE_XPM;
}

static bool decode(Span bytes, int run_pixel_limit, Image *image, Diagnostics *diagnostics) {
    *image = (Image){0};
    if (bytes.length == 0) {
        diagnose(diagnostics, &BAD_IMAGE, (TextLocation){0}, "the file is empty");
        return false;
    }
    if (span_has_at(bytes, 0, "version https://git-lfs")) {
        diagnose(diagnostics, &BAD_IMAGE, (TextLocation){0},
                 "the file only points into Git LFS; `git lfs pull` fetches the image");
        return false;
    }
    ImageType type = image_type_of(bytes);
    return type == IMAGE_XPM ? xpm_decode(bytes, run_pixel_limit, image, diagnostics)
                             : decode_with_stb(bytes, type, image, diagnostics);
}

bool image_decode(Span bytes, Image *image, Diagnostics *diagnostics) {
    return decode(bytes, 0, image, diagnostics);
}

bool image_read(const char *path, Image *image, Diagnostics *diagnostics) {
    return image_read_runs(path, 0, image, diagnostics);
}

bool image_read_runs(const char *path, int pixel_limit, Image *image, Diagnostics *diagnostics) {
    Arena arena = {0};
    Span bytes;
    *image = (Image){0};
    bool decoded = file_read(path, IMAGE_FILE_LIMIT, "an image", &arena, &bytes, diagnostics) &&
                   decode(bytes, pixel_limit, image, diagnostics);
    arena_free(&arena);
    return decoded;
}

// A PNG passes under either name, since MLX42 and the MiniLibX of macOS load it.
void image_check_minilibx(const Image *image, const char *file, TextLocation place,
                          Diagnostics *diagnostics) {
    const char *fault = image->type == IMAGE_JPEG  ? "it is a JPEG"
                        : image->type == IMAGE_BMP ? "it is a BMP"
                        : image->type == IMAGE_TGA ? "it is a TGA"
                                                   : image->minilibx_fault;
    if (fault && (span_ends_with(span_of(file), ".xpm") || span_ends_with(span_of(file), ".png")))
        diagnose(diagnostics, &UNLOADABLE_TEXTURE, place,
                 "MiniLibX cannot load `%s`: %s; convert it to a plain XPM", file, fault);
}

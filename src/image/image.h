// Decoded pictures. The content decides the type, not the name: XPM, PNG, JPEG, BMP or TGA.
// A JPEG is turned upright by its EXIF orientation.
#pragma once

#include "base/color.h"
#include "base/diagnostics.h"

enum { IMAGE_SIDE_LIMIT = 8192, IMAGE_FILE_LIMIT = 128 << 20 };

typedef enum { IMAGE_XPM, IMAGE_PNG, IMAGE_JPEG, IMAGE_BMP, IMAGE_TGA } ImageType;

typedef struct {
    int width, height;
    Color *pixels;   // row by row; a transparent pixel is 0
    uint32_t serial; // differs between any two images of one cache, so that derived data can be kept
    ImageType type;
    bool has_runs;              // `pixels` holds runs, as runs.h says
    const char *minilibx_fault; // of an XPM: why MiniLibX would not load its file, or NULL
} Image;

extern const DiagnosticKind BAD_IMAGE;

// From the signature in the first four bytes, or a whole TGA header. XPM has neither, so it is the type of
// all else.
ImageType image_type_of(Span bytes);

// Reports a size that is past IMAGE_SIDE_LIMIT.
bool image_fits(long long width, long long height, Diagnostics *diagnostics);

// False, with the reason among the diagnostics, if there is no picture. The pixels are the caller's to free.
bool image_decode(Span bytes, Image *image, Diagnostics *diagnostics);
bool image_read(const char *path, Image *image, Diagnostics *diagnostics);
// The same, but a large XPM of at most `pixel_limit` pixels comes as runs.
bool image_read_runs(const char *path, int pixel_limit, Image *image, Diagnostics *diagnostics);

// Reports, against the strict rules, a file named `.xpm` or `.png` that MiniLibX would not load.
void image_check_minilibx(const Image *image, const char *file, TextLocation place, Diagnostics *diagnostics);

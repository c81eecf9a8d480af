#include "image/exif.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { MARKER_APP1 = 0xe1, MARKER_START_OF_SCAN = 0xda };
enum { TIFF_MAGIC = 42, IFD_ENTRY_BYTES = 12, TAG_ORIENTATION = 0x112, TYPE_SHORT = 3, TYPE_LONG = 4 };
enum { UPRIGHT = 1, ORIENTATIONS = 8, BAND_ROWS = 32 };

typedef struct {
    Span bytes;
    bool big_endian;
} ByteReader;

// 0 past the end, so that no offset in the file needs a check of its own.
static int64_t read_unsigned(ByteReader reader, int64_t offset, int size) {
    int64_t value = 0;
    for (int i = 0; i < size && offset + size <= reader.bytes.length; i++)
        value = value << 8 | (uint8_t)reader.bytes.at[offset + (reader.big_endian ? i : size - 1 - i)];
    return value;
}

// The tag is in the first image file directory (IFD). A later one describes the thumbnail.
static int orientation_in_tiff(Span tiff) {
    ByteReader reader = {.bytes = tiff, .big_endian = tiff.length > 0 && *tiff.at == 'M'};
    if (read_unsigned(reader, 2, 2) != TIFF_MAGIC) return UPRIGHT;
    int64_t directory = read_unsigned(reader, 4, 4), count = read_unsigned(reader, directory, 2);
    for (int64_t entry = directory + 2; count-- > 0; entry += IFD_ENTRY_BYTES) {
        if (read_unsigned(reader, entry, 2) != TAG_ORIENTATION) continue;
        int64_t type = read_unsigned(reader, entry + 2, 2);
        int64_t value = read_unsigned(reader, entry + 8, type == TYPE_LONG ? 4 : 2);
        bool valid = (type == TYPE_SHORT || type == TYPE_LONG) && value >= UPRIGHT && value <= ORIENTATIONS;
        return valid ? (int)value : UPRIGHT;
    }
    return UPRIGHT;
}

int exif_orientation(Span jpeg) {
    static const char SIGNATURE[] = "Exif\0";
    ByteReader reader = {.bytes = jpeg, .big_endian = true};
    // A segment is 0xff, its marker, and a length that counts itself.
    for (int at = 2; read_unsigned(reader, at, 1) == 0xff;) {
        int marker = (int)read_unsigned(reader, at + 1, 1), length = (int)read_unsigned(reader, at + 2, 2);
        if (marker == 0xff) { // padding
            at++;
            continue;
        }
        if (marker == MARKER_START_OF_SCAN || length < 2 || at + 2 + length > jpeg.length) break;
        Span body = {jpeg.at + at + 4, length - 2};
        if (marker == MARKER_APP1 && body.length >= (int)sizeof SIGNATURE &&
            memcmp(body.at, SIGNATURE, sizeof SIGNATURE) == 0)
            return orientation_in_tiff(span_skip(body, sizeof SIGNATURE));
        at += 2 + length;
    }
    return UPRIGHT;
}

// The stored pixels are mirrored first, then transposed.
static const struct {
    bool mirror_x, mirror_y, transpose;
} TRANSFORMS[ORIENTATIONS + 1] = {
    [2] = {.mirror_x = true},
    [3] = {.mirror_x = true, .mirror_y = true},
    [4] = {.mirror_y = true},
    [5] = {.transpose = true},
    [6] = {.mirror_y = true, .transpose = true},
    [7] = {.mirror_x = true, .mirror_y = true, .transpose = true},
    [8] = {.mirror_x = true, .transpose = true},
};

bool exif_apply_orientation(Image *image, int orientation) {
    if (orientation == UPRIGHT) return true;
    int width = image->width, height = image->height;
    bool transpose = TRANSFORMS[orientation].transpose;
    Color *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (!pixels) return false;
    // In bands of rows, so that a transposition fills whole cache lines.
    for (int top = 0; top < height; top += BAND_ROWS) {
        for (int x = 0; x < width; x++) {
            int to_x = TRANSFORMS[orientation].mirror_x ? width - 1 - x : x;
            for (int y = top; y < int_min(top + BAND_ROWS, height); y++) {
                int to_y = TRANSFORMS[orientation].mirror_y ? height - 1 - y : y;
                pixels[transpose ? to_x * height + to_y : to_y * width + to_x] = image->pixels[y * width + x];
            }
        }
    }
    free(image->pixels);
    image->pixels = pixels;
    if (transpose) image->width = height, image->height = width;
    return true;
}

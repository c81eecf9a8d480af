#include "image/tga.h"

#include <stdint.h>

enum { HEADER_SIZE = 18, LONGEST_RUN = 128 };
enum { TYPE_PALETTE = 1, TYPE_GREY = 3, TYPE_RUN_LENGTH = 8 };

typedef struct {
    int id_length, has_palette, type, palette_length, palette_depth, width, height, depth;
} Header;

static Header header_of(Span bytes) {
    const unsigned char *b = (const unsigned char *)bytes.at;
    return (Header){b[0], b[1], b[2], b[5] | b[6] << 8, b[7], b[12] | b[13] << 8, b[14] | b[15] << 8, b[16]};
}

static bool is_depth(int bits) {
    return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

bool tga_is_plausible(Span bytes) {
    if (bytes.length < HEADER_SIZE) return false;
    Header header = header_of(bytes);
    int type = header.type & ~TYPE_RUN_LENGTH;
    return type >= TYPE_PALETTE && type <= TYPE_GREY && header.has_palette == (type == TYPE_PALETTE) &&
           (!header.has_palette || is_depth(header.palette_depth)) && is_depth(header.depth) &&
           header.width > 0 && header.height > 0;
}

bool tga_is_cut_short(Span bytes) {
    Header header = header_of(bytes);
    int64_t pixels = (int64_t)header.width * header.height;
    if (header.type & TYPE_RUN_LENGTH) pixels /= LONGEST_RUN;
    int palette = header.has_palette * header.palette_length * ((header.palette_depth + 7) / 8);
    return HEADER_SIZE + header.id_length + palette + pixels * ((header.depth + 7) / 8) > bytes.length;
}

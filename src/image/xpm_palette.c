#include "image/xpm_palette.h"

#include "base/numbers.h"
#include "image/runs.h"

#include <stdlib.h>
#include <string.h>

// In the tables zero means that there is no such code, so a transparent colour needs another value.
enum { ABSENT = 0, TRANSPARENT = 1 };
// The table is at most half full, so only codes chosen to collide come near this. They are dropped.
enum { PROBE_LIMIT = 256 };

struct XpmSlot {
    uint64_t code;
    Color color;
};

bool xpm_palette_open(XpmPalette *palette, int code_length, int color_count) {
    *palette = (XpmPalette){.code_length = code_length, .slot_bits = 10};
    if (code_length <= 2) return (palette->direct = calloc((size_t)1 << 8 * code_length, sizeof(Color)));
    while (1 << (palette->slot_bits - 1) < color_count) palette->slot_bits++;
    return (palette->slots = calloc(((size_t)1 << palette->slot_bits) + PROBE_LIMIT, sizeof(XpmSlot)));
}

void xpm_palette_close(XpmPalette *palette) {
    free(palette->direct);
    free(palette->slots);
}

static inline uint64_t code_at(const char *text, int length) {
    uint64_t code = 0;
    for (int i = 0; i < length; i++) code |= (uint64_t)(unsigned char)text[i] << 8 * i;
    return code;
}

static inline XpmSlot *slot_for(const XpmPalette *palette, uint64_t code) {
    uint64_t hash = code * 0x9e3779b97f4a7c15u;
    XpmSlot *slot = &palette->slots[(hash ^ hash >> 32) * 0xbf58476d1ce4e5b9u >> (64 - palette->slot_bits)];
    for (int i = 0; i < PROBE_LIMIT; i++, slot++)
        if (slot->code == code || slot->color == ABSENT) return slot;
    return NULL;
}

void xpm_palette_add(XpmPalette *palette, const char *code, Color color) {
    uint64_t number = code_at(code, palette->code_length);
    Color stored = color ? color : TRANSPARENT;
    XpmSlot *slot = palette->direct ? NULL : slot_for(palette, number);
    if (palette->direct) palette->direct[number] = stored;
    if (slot) *slot = (XpmSlot){number, stored};
}

// Inlined for each common length, which turns the reading of a code into one load.
__attribute__((always_inline)) static inline void
look_up(const XpmPalette *palette, int length, const char *codes, int count, Color *restrict pixels) {
    const XpmPalette table = *palette;
    for (int i = 0; i < count; i++, codes += length) {
        uint64_t code = code_at(codes, length);
        if (length <= 2) {
            pixels[i] = table.direct[code];
        } else {
            const XpmSlot *slot = slot_for(&table, code);
            pixels[i] = slot ? slot->color : ABSENT;
        }
    }
}

// The slow path, for a row with transparent or unknown pixels.
static int resolve_transparent(Color *pixels, int count) {
    unsigned absent = 0;
    for (int i = 0; i < count; i++) absent |= pixels[i] == ABSENT;
    int first_absent = absent ? 0 : -1;
    while (absent && pixels[first_absent] != ABSENT) first_absent++;
    for (int i = 0; i < count; i++) pixels[i] = pixels[i] == TRANSPARENT ? 0 : pixels[i];
    return first_absent;
}

int xpm_palette_apply(const XpmPalette *palette, const char *codes, int count, Color *pixels) {
    switch (palette->code_length) {
    case 1: look_up(palette, 1, codes, count, pixels); break;
    case 2: look_up(palette, 2, codes, count, pixels); break;
    case 3: look_up(palette, 3, codes, count, pixels); break;
    case 4: look_up(palette, 4, codes, count, pixels); break;
    default: look_up(palette, palette->code_length, codes, count, pixels);
    }
    Color common = ~(Color)0;
    for (int i = 0; i < count; i++) common &= pixels[i];
    return color_alpha(common) ? -1 : resolve_transparent(pixels, count);
}

// How many of the first `limit` characters are the same, found eight at a time.
static int repeat_length(const char *codes, int limit) {
    int length = 0;
    for (uint64_t eight; length + 8 <= limit; length += 8) {
        memcpy(&eight, codes + length, sizeof eight);
        eight ^= (unsigned char)*codes * UINT64_C(0x0101010101010101);
        if (eight) return length + __builtin_ctzll(eight) / 8;
    }
    while (length < limit && codes[length] == *codes) length++;
    return length;
}

int xpm_palette_apply_runs(const XpmPalette *palette, const char *codes, int count, Color *runs) {
    if (palette->code_length != 1) return 0;
    int made = 0;
    for (int at = 0, length; at < count; at += length) {
        Color color = palette->direct[(unsigned char)codes[at]];
        if (color == ABSENT) return 0;
        length = repeat_length(codes + at, int_min(count - at, RUN_LIMIT));
        runs[made++] = run_of(color == TRANSPARENT ? 0 : color, length);
    }
    return made;
}

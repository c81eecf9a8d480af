// An XPM's colour table: from the characters that spell a pixel to its colour, at about a gigabyte a second.
#pragma once

#include "base/color.h"

#include <stdbool.h>

enum { XPM_CODE_LIMIT = 8 };

typedef struct XpmSlot XpmSlot;

typedef struct {
    int code_length;
    Color *direct;  // indexed by the code, if that has one or two characters
    XpmSlot *slots; // else a hash table
    int slot_bits;
} XpmPalette;

// False when memory runs out.
bool xpm_palette_open(XpmPalette *palette, int code_length, int color_count);
void xpm_palette_close(XpmPalette *palette);
// A code that comes twice takes its last colour.
void xpm_palette_add(XpmPalette *palette, const char *code, Color color);
// Codes that are not in the table become transparent. Returns the index of the first, or -1.
int xpm_palette_apply(const XpmPalette *palette, const char *codes, int count, Color *pixels);
// Straight to the runs of runs.h, with one look-up for each. Returns their count, or 0 unless every code is
// one character and is in the table.
int xpm_palette_apply_runs(const XpmPalette *palette, const char *codes, int count, Color *runs);

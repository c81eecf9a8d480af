// One run of the generator. A picture's name is its path under the output folder, without the ending,
// such as "campus/lockers". Ask whether it is wanted, paint it in the scratch arena, then save it.
#pragma once

#include "palette.h"

typedef struct {
    const char *folder;
    const char *filter; // only names that contain this are made
    Arena scratch;      // emptied by every save
    int saved;
    bool failed;
} Art;

bool art_wants(const Art *art, const char *name);

// Up to XPM_SYMBOL_COUNT colours are stored as one character a pixel; fewer compress better still.
void art_save(Art *art, const char *name, const Canvas *canvas, const Palette *palette, int color_limit);

// The same for a picture that has its colours already.
void art_save_image(Art *art, const char *name, const Image *image);

// The two halves of the work.
void surfaces_make(Art *art);
void sprites_make(Art *art);

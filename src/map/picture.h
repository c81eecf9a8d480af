// One use of an image by a map: how it is cut into frames, and how it shows.
#pragma once

#include "image/image.h"

#include <string.h>

// A sprite sheet has a column for each eighth of a turn, and these rows.
enum {
    SHEET_WALK = 0,
    SHEET_ATTACK = 4,
    SHEET_HURT = 6,
    SHEET_DEFEAT = 7,
    SHEET_ROWS = 10,
    SHEET_COLUMNS = 8
};

typedef struct {
    const Image *image; // NULL for no picture; a placeholder where the file is missing or broken
    const char *file;   // the file that was found, or NULL
    int frames;         // side by side; at least 1, and at most the image's width
    float fps;
    bool sheet;
    bool glows;          // its bright texels need no light
    bool black_is_clear; // unless the image has transparent pixels of its own
} Picture;

static inline bool picture_is_file(const Picture *picture, const char *file) {
    return picture->file && strcmp(picture->file, file) == 0;
}

// One use of an image by a map: how it is cut into frames, and how it shows.
#pragma once

#include "image/strip.h"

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

enum { DEFAULT_FPS = 8 };

typedef struct {
    const Image *image; // NULL for no picture; a placeholder where the file is missing or broken
    const char *file;   // the file that was found, or NULL; of several, the first
    const char *const *files;
    int file_count;
    StripOptions options;            // how `image` is made of the files
    int frames;                      // side by side; at least 1, and at most the image's width
    int source_width, source_height; // of a frame in its file, if it was put together or scaled down; else 0
    float fps;
    bool sheet;
    bool streamed;       // it has no `image`: each frame is a file, which is read when it shows
    bool glows;          // its bright texels need no light
    bool black_is_clear; // unless the image has transparent pixels of its own
} Picture;

static inline bool picture_is_file(const Picture *picture, const char *file) {
    for (int i = 1; i < picture->file_count; i++)
        if (strcmp(picture->files[i], file) == 0) return true;
    return picture->file && strcmp(picture->file, file) == 0;
}

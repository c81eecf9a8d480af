// Makes one image of art as people have it: several files, a grid of frames, a colour key. The result is a
// strip, with its frames side by side, which is all that the renderer knows.
#pragma once

#include "image/color_key.h"

enum { FRAME_LIMIT = 256 };
enum { STRIP_PIXEL_LIMIT = 4 << 20, STRIP_FILE_BYTE_LIMIT = 48 << 20 }; // the largest budget

// Past these, a strip is scaled down, and only some of its files are read. One file may have no budget.
typedef struct {
    int pixels, file_bytes;
} StripBudget;

// It has no padding, so two of them compare with memcmp.
typedef struct {
    int frame_width, frame_height; // each file is a grid of such frames, read row by row; or 0
    int columns;                   // else each of several files is a strip of so many frames; or 0
    Color key;
    int stretch; // frames of different sizes are stretched alike; else they align by the bottom middle
} StripOptions;

typedef struct {
    const char *const *files;
    int file_count;
    StripOptions options;
    StripBudget budget;
    int columns, rows; // of the frames in one file that is not cut, so that each is scaled down by itself
} StripRecipe;

// Else its one file is used as it is, but for the colour key and the budget.
static inline bool strip_is_assembled(const StripRecipe *recipe) {
    return recipe->file_count > 1 || recipe->options.frame_width;
}

// A sheet may come as runs, unless its pixels are to be changed.
static inline bool strip_allows_runs(const StripRecipe *recipe) {
    return recipe->rows > 1 && !recipe->options.key && !strip_is_assembled(recipe);
}

typedef struct {
    Image image;                     // without pixels if no file holds a picture
    int frames;                      // 0 for one file that was not cut
    int source_width, source_height; // of those frames, before they were scaled down; else of the file
    int halvings;                    // of one file that was not cut
    int file_bytes;                  // about how many were read for them
    float share_read;                // of the files: below 1 where they passed the budget
    char problem[400];               // why there is no image, or what is odd about it, or empty
} Strip;

// Whether this recipe would make the same of that one file as `made_by` did.
bool strip_is_scaled_alike(const Strip *strip, const StripRecipe *made_by, const StripRecipe *recipe);

// The pixels are the caller's to free. `scratch` is empty before and after. False when memory runs out.
bool strip_read(const StripRecipe *recipe, Strip *strip, Diagnostics *scratch);

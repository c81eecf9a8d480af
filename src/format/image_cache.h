// Decodes each image file once, however many maps use it, and again when the file changes.
// An image stays while anyone holds it; of those that nobody holds, the cache keeps the latest few.
#pragma once

#include "format/image.h"

#include <stddef.h>

typedef struct ImageCache ImageCache;

// NULL when memory runs out. Free it after the last map that uses it.
ImageCache *image_cache_new(void);
void image_cache_free(ImageCache *cache);

// Holds the image in this file. `*problem` says why there is none, or what is odd about one that loaded, or
// is NULL; it lasts until the next call.
const Image *image_cache_hold(ImageCache *cache, const char *path, const char **problem);
// Holds the picture that stands in for a missing one. Each of the looks has its own tint and letter.
typedef enum {
    STAND_IN_NORTH,
    STAND_IN_EAST,
    STAND_IN_SOUTH,
    STAND_IN_WEST,
    STAND_IN_SURFACE,
    STAND_IN_SPRITE
} StandIn;
const Image *image_cache_hold_stand_in(ImageCache *cache, StandIn look);
void image_cache_release(ImageCache *cache, const Image *image);

// Drops images that nobody holds, the longest unused first, until they take at most this many bytes.
// Every release trims to a few megabytes by itself.
void image_cache_trim(ImageCache *cache, size_t spare_bytes);

// Decodes each image file once, however many maps use it, and again when the file changes.
// An image stays while anyone holds it; of those that nobody holds, the cache keeps the latest few.
#pragma once

#include "image/image.h"
#include "image/placeholder.h"

#include <stddef.h>

typedef struct ImageCache ImageCache;

enum { IMAGE_CACHE_SPARE_BYTES = 4 << 20 }; // until it is trimmed

// NULL when memory runs out. Free it after the last map that uses it.
ImageCache *image_cache_new(void);
void image_cache_free(ImageCache *cache);

// Holds the image in this file. `*problem` says why there is none, or what is odd about one that loaded, or
// is NULL; it lasts until the next call.
const Image *image_cache_acquire(ImageCache *cache, const char *path, const char **problem);
// Whether the last image failed for want of memory, not through a fault of its file.
bool image_cache_exhausted(const ImageCache *cache);
// Holds the picture that stands in for a missing one.
const Image *image_cache_acquire_placeholder(ImageCache *cache, Placeholder look);
void image_cache_release(ImageCache *cache, const Image *image);

// Frees a held image's pixels, for whoever has made a copy. It keeps its size and its serial, and the next
// hold or restore decodes it again. Restoring fails if memory runs out or the file has changed.
void image_cache_discard_pixels(ImageCache *cache, const Image *image);
bool image_cache_restore_pixels(ImageCache *cache, const Image *image);

// Sets how many bytes of images that nobody holds are kept, and drops the longest unused to fit.
void image_cache_trim(ImageCache *cache, size_t spare_bytes);

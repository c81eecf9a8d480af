// Decodes each image file once, however many maps use it, and again when the file changes.
// Images are reference-counted. Unreferenced ones are kept within a budget, and evicted least recently used
// first.
#pragma once

#include "image/placeholder.h"
#include "image/strip.h"

#include <stddef.h>

typedef struct ImageCache ImageCache;

enum { IMAGE_CACHE_SPARE_BYTES = 4 << 20 }; // until it is trimmed

// NULL when memory runs out. Free it after the last map that uses it.
ImageCache *image_cache_new(void);
void image_cache_free(ImageCache *cache);

// Takes a reference to the image in this file. `*problem` says why there is none, or what is odd about one
// that loaded, or is NULL; it lasts until the next call.
const Image *image_cache_acquire(ImageCache *cache, const char *path, const char **problem);
// The same for an image that is made by a recipe. Release its `image`.
const Strip *image_cache_acquire_strip(ImageCache *cache, const StripRecipe *recipe, const char **problem);
// Whether the last image failed because memory ran out, not because its file is bad.
bool image_cache_exhausted(const ImageCache *cache);
// The picture that shows in place of a missing one. It lasts as long as the cache.
const Image *image_cache_acquire_placeholder(ImageCache *cache, Placeholder placeholder);
void image_cache_release(ImageCache *cache, const Image *image);

// Frees a referenced image's pixels, once the caller has made a texture of them. It keeps its size and its
// serial, and the next acquire or restore decodes it again. Restoring fails if memory runs out or the file
// has changed.
void image_cache_discard_pixels(ImageCache *cache, const Image *image);
bool image_cache_restore_pixels(ImageCache *cache, const Image *image);

// Sets the budget for unreferenced images, and evicts those that do not fit.
void image_cache_trim(ImageCache *cache, size_t spare_bytes);

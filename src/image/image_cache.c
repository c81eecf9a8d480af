#include "image/image_cache.h"

#include "base/hash.h"
#include "image/runs.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { UNUSED_ENTRY_LIMIT = 256 };

static const char NO_MEMORY[] = "there is not enough memory to read this file";

typedef struct Entry Entry;
struct Entry {
    Strip strip; // first, so that an image leads back to its entry; without pixels if the file is broken
    Entry *next; // less recently used
    int references;
    size_t pixel_bytes;
    uint64_t version; // of its files
    StripRecipe recipe;
    const char *files[];
};

struct ImageCache {
    Entry *entries;
    Image placeholders[PLACEHOLDER_COUNT];
    size_t spare_bytes;
    uint32_t serial;
    bool exhausted;
    Diagnostics diagnostics; // of the image being read; too large for a wasm stack
};

ImageCache *image_cache_new(void) {
    ImageCache *cache = calloc(1, sizeof *cache);
    if (cache) cache->spare_bytes = IMAGE_CACHE_SPARE_BYTES;
    return cache;
}

static void free_entry(Entry **link) {
    Entry *entry = *link;
    *link = entry->next;
    free(entry->strip.image.pixels);
    free(entry);
}

void image_cache_free(ImageCache *cache) {
    if (!cache) return;
    while (cache->entries) free_entry(&cache->entries);
    for (int i = 0; i < PLACEHOLDER_COUNT; i++) free(cache->placeholders[i].pixels);
    free(cache);
}

static void evict_unused(ImageCache *cache, size_t room) {
    int kept = 0;
    for (Entry **link = &cache->entries; *link;) {
        Entry *entry = *link;
        size_t bytes = sizeof *entry + entry->pixel_bytes;
        if (entry->references == 0 && (bytes > room || kept == UNUSED_ENTRY_LIMIT)) {
            free_entry(link);
            continue;
        }
        if (entry->references == 0) room -= bytes, kept++;
        link = &entry->next;
    }
}

void image_cache_trim(ImageCache *cache, size_t spare_bytes) {
    cache->spare_bytes = spare_bytes;
    evict_unused(cache, spare_bytes);
}

// Changes when one of the files does.
static uint64_t version_of(const StripRecipe *recipe) {
    uint64_t hash = 0;
    for (int i = 0; i < recipe->file_count; i++) {
        struct stat status;
        if (stat(recipe->files[i], &status) != 0) status = (struct stat){0};
        uint64_t parts[] = {status.st_ino, (uint64_t)status.st_size, status.st_mode,
                            (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec};
        for (size_t part = 0; part < sizeof parts / sizeof *parts; part++) hash = hash_mix(hash, parts[part]);
    }
    return hash;
}

static bool is_same_recipe(const StripRecipe *a, const StripRecipe *b) {
    if (a->file_count != b->file_count || memcmp(&a->options, &b->options, sizeof a->options) != 0)
        return false;
    for (int i = 0; i < a->file_count; i++)
        if (strcmp(a->files[i], b->files[i]) != 0) return false;
    return true;
}

// A strip that was made within a larger budget serves while it is in use, so that a map's pictures share it.
static bool suits_budget(const Entry *entry, const StripRecipe *recipe) {
    if (entry->strip.image.has_runs && !strip_allows_runs(recipe)) return false;
    if (!strip_is_assembled(recipe)) return strip_is_scaled_alike(&entry->strip, &entry->recipe, recipe);
    StripBudget budget = recipe->budget;
    return entry->references > 0 ? entry->recipe.budget.pixels >= budget.pixels
                                 : memcmp(&entry->recipe.budget, &budget, sizeof budget) == 0;
}

static Entry *unlink_entry(ImageCache *cache, const StripRecipe *recipe, uint64_t version) {
    for (Entry **link = &cache->entries; *link; link = &(*link)->next) {
        Entry *entry = *link;
        if (entry->version != version || !is_same_recipe(&entry->recipe, recipe) ||
            !suits_budget(entry, recipe))
            continue;
        *link = entry->next;
        return entry;
    }
    return NULL;
}

// The copy of the recipe's paths follows the entry in memory.
static Entry *new_entry(const StripRecipe *recipe) {
    size_t size = sizeof(Entry);
    for (int i = 0; i < recipe->file_count; i++) size += sizeof(char *) + strlen(recipe->files[i]) + 1;
    Entry *entry = calloc(1, size);
    if (!entry) return NULL;
    char *text = (char *)(entry->files + recipe->file_count);
    for (int i = 0; i < recipe->file_count; i++) {
        entry->files[i] = text;
        text = stpcpy(text, recipe->files[i]) + 1;
    }
    entry->recipe = *recipe;
    entry->recipe.files = entry->files;
    return entry;
}

// NULL when memory runs out.
static Entry *decode(ImageCache *cache, const StripRecipe *recipe, uint64_t version) {
    Entry *entry = new_entry(recipe);
    if (!entry) return NULL;
    entry->version = version;
    if (!strip_read(recipe, &entry->strip, &cache->diagnostics)) {
        free_entry(&entry);
        return NULL;
    }
    Image *image = &entry->strip.image;
    int area = image->width * image->height;
    image->serial = ++cache->serial;
    entry->pixel_bytes = sizeof(Color) * (size_t)(image->has_runs ? runs_count(image->pixels, area) : area);
    return entry;
}

// NULL for a placeholder.
static Entry *entry_of(const ImageCache *cache, const Image *image) {
    for (int i = 0; i < PLACEHOLDER_COUNT; i++)
        if (image == &cache->placeholders[i]) return NULL;
    return (Entry *)image;
}

void image_cache_discard_pixels(ImageCache *cache, const Image *image) {
    Entry *entry = entry_of(cache, image);
    if (!entry) return;
    free(entry->strip.image.pixels);
    entry->strip.image.pixels = NULL;
}

bool image_cache_restore_pixels(ImageCache *cache, const Image *image) {
    if (image->pixels) return true;
    Entry *entry = entry_of(cache, image);
    Strip again;
    if (!strip_read(&entry->recipe, &again, &cache->diagnostics)) return false;
    if (again.image.width == image->width && again.image.height == image->height &&
        again.image.has_runs == image->has_runs)
        entry->strip.image.pixels = again.image.pixels;
    else
        free(again.image.pixels);
    return image->pixels != NULL;
}

const Strip *image_cache_acquire_strip(ImageCache *cache, const StripRecipe *recipe, const char **problem) {
    uint64_t version = version_of(recipe);
    Entry *entry = unlink_entry(cache, recipe, version);
    if (!entry) entry = decode(cache, recipe, version);
    cache->exhausted = !entry;
    if (!entry) {
        evict_unused(cache, 0);
        *problem = NO_MEMORY;
        return NULL;
    }
    // A broken file is never released, so this is the time to keep the list short.
    if (!entry->strip.image.width) evict_unused(cache, cache->spare_bytes);
    entry->next = cache->entries;
    cache->entries = entry;
    *problem = *entry->strip.problem ? entry->strip.problem : NULL;
    if (!entry->strip.image.width) return NULL;
    cache->exhausted = !image_cache_restore_pixels(cache, &entry->strip.image);
    if (cache->exhausted) {
        *problem = NO_MEMORY;
        return NULL;
    }
    entry->references++;
    return &entry->strip;
}

const Image *image_cache_acquire(ImageCache *cache, const char *path, const char **problem) {
    const Strip *strip =
        image_cache_acquire_strip(cache, &(StripRecipe){.files = &path, .file_count = 1}, problem);
    return strip ? &strip->image : NULL;
}

bool image_cache_exhausted(const ImageCache *cache) {
    return cache->exhausted;
}

const Image *image_cache_acquire_placeholder(ImageCache *cache, Placeholder placeholder) {
    Image *image = &cache->placeholders[placeholder];
    if (!image->pixels && placeholder_draw(placeholder, image)) image->serial = ++cache->serial;
    return image->pixels ? image : NULL;
}

void image_cache_release(ImageCache *cache, const Image *image) {
    Entry *entry = entry_of(cache, image);
    if (entry) entry->references--;
    evict_unused(cache, cache->spare_bytes);
}

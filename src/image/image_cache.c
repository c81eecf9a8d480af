#include "image/image_cache.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { PROBLEM_LIMIT = 400, UNUSED_ENTRY_LIMIT = 256 };

static const char NO_MEMORY[] = "there is not enough memory to read this file";

typedef struct Entry Entry;
struct Entry {
    Image image; // first, so that an image leads back to its entry; without pixels if the file is broken
    Entry *next; // less recently used
    int references;
    struct stat status;
    char problem[PROBLEM_LIMIT];
    char path[];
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
    free(entry->image.pixels);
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
        size_t bytes =
            sizeof *entry + sizeof(Color) * (size_t)entry->image.width * (size_t)entry->image.height;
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

static bool is_unchanged(const struct stat *then, const struct stat *now) {
    return then->st_ino == now->st_ino && then->st_size == now->st_size && then->st_mode == now->st_mode &&
           then->st_mtim.tv_sec == now->st_mtim.tv_sec && then->st_mtim.tv_nsec == now->st_mtim.tv_nsec;
}

static Entry *unlink_entry(ImageCache *cache, const char *path, const struct stat *status) {
    for (Entry **link = &cache->entries; *link; link = &(*link)->next) {
        Entry *entry = *link;
        if (!is_unchanged(&entry->status, status) || strcmp(entry->path, path) != 0) continue;
        *link = entry->next;
        return entry;
    }
    return NULL;
}

static void note_problem(Entry *entry, const Diagnostic *diagnostic) {
    int length =
        *diagnostic->excerpt ? snprintf(entry->problem, PROBLEM_LIMIT, "line %d: ", diagnostic->line) : 0;
    snprintf(entry->problem + length, (size_t)(PROBLEM_LIMIT - length), "%s", diagnostic->message);
}

// NULL when memory runs out.
static Entry *decode(ImageCache *cache, const char *path, const struct stat *status) {
    size_t path_size = strlen(path) + 1;
    Entry *entry = calloc(1, sizeof *entry + path_size);
    if (!entry) return NULL;
    memcpy(entry->path, path, path_size);
    entry->status = *status;
    Diagnostics *diagnostics = &cache->diagnostics;
    if (!image_read(path, &entry->image, diagnostics)) entry->image = (Image){0};
    entry->image.serial = ++cache->serial;
    diagnostics_finish(diagnostics);
    if (diagnostics->count) note_problem(entry, &diagnostics->items[0]);
    if (diagnostics->arena.exhausted) free_entry(&entry);
    diagnostics_free(diagnostics);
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
    free(entry->image.pixels);
    entry->image.pixels = NULL;
}

bool image_cache_restore_pixels(ImageCache *cache, const Image *image) {
    if (image->pixels) return true;
    Entry *entry = entry_of(cache, image);
    Image again;
    bool read = image_read(entry->path, &again, &cache->diagnostics);
    diagnostics_free(&cache->diagnostics);
    if (read && again.width == image->width && again.height == image->height)
        entry->image.pixels = again.pixels;
    else if (read)
        free(again.pixels);
    return image->pixels != NULL;
}

const Image *image_cache_acquire(ImageCache *cache, const char *path, const char **problem) {
    struct stat status;
    if (stat(path, &status) != 0) status = (struct stat){0};
    Entry *entry = unlink_entry(cache, path, &status);
    if (!entry) entry = decode(cache, path, &status);
    cache->exhausted = !entry;
    if (!entry) {
        evict_unused(cache, 0);
        *problem = NO_MEMORY;
        return NULL;
    }
    // A broken file is never released, so this is the time to keep the list short.
    if (!entry->image.width) evict_unused(cache, cache->spare_bytes);
    entry->next = cache->entries;
    cache->entries = entry;
    *problem = *entry->problem ? entry->problem : NULL;
    if (!entry->image.width) return NULL;
    cache->exhausted = !image_cache_restore_pixels(cache, &entry->image);
    if (cache->exhausted) {
        *problem = NO_MEMORY;
        return NULL;
    }
    entry->references++;
    return &entry->image;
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

#include "base/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 16, SHARED_BLOCK_SIZE = 32 * 1024 };

struct ArenaBlock {
    ArenaBlock *next;
    unsigned char *free;
    size_t left;
};

static ArenaBlock *block_new(size_t size) {
    ArenaBlock *block = calloc(1, sizeof *block + ALIGNMENT + size);
    if (!block) return NULL;
    block->free = (unsigned char *)(block + 1);
    block->free += -(uintptr_t)block->free % ALIGNMENT;
    block->left = size;
    return block;
}

static ArenaBlock *block_with_room(Arena *arena, size_t bytes) {
    if (arena->blocks && arena->blocks->left >= bytes) return arena->blocks;
    bool large = bytes > SHARED_BLOCK_SIZE / 4;
    ArenaBlock *block = block_new(large ? bytes : SHARED_BLOCK_SIZE);
    if (!block) return NULL;
    // A large block is full at once, so it goes behind the one that small requests are using.
    ArenaBlock **link = large && arena->blocks ? &arena->blocks->next : &arena->blocks;
    block->next = *link;
    *link = block;
    return block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    bool possible = size == 0 || count <= SIZE_MAX / 2 / size;
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    ArenaBlock *block = possible ? block_with_room(arena, bytes) : NULL;
    if (!block) {
        arena->exhausted = true;
        return NULL;
    }
    void *memory = block->free;
    block->free += bytes;
    block->left -= bytes;
    return memory;
}

// The capacity is the next power of two, so it need not be stored.
void *arena_grow(Arena *arena, void *items, size_t count, size_t size) {
    if (count & (count - 1)) return items;
    void *grown = arena_alloc(arena, count ? 2 * count : 1, size);
    if (grown && count) memcpy(grown, items, count * size);
    return grown;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    char *copy = ARENA_NEW(arena, char, length + 1);
    if (copy && length) memcpy(copy, text, length);
    return copy;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = ARENA_NEW(arena, char, size);
    if (!text) return NULL;
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->exhausted = false;
}

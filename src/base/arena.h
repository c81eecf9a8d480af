// An arena hands out zeroed memory and frees all of it at once. A zeroed Arena is empty and ready.
// When memory runs out it returns NULL and remembers, so a run of allocations needs one check.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *blocks;
    bool exhausted;
} Arena;

// The memory is aligned for any type, vectors included.
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, (size_t)(count), sizeof(type)))

// For an array that grows one item at a time from NULL: the same items, with room for one more than `count`.
void *arena_grow(Arena *arena, void *items, size_t count, size_t size);
#define ARENA_GROW(arena, type, items, count)                                                                \
    ((type *)arena_grow(arena, (void *)(items), (size_t)(count), sizeof(type)))

// A terminated copy of `length` bytes.
char *arena_string(Arena *arena, const char *text, size_t length);
__attribute__((format(printf, 2, 3))) char *arena_printf(Arena *arena, const char *format, ...);

void arena_free(Arena *arena);

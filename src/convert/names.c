#include "convert/names.h"

#include "files/path.h"

#include <stdlib.h>
#include <strings.h>

typedef struct {
    const char *stem;
    bool is_xpm;
    int index;
} Entry;

static int by_stem(const void *a, const void *b) {
    return strcasecmp(((const Entry *)a)->stem, ((const Entry *)b)->stem);
}

static int by_stem_and_turn(const void *a, const void *b) {
    const Entry *one = a, *other = b;
    int order = by_stem(a, b);
    if (order) return order;
    return one->is_xpm != other->is_xpm ? other->is_xpm - one->is_xpm : one->index - other->index;
}

static Entry entry_of(const char *path, int index, Arena *arena) {
    const char *name = path_name(path);
    return (Entry){.stem = arena_string(arena, name, (size_t)(path_ending(name) - name)),
                   .is_xpm = span_ends_with(span_of(name), ".xpm"),
                   .index = index};
}

// With the first number after `*number` that gives no image's own stem.
static const char *numbered(const char *stem, int *number, const Entry *entries, int count, Arena *arena) {
    Entry tried = {0};
    do tried.stem = arena_printf(arena, "%s-%d", stem, ++*number);
    while (tried.stem && bsearch(&tried, entries, (size_t)count, sizeof tried, by_stem));
    return tried.stem;
}

const char **convert_names(const char *const *paths, int count, Arena *arena) {
    const char **names = ARENA_NEW(arena, const char *, count);
    Entry *entries = ARENA_NEW(arena, Entry, count);
    for (int i = 0; entries && i < count; i++) entries[i] = entry_of(paths[i], i, arena);
    if (!names || !entries || arena->exhausted) return NULL;
    qsort(entries, (size_t)count, sizeof *entries, by_stem_and_turn);
    for (int i = 0, number = 1; i < count; i++) {
        const char *stem = entries[i].stem;
        if (i > 0 && by_stem(&entries[i - 1], &entries[i]) == 0)
            stem = numbered(stem, &number, entries, count, arena);
        else
            number = 1;
        if (arena->exhausted) return NULL;
        names[entries[i].index] = arena_printf(arena, "%s.xpm", stem);
    }
    return arena->exhausted ? NULL : names;
}

#include "files/file_index.h"

#include "base/edit_distance.h"
#include "base/numbers.h"
#include "files/unicode.h"
#include "files/walk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add(FileIndex *index, const char *path) {
    Path key;
    if (!unicode_normalize(&key, path, FORM_FOLDED)) return;
    IndexEntry entry = {.path = arena_string(&index->arena, path, strlen(path))};
    entry.key = strcmp(key.text, path) ? arena_string(&index->arena, key.text, strlen(key.text)) : entry.path;
    IndexEntry *entries = ARENA_GROW(&index->arena, IndexEntry, index->entries, index->count);
    if (!entry.path || !entry.key || !entries) return;
    entry.name = path_name(entry.key);
    for (; *path; path++) entry.depth += *path == '/';
    index->entries = entries;
    entries[index->count++] = entry;
}

static int compare_entries(const void *left, const void *right) {
    const IndexEntry *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    if (!order) order = strcmp(a->key, b->key);
    return order ? order : strcmp(a->path, b->path);
}

static void sort(FileIndex *index) {
    if (index->count) qsort(index->entries, (size_t)index->count, sizeof *index->entries, compare_entries);
}

static bool visit(void *index, const char *path, WalkEntry entry) {
    if (entry == WALK_FILE) add(index, path);
    return true;
}

void file_index_walk(FileIndex *index, const char *folder, int entry_limit) {
    if (!walk_folder(folder, entry_limit, visit, index)) index->arena.exhausted = true;
    sort(index);
}

void file_index_list(FileIndex *index, const char *listing) {
    while (*listing) {
        size_t length = strcspn(listing, "\n");
        char line[PATH_LIMIT];
        Path clean;
        // Cleaning keeps a `..` from leading out of the folder.
        if (snprintf(line, sizeof line, "%.*s", (int)length, listing) < PATH_LIMIT &&
            path_resolve(&clean, "", line) && *clean.text)
            add(index, clean.text + 1);
        listing += length + (listing[length] == '\n');
    }
    sort(index);
}

void file_index_free(FileIndex *index) {
    arena_free(&index->arena);
    *index = (FileIndex){0};
}

// The entries whose names start with the first `length` bytes of `name` and, if there is a `key`, have it.
typedef struct {
    const char *name, *key;
    size_t length;
} Query;

// The first entry that compares at least this high with the query: 0 for a lower bound, 1 for an upper one.
static const IndexEntry *bound(IndexRange range, Query query, int least_order) {
    while (range.first < range.end) {
        const IndexEntry *middle = range.first + (range.end - range.first) / 2;
        int order = strncmp(middle->name, query.name, query.length);
        if (!order && query.key) order = strcmp(middle->key, query.key);
        if (order < least_order)
            range.first = middle + 1;
        else
            range.end = middle;
    }
    return range.first;
}

static IndexRange search(const FileIndex *index, Query query) {
    if (!index->count) return (IndexRange){0};
    IndexRange all = {index->entries, index->entries + index->count};
    return (IndexRange){bound(all, query, 0), bound(all, query, 1)};
}

static Query whole_name(const char *name, const char *key) {
    return (Query){.name = name, .key = key, .length = strlen(name) + 1};
}

IndexRange file_index_with_key(const FileIndex *index, const char *key) {
    return search(index, whole_name(path_name(key), key));
}

IndexRange file_index_with_name(const FileIndex *index, const char *name) {
    return search(index, whole_name(name, NULL));
}

static const IndexEntry *image_with_stem(const FileIndex *index, Span stem) {
    Path name;
    for (const char *const *ending = IMAGE_ENDINGS; *ending; ending++) {
        snprintf(name.text, PATH_LIMIT, "%.*s%s", SPAN_ARGS(stem), *ending);
        IndexRange named = file_index_with_name(index, name.text);
        if (named.first != named.end) return named.first;
    }
    return NULL;
}

// Walks the sorted names as a trie: neighbours share the rows of their common prefix, and a prefix that is
// too far from the target is skipped with all the names below it.
static const IndexEntry *first_within(const FileIndex *index, EditTable *table, int limit) {
    IndexRange rest = search(index, (Query){.name = ""});
    const char *previous = "";
    for (int length = 0; rest.first != rest.end;) {
        const char *name = rest.first->name;
        int shared = 0;
        while (shared < length && name[shared] == previous[shared]) shared++;
        bool pruned = false;
        for (length = shared; name[length] && !pruned;)
            pruned = length == EDIT_LENGTH_LIMIT || edit_table_fill_row(table, name, ++length) > limit;
        if (!pruned && table->rows[length][table->target.length] <= limit) return rest.first;
        rest.first = bound(rest, (Query){.name = name, .length = (size_t)length + !pruned}, 1);
        previous = name;
    }
    return NULL;
}

const IndexEntry *file_index_nearest(const FileIndex *index, const char *name) {
    const IndexEntry *best = image_with_stem(index, path_without_ending(name));
    EditTable table;
    if (!edit_table_begin(&table, span_of(name))) return best;
    for (int limit = 1; !best && limit <= int_clamp(path_without_ending(name).length / 3, 1, 3); limit++)
        best = first_within(index, &table, limit);
    return best;
}

#include "cli/map_search.h"

#include "cli/file_id.h"
#include "files/path.h"
#include "files/walk.h"

#include <errno.h>
#include <limits.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *top; // of the walk that is going on
    SearchResults found;
    SearchResults tops; // the first folder, then the links
    void *seen;         // a tsearch tree of FileId
    Arena *arena;
} Search;

// True also for one that cannot be examined, so that the walk reports it.
static bool is_new_folder(Search *search, const char *path) {
    FileId *id = ARENA_NEW(search->arena, FileId, 1);
    if (!id || !path) return false;
    *id = file_id(path);
    if (!id->inode) return true;
    FileId **node = (FileId **)tsearch(id, &search->seen, file_id_compare);
    search->arena->exhausted |= !node;
    return node && *node == id;
}

static void add(Search *search, SearchResults *list, const char *path, int error) {
    SearchResult *items = ARENA_GROW(search->arena, SearchResult, list->items, list->count);
    if (!items || !path) return;
    list->items = items;
    items[list->count++] = (SearchResult){.path = path, .error = error};
}

static bool visit(void *context, const char *inner, WalkEntry entry) {
    Search *search = context;
    int error = errno;
    bool is_leaf = entry == WALK_FILE || entry == WALK_OTHER;
    if (is_leaf && !span_ends_with(span_of(inner), ".cub")) return false;
    const char *slash = *inner && *path_name(search->top) ? "/" : "";
    const char *path = arena_printf(search->arena, "%s%s%s", search->top, slash, inner);
    if (entry == WALK_FOLDER) return is_new_folder(search, path);
    add(search, entry == WALK_FOLDER_LINK ? &search->tops : &search->found, path,
        entry == WALK_UNREADABLE ? error : 0);
    return false;
}

static int compare_results(const void *a, const void *b) {
    return strcmp(((const SearchResult *)a)->path, ((const SearchResult *)b)->path);
}

static void sort_from(SearchResults *list, int first) {
    if (first < list->count)
        qsort(list->items + first, (size_t)(list->count - first), sizeof *list->items, compare_results);
}

SearchResults map_search(const char *folder, Arena *arena) {
    Search search = {.arena = arena};
    add(&search, &search.tops, folder, 0);
    for (int i = 0; i < search.tops.count; i++) {
        int known = search.tops.count;
        search.top = search.tops.items[i].path;
        if (is_new_folder(&search, search.top) && !walk_folder(search.top, INT_MAX, visit, &search))
            arena->exhausted = true;
        sort_from(&search.tops, known); // which of two links is followed must not depend on the disk's order
    }
    while (search.seen) tdelete(*(FileId **)search.seen, &search.seen, file_id_compare);
    sort_from(&search.found, 0);
    return search.found;
}

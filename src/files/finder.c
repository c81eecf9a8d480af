#include "files/finder.h"

#include "base/numbers.h"
#include "files/file.h"
#include "files/file_index.h"
#include "files/path.h"

#include <ctype.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

struct Finder {
    Path current, root, map_folder, art; // all clean; the map's folder is the root or under it
    bool confined, has_art;
    bool relative; // paths under the current directory are given from there
    FileIndex index;
    bool indexed, listed;
};

Finder *finder_new(const char *root, const char *data_folder) {
    Finder *finder = calloc(1, sizeof *finder);
    if (!finder) return NULL;
    Path current, data;
    if (getcwd(current.text, PATH_LIMIT)) path_resolve(&finder->current, "", current.text);
    finder->confined = root != NULL;
    finder->relative = !root || *root != '/';
    finder->has_art = data_folder && path_resolve(&data, finder->current.text, data_folder) &&
                      path_resolve(&finder->art, data.text, "textures");
    if (path_resolve(&finder->root, finder->current.text, root ? root : ".")) return finder;
    free(finder);
    return NULL;
}

void finder_free(Finder *finder) {
    if (finder) file_index_free(&finder->index);
    free(finder);
}

bool finder_set_listing(Finder *finder, const char *listing) {
    file_index_free(&finder->index);
    file_index_list(&finder->index, listing);
    finder->indexed = finder->listed = true;
    bool whole = !finder->index.arena.exhausted && finder->index.count <= PROJECT_ENTRY_LIMIT;
    if (!whole) file_index_free(&finder->index);
    return whole;
}

void finder_refresh(Finder *finder) {
    if (finder->listed) return;
    file_index_free(&finder->index);
    finder->indexed = false;
}

// Most maps name their files exactly, and never cause this walk.
static const FileIndex *index_of(Finder *finder) {
    if (finder->index.arena.exhausted) finder_refresh(finder);
    if (!finder->indexed) file_index_walk(&finder->index, finder->root.text, PROJECT_ENTRY_LIMIT);
    finder->indexed = true;
    return &finder->index;
}

static bool holds_any(const Path *folder, const char *const *paths, int count) {
    Path file;
    for (int i = 0; i < count; i++)
        if (path_resolve(&file, folder->text, paths[i]) && !file_obstacle(file.text)) return true;
    return false;
}

static void choose_root(Finder *finder, const char *const *paths, int count) {
    Path root = finder->current;
    if (!path_within(root.text, finder->map_folder.text)) {
        // The current directory is known by its real name, and the map may have been named through a link.
        char *real = realpath(finder->map_folder.text, NULL);
        if (real && strlen(real) < PATH_LIMIT) path_resolve(&finder->map_folder, "", real);
        free(real);
    }
    if (!path_within(root.text, finder->map_folder.text)) {
        root = finder->map_folder;
        bool found;
        while (!(found = holds_any(&root, paths, count)) && path_go_up(&root)) continue;
        if (!found) root = finder->map_folder;
    }
    if (strcmp(root.text, finder->root.text) != 0) finder_refresh(finder);
    finder->root = root;
}

const char *finder_enter(Finder *finder, const char *map_path, const char *const *paths, int path_count) {
    if (!path_resolve(&finder->map_folder, finder->current.text, map_path) ||
        !path_go_up(&finder->map_folder))
        finder->map_folder = finder->root;
    if (!finder->confined) choose_root(finder, paths, path_count);
    if (!path_within(finder->root.text, finder->map_folder.text)) finder->map_folder = finder->root;
    return *finder->root.text ? finder->root.text : "/";
}

// The folders that a path may start from, in turn: the root, then the map's folder and those above it.
static bool next_base(const Finder *finder, Path *base, int turn) {
    if (turn <= 1)
        *base = turn == 0 ? finder->root : finder->map_folder;
    else
        path_go_up(base);
    return turn == 0 || strcmp(base->text, finder->root.text) != 0;
}

// The path of the index that this clean one spells, or NULL.
static const char *find_indexed(Finder *finder, const char *file,
                                int (*compare)(const char *, const char *)) {
    const char *inner = path_within(finder->root.text, file);
    int count = 0;
    const char *const *named = inner ? file_index_named(index_of(finder), path_name(inner), &count) : NULL;
    for (int i = 0; i < count; i++)
        if (compare(named[i], inner) == 0) return named[i];
    return NULL;
}

static const char *obstacle_at(Finder *finder, const char *file) {
    if (finder->confined && !path_within(finder->root.text, file)) return FILE_ABSENT;
    if (finder->listed) return find_indexed(finder, file, strcmp) ? NULL : FILE_ABSENT;
    return file_obstacle(*file ? file : "/");
}

static const char *for_opening(const Finder *finder, const char *file, Arena *arena) {
    const char *inner = finder->relative ? path_within(finder->current.text, file) : NULL;
    return arena_printf(arena, "%s", inner ? inner : file);
}

static Found found_in_index(const Finder *finder, FoundBy by, const char *inner, Arena *arena) {
    Path file;
    if (!path_resolve(&file, finder->root.text, inner)) return (Found){.obstacle = FILE_ABSENT};
    return (Found){by, for_opening(finder, file.text, arena), arena_printf(arena, "%s", inner), FILE_ABSENT};
}

static Found find_exactly(Finder *finder, const char *path, Arena *arena) {
    Found found = {.obstacle = FILE_ABSENT};
    Path base, file;
    for (int turn = 0; next_base(finder, &base, turn); turn++) {
        if (!path_resolve(&file, base.text, path)) continue;
        const char *obstacle = obstacle_at(finder, file.text);
        if (!obstacle) return (Found){FOUND_EXACTLY, for_opening(finder, file.text, arena), path, NULL};
        if (found.obstacle == FILE_ABSENT) found.obstacle = obstacle;
    }
    return found;
}

static const char *find_by_case(Finder *finder, const char *path) {
    const char *inner = NULL;
    Path base, file;
    for (int turn = 0; !inner && next_base(finder, &base, turn); turn++)
        if (path_resolve(&file, base.text, path)) inner = find_indexed(finder, file.text, strcasecmp);
    return inner;
}

// How many whole names at the end are the same. `clean` starts with a slash, and `inner` does not.
static int shared_tail(const char *clean, const char *inner) {
    const char *a = clean + strlen(clean), *b = inner + strlen(inner);
    int names = 0;
    while (a > clean && b > inner && tolower((unsigned char)a[-1]) == tolower((unsigned char)b[-1])) {
        a--, b--;
        names += *a == '/';
    }
    return names + (b == inner && a > clean && a[-1] == '/');
}

static int shared_head(const char *a, const char *b) {
    int length = 0;
    while (a[length] && a[length] == b[length]) length++;
    return length;
}

// The longest tail wins; then the same letter case; then the file nearest to the map; then the shortest path.
static const char *find_by_name(Finder *finder, const char *path) {
    Path clean;
    if (!path_resolve(&clean, "", path)) return NULL;
    const char *name = path_name(clean.text), *near = path_within(finder->root.text, finder->map_folder.text);
    int count;
    const char *const *named = file_index_named(index_of(finder), name, &count), *best = NULL;
    int64_t best_score = INT64_MIN;
    for (int i = 0; i < count; i++) {
        int64_t score = 2 * shared_tail(clean.text, named[i]) + (strcmp(path_name(named[i]), name) == 0);
        score = (score * PATH_LIMIT + shared_head(near, named[i])) * PATH_LIMIT - (int64_t)strlen(named[i]);
        if (score > best_score) best = named[i], best_score = score;
    }
    return best;
}

static bool resolve_built_in(const Finder *finder, const char *path, Path *file) {
    Path data = finder->art;
    path_go_up(&data);
    return finder->has_art && *path != '/' && path_resolve(file, data.text, path) &&
           path_within(finder->art.text, file->text);
}

const char *finder_built_in(Finder *finder, const char *path, Arena *arena) {
    Path file;
    return resolve_built_in(finder, path, &file) ? for_opening(finder, file.text, arena) : NULL;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

Found finder_find(Finder *finder, const char *path, Arena *arena) {
    Found found = find_exactly(finder, path, arena);
    if (found.by) return found;
    const char *obstacle = found.obstacle, *inner;
    arena->exhausted |= index_of(finder)->arena.exhausted;
    if ((inner = find_by_case(finder, path)))
        found = found_in_index(finder, FOUND_BY_CASE, inner, arena);
    else if ((inner = find_by_name(finder, path)))
        found = found_in_index(finder, FOUND_BY_NAME, inner, arena);
    found.obstacle = obstacle;
    // The search may come upon the built-in art itself, where it is installed under the project.
    const char *built_in = finder_built_in(finder, path, arena);
    if (found.by ? is_same_file(found.file, built_in) : built_in && !file_obstacle(built_in))
        return (Found){FOUND_BUILT_IN, built_in, path, NULL};
    return found;
}

const char *finder_find_beside(Finder *finder, const char *path, Arena *arena) {
    Path file;
    bool found = path_resolve(&file, finder->map_folder.text, path) && !obstacle_at(finder, file.text);
    return found ? for_opening(finder, file.text, arena) : NULL;
}

static Span stem_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? span_between(name, dot) : span_of(name);
}

// A changed or forgotten ending counts as one slip.
static int name_distance(const char *wanted, const char *name, int limit) {
    Span a = span_of(wanted), b = span_of(name);
    if (path_is_image(b) && span_equal(stem_of(wanted), stem_of(name))) return 1;
    return abs(a.length - b.length) > limit ? INT_MAX : span_distance(a, b);
}

static const char *nearest_name(const FileIndex *index, const char *name) {
    const char *best = NULL;
    int limit = int_clamp(stem_of(name).length / 3, 1, 3);
    for (int i = 0; i < index->count && limit >= 0; i++) {
        int distance = name_distance(name, path_name(index->paths[i]), limit);
        if (distance <= limit) best = index->paths[i], limit = distance - 1;
    }
    return best;
}

// From inside `maps/`, the paths that start at the repository's top lead nowhere.
static const char *suggest_from_above(const Finder *finder, const char *path, Arena *arena) {
    if (finder->confined) return NULL;
    const char *steps = "";
    for (Path folder = finder->root; steps && path_go_up(&folder);) {
        steps = arena_printf(arena, "../%s", steps);
        if (steps && holds_any(&folder, &path, 1))
            return arena_printf(arena, "%s%s", steps, strncmp(path, "./", 2) == 0 ? path + 2 : path);
    }
    return NULL;
}

const char *finder_suggest(Finder *finder, const char *path, Arena *arena) {
    const char *name = path_name(path), *best = suggest_from_above(finder, path, arena);
    if (best) return best;
    best = nearest_name(index_of(finder), name);
    if (best) return arena_printf(arena, "%s", best);
    // Only a path into one of the folders of the built-in art can have meant a picture there.
    Path folder;
    if (!resolve_built_in(finder, path, &folder) || !path_go_up(&folder) ||
        strlen(folder.text) <= strlen(finder->art.text))
        return NULL;
    FileIndex art = {0};
    file_index_walk(&art, folder.text, PROJECT_ENTRY_LIMIT);
    best = nearest_name(&art, name);
    if (best) best = arena_printf(arena, "%.*s%s", (int)(name - path), path, best);
    file_index_free(&art);
    return best;
}

#include "files/finder.h"

#include "base/numbers.h"
#include "files/file.h"
#include "files/file_index.h"
#include "files/unicode.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OUTSIDE_ENTRY_LIMIT = 1000 }; // of a folder of frames that is not under the root

// The index of one root. Maps of one folder may have different roots, so more than the last is kept.
typedef struct CachedIndex CachedIndex;
struct CachedIndex {
    Path root;
    FileIndex files;
    CachedIndex *next;
};

struct Finder {
    Path current, root, map_folder, art; // all clean; the map's folder is the root or under it
    bool confined, has_art;
    bool relative; // paths under the current directory are given from there
    bool listed;
    FileIndex listing;
    CachedIndex *indexes;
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

// Keeps those whose root is `folder` or above it, or with NULL none.
static void drop_indexes(Finder *finder, const Path *folder) {
    for (CachedIndex **link = &finder->indexes; *link;) {
        CachedIndex *index = *link;
        if (folder && path_within(index->root.text, folder->text) && !index->files.arena.exhausted) {
            link = &index->next;
            continue;
        }
        *link = index->next;
        file_index_free(&index->files);
        free(index);
    }
}

void finder_refresh(Finder *finder) {
    drop_indexes(finder, NULL);
}

void finder_free(Finder *finder) {
    if (!finder) return;
    finder_refresh(finder);
    file_index_free(&finder->listing);
    free(finder);
}

bool finder_set_listing(Finder *finder, const char *listing) {
    file_index_free(&finder->listing);
    file_index_list(&finder->listing, listing);
    finder->listed = true;
    bool whole = !finder->listing.arena.exhausted && finder->listing.count <= PROJECT_ENTRY_LIMIT;
    if (!whole) file_index_free(&finder->listing);
    return whole;
}

// Most maps name their files exactly, and never cause this walk.
static const FileIndex *index_of(Finder *finder) {
    static const FileIndex NO_MEMORY = {.arena.exhausted = true};
    if (finder->listed) return &finder->listing;
    CachedIndex *index = finder->indexes;
    while (index && strcmp(index->root.text, finder->root.text) != 0) index = index->next;
    if (index) return &index->files;
    if (!(index = calloc(1, sizeof *index))) return &NO_MEMORY;
    index->root = finder->root;
    index->next = finder->indexes;
    finder->indexes = index;
    file_index_walk(&index->files, finder->root.text, PROJECT_ENTRY_LIMIT);
    return &index->files;
}

// The entries that spell this clean path, letter case and Unicode form aside.
static IndexRange entries_like(Finder *finder, const char *file) {
    const char *inner = path_within(finder->root.text, file);
    Path key;
    if (!inner || !unicode_normalize(&key, inner, FORM_FOLDED)) return (IndexRange){0};
    return file_index_with_key(index_of(finder), key.text);
}

static const char *problem_at(Finder *finder, const char *file) {
    const char *inner = path_within(finder->root.text, file);
    if ((finder->confined || finder->listed) && !inner) return FILE_ABSENT;
    if (!finder->listed) return file_problem(*file ? file : "/");
    for (IndexRange range = entries_like(finder, file); range.first != range.end; range.first++)
        if (strcmp(range.first->path, inner) == 0) return NULL;
    return FILE_ABSENT;
}

// Tries the path from one folder: as written, then composed, then decomposed. Gives no `file`, but leaves the
// clean path in `result`.
static FileMatch probe(Finder *finder, const Path *folder, const char *path, Path *result) {
    const char *problem =
        path_resolve(result, folder->text, path) ? problem_at(finder, result->text) : FILE_ABSENT;
    if (!problem) return (FileMatch){.kind = MATCH_EXACT};
    for (UnicodeForm form = FORM_NFC; form <= FORM_NFD; form++) {
        Path other;
        if (unicode_normalize(&other, path, form) && strcmp(other.text, path) != 0 &&
            path_resolve(result, folder->text, other.text) && !problem_at(finder, result->text))
            return (FileMatch){.kind = MATCH_UNICODE_FORM};
    }
    return (FileMatch){.problem = problem};
}

static bool has_any_file(Finder *finder, const Path *folder, const char *const *paths, int count) {
    Path file;
    for (int i = 0; i < count; i++)
        if (probe(finder, folder, paths[i], &file).kind ||
            (span_ends_with(span_of(paths[i]), "/") && path_resolve(&file, folder->text, paths[i]) &&
             file_problem(file.text) == FILE_IS_FOLDER))
            return true;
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
        while (!(found = has_any_file(finder, &root, paths, count)) && path_go_up(&root)) continue;
        if (!found) root = finder->map_folder;
    }
    finder->root = root;
}

const char *finder_enter(Finder *finder, const char *map_path, const char *const *paths, int path_count) {
    if (!path_resolve(&finder->map_folder, finder->current.text, map_path) ||
        !path_go_up(&finder->map_folder))
        finder->map_folder = finder->root;
    if (!finder->confined) choose_root(finder, paths, path_count);
    if (!path_within(finder->root.text, finder->map_folder.text)) finder->map_folder = finder->root;
    drop_indexes(finder, &finder->map_folder);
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

static const char *for_opening(const Finder *finder, const char *file, Arena *arena) {
    const char *inner = finder->relative ? path_within(finder->current.text, file) : NULL;
    return arena_printf(arena, "%s", inner ? inner : file);
}

static FileMatch match_entry(const Finder *finder, MatchKind kind, const IndexEntry *entry, Arena *arena) {
    Path file;
    if (!entry || !path_resolve(&file, finder->root.text, entry->path)) return (FileMatch){0};
    return (FileMatch){.kind = kind,
                       .file = for_opening(finder, file.text, arena),
                       .spelling = arena_printf(arena, "%s", entry->path)};
}

static FileMatch find_by_path(Finder *finder, const char *path, Arena *arena) {
    const char *problem = FILE_ABSENT;
    Path base, file;
    for (int turn = 0; next_base(finder, &base, turn); turn++) {
        FileMatch match = probe(finder, &base, path, &file);
        if (match.kind) return (FileMatch){.kind = match.kind, .file = for_opening(finder, file.text, arena)};
        if (problem == FILE_ABSENT) problem = match.problem;
    }
    return (FileMatch){.problem = problem};
}

static bool is_same_text(const char *a, const char *b) {
    Path first, second;
    return unicode_normalize(&first, a, FORM_NFD) && unicode_normalize(&second, b, FORM_NFD) &&
           strcmp(first.text, second.text) == 0;
}

// This also finds a path whose folders and name are in different Unicode forms.
static FileMatch find_by_case(Finder *finder, const char *path, Arena *arena) {
    Path base, file;
    for (int turn = 0; next_base(finder, &base, turn); turn++) {
        IndexRange range =
            path_resolve(&file, base.text, path) ? entries_like(finder, file.text) : (IndexRange){0};
        for (const IndexEntry *entry = range.first; entry != range.end; entry++)
            if (is_same_text(entry->path, path_within(finder->root.text, file.text)))
                return match_entry(finder, MATCH_UNICODE_FORM, entry, arena);
        if (range.first != range.end) return match_entry(finder, MATCH_CASE, range.first, arena);
    }
    return (FileMatch){0};
}

// How many folders before the file's name are the same in both. `wanted` is a clean path.
static int shared_trailing_folders(const char *wanted, const char *wanted_name, const IndexEntry *entry) {
    const char *a = wanted_name - 1, *b = entry->name - (entry->depth > 0);
    int folders = 0;
    while (a > wanted && b > entry->key && a[-1] == b[-1]) {
        a--, b--;
        folders += *a == '/';
    }
    return folders + (entry->depth > 0 && b == entry->key && a > wanted && a[-1] == '/');
}

static int shared_leading_folders(const char *folder, const char *path) {
    int folders = 0;
    for (; *folder && *folder == *path; folder++, path++) folders += *folder == '/';
    return folders + (!*folder && *path == '/');
}

// What makes one file of the right name better than another, the weightiest first.
enum { RANK_TRAILING_FOLDERS, RANK_FEW_EXTRA_FOLDERS, RANK_NEAR_THE_MAP, RANK_SAME_CASE, RANKS };

static bool outranks(const int a[RANKS], const int b[RANKS]) {
    int i = 0;
    while (i < RANKS - 1 && a[i] == b[i]) i++;
    return a[i] > b[i];
}

// A folder that leads to the map is no extra one, since paths may start there. The index's order breaks ties.
static FileMatch find_by_name(Finder *finder, const char *path, Arena *arena) {
    Path clean, key;
    if (!path_resolve(&clean, "", path) || !*clean.text || !unicode_normalize(&key, clean.text, FORM_FOLDED))
        return (FileMatch){0};
    const char *name = path_name(clean.text), *key_name = path_name(key.text);
    const char *map_folder = path_within(finder->root.text, finder->map_folder.text);
    IndexRange named = file_index_with_name(index_of(finder), key_name);
    const IndexEntry *best = NULL;
    int best_rank[RANKS] = {INT_MIN};
    for (const IndexEntry *entry = named.first; entry != named.end; entry++) {
        int trailing = shared_trailing_folders(key.text, key_name, entry);
        int leading = shared_leading_folders(map_folder, entry->path);
        int rank[RANKS] = {[RANK_TRAILING_FOLDERS] = trailing,
                           [RANK_FEW_EXTRA_FOLDERS] = int_min(leading + trailing - entry->depth, 0),
                           [RANK_NEAR_THE_MAP] = leading,
                           [RANK_SAME_CASE] = true};
        if (!outranks(rank, best_rank)) continue;
        rank[RANK_SAME_CASE] = strcmp(path_name(entry->path), name) == 0;
        if (!outranks(rank, best_rank)) continue;
        best = entry;
        memcpy(best_rank, rank, sizeof rank);
    }
    return match_entry(finder, MATCH_NAME, best, arena);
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

static FileMatch find_built_in(Finder *finder, const char *path, Arena *arena) {
    const char *file = finder_built_in(finder, path, arena);
    return file && !file_problem(file) ? (FileMatch){.kind = MATCH_BUILT_IN, .file = file} : (FileMatch){0};
}

FileMatch finder_find(Finder *finder, const char *path, Arena *arena) {
    FileMatch match = find_by_path(finder, path, arena);
    const char *problem = match.problem;
    if (!match.kind) {
        arena->exhausted |= index_of(finder)->arena.exhausted;
        match = find_by_case(finder, path, arena);
    }
    if (!match.kind) match = find_built_in(finder, path, arena);
    if (!match.kind) match = find_by_name(finder, path, arena);
    // The page normalises the names of its files, so there the form says nothing about the author's disk.
    if (match.kind == MATCH_UNICODE_FORM && finder->confined) match.kind = MATCH_EXACT;
    match.problem = problem;
    return match;
}

// `pattern` is a clean path. On the command line it may lead out of the root, and so out of its index.
static FrameFiles frames_at(Finder *finder, const Path *pattern, bool ignore_case, Arena *arena) {
    Path folder = finder->root, file;
    FileIndex outside = {0};
    bool is_inside = path_within(folder.text, pattern->text);
    if (!is_inside) {
        folder = *pattern;
        if (finder->confined || finder->listed || !path_go_up(&folder)) return (FrameFiles){0};
        file_index_walk(&outside, folder.text, OUTSIDE_ENTRY_LIMIT);
    }
    const FileIndex *index = is_inside ? index_of(finder) : &outside;
    FrameFiles frames = frames_in_index(index, path_within(folder.text, pattern->text), ignore_case, arena);
    for (int i = 0; i < frames.count; i++)
        frames.files[i] =
            path_resolve(&file, folder.text, frames.files[i]) ? for_opening(finder, file.text, arena) : "";
    arena->exhausted |= index->arena.exhausted;
    file_index_free(&outside);
    return arena->exhausted ? (FrameFiles){0} : frames;
}

FrameFiles finder_find_frames(Finder *finder, const char *path, MatchKind *kind, Arena *arena) {
    Path base, pattern;
    bool is_folder = !strchr(path_name(path), '*');
    for (int ignore_case = 0; ignore_case <= 1 && *path; ignore_case++)
        for (int turn = 0; next_base(finder, &base, turn); turn++) {
            if (!path_resolve(&pattern, base.text, path)) continue;
            if (is_folder && !path_resolve(&pattern, pattern.text, "*")) continue;
            FrameFiles frames = frames_at(finder, &pattern, ignore_case, arena);
            if (kind) *kind = ignore_case ? MATCH_CASE : MATCH_EXACT;
            if (frames.count) return frames;
        }
    return (FrameFiles){0};
}

const char *finder_find_beside(Finder *finder, const char *neighbour, const char *path, Arena *arena) {
    Path folder, file;
    if (!path_resolve(&folder, finder->current.text, neighbour) || !path_go_up(&folder)) return NULL;
    return probe(finder, &folder, path, &file).kind ? for_opening(finder, file.text, arena) : NULL;
}

const char *finder_find_above(Finder *finder, const char *map_path, const char *name, Arena *arena) {
    Path folder, file;
    if (!path_resolve(&folder, finder->current.text, map_path)) return NULL;
    while (path_go_up(&folder))
        if (path_resolve(&file, folder.text, name) && !problem_at(finder, file.text))
            return for_opening(finder, file.text, arena);
    return NULL;
}

bool finder_has_file(Finder *finder, const char *file) {
    return !problem_at(finder, file);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// In sorted paths a folder's files are neighbours, so each folder is visited as its first file comes.
static void visit_sorted(const char **paths, int count, WalkVisitor *visit, void *context) {
    Path folder = {""}; // the last one visited, with its slash
    bool refused = false;
    for (int i = 0; i < count; i++) {
        size_t shared = 0;
        while (folder.text[shared] && folder.text[shared] == paths[i][shared]) shared++;
        refused &= !folder.text[shared];
        for (const char *slash = paths[i] + shared; !refused && (slash = strchr(slash, '/')); slash++) {
            int length = snprintf(folder.text, PATH_LIMIT, "%.*s/", (int)(slash - paths[i]), paths[i]);
            folder.text[length - 1] = '\0';
            refused = !visit(context, folder.text, WALK_FOLDER);
            folder.text[length - 1] = '/';
        }
        if (!refused) visit(context, paths[i], WALK_FILE);
    }
}

bool finder_walk(Finder *finder, const char *folder, WalkVisitor *visit, void *context) {
    if (!finder->listed) return walk_folder(folder, PROJECT_ENTRY_LIMIT, visit, context);
    const char *inner = path_within(finder->root.text, folder);
    const char **paths = (const char **)malloc(sizeof *paths * (size_t)(finder->listing.count + 1));
    if (!paths) return false;
    int count = 0;
    for (int i = 0; inner && i < finder->listing.count; i++) {
        const char *path = finder->listing.entries[i].path;
        if ((paths[count] = *inner ? path_within(inner, path) : path)) count++;
    }
    qsort((void *)paths, (size_t)count, sizeof *paths, compare_paths);
    visit_sorted(paths, count, visit, context);
    free((void *)paths);
    return true;
}

bool finder_is_built_in(const Finder *finder, const char *file) {
    Path clean;
    return finder->has_art && path_resolve(&clean, finder->current.text, file) &&
           path_within(finder->art.text, clean.text);
}

const char *finder_map_folder(const Finder *finder) {
    return finder->map_folder.text;
}

// From inside `maps/`, the paths that start at the repository's top lead nowhere.
static const char *suggest_from_above(Finder *finder, const char *path, Arena *arena) {
    if (finder->confined) return NULL;
    const char *steps = "";
    for (Path folder = finder->root; steps && path_go_up(&folder);) {
        steps = arena_printf(arena, "../%s", steps);
        if (steps && has_any_file(finder, &folder, &path, 1))
            return arena_printf(arena, "%s%s", steps, strncmp(path, "./", 2) == 0 ? path + 2 : path);
    }
    return NULL;
}

// Only a path into one of the folders of the built-in art can have meant a picture there.
static const char *suggest_built_in(const Finder *finder, const char *path, const char *key, Arena *arena) {
    Path folder;
    if (!resolve_built_in(finder, path, &folder) || !path_go_up(&folder) ||
        strlen(folder.text) <= strlen(finder->art.text))
        return NULL;
    FileIndex art = {0};
    file_index_walk(&art, folder.text, PROJECT_ENTRY_LIMIT);
    const IndexEntry *nearest = file_index_nearest(&art, key);
    const char *best =
        nearest ? arena_printf(arena, "%.*s%s", SPAN_ARGS(span_between(path, path_name(path))), nearest->path)
                : NULL;
    file_index_free(&art);
    return best;
}

const char *finder_suggest(Finder *finder, const char *path, Arena *arena) {
    const char *from_above = suggest_from_above(finder, path, arena);
    Path key;
    if (from_above || !unicode_normalize(&key, path_name(path), FORM_FOLDED)) return from_above;
    const IndexEntry *nearest = file_index_nearest(index_of(finder), key.text);
    return nearest ? arena_printf(arena, "%s", nearest->path)
                   : suggest_built_in(finder, path, key.text, arena);
}

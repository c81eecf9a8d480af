#include "format/project.h"

#include "base/numbers.h"
#include "format/file.h"
#include "format/file_index.h"
#include "format/image.h"
#include "format/path.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

struct Project {
    Path current, root, map_folder, art; // all clean; the map's folder is the root or under it
    bool confined, has_art;
    bool relative; // paths under the current directory are given from there
    FileIndex index;
    bool indexed, listed;
};

Project *project_new(const char *root, const char *data_folder) {
    Project *project = calloc(1, sizeof *project);
    if (!project) return NULL;
    Path current, data;
    if (getcwd(current.text, PATH_LIMIT)) path_resolve(&project->current, "", current.text);
    project->confined = root != NULL;
    project->relative = !root || *root != '/';
    project->has_art = data_folder && path_resolve(&data, project->current.text, data_folder) &&
                       path_resolve(&project->art, data.text, "textures");
    if (path_resolve(&project->root, project->current.text, root ? root : ".")) return project;
    free(project);
    return NULL;
}

void project_free(Project *project) {
    if (project) file_index_free(&project->index);
    free(project);
}

bool project_set_listing(Project *project, const char *listing) {
    file_index_free(&project->index);
    file_index_list(&project->index, listing);
    project->indexed = project->listed = true;
    bool whole = !project->index.arena.exhausted && project->index.count <= PROJECT_ENTRY_LIMIT;
    if (!whole) file_index_free(&project->index);
    return whole;
}

void project_refresh(Project *project) {
    if (project->listed) return;
    file_index_free(&project->index);
    project->indexed = false;
}

// Most maps name their files exactly, and never cause this walk.
static const FileIndex *index_of(Project *project) {
    if (project->index.arena.exhausted) project_refresh(project);
    if (!project->indexed) file_index_walk(&project->index, project->root.text, PROJECT_ENTRY_LIMIT);
    project->indexed = true;
    return &project->index;
}

static bool holds_any(const Path *folder, const char *const *paths, int count) {
    Path file;
    for (int i = 0; i < count; i++)
        if (path_resolve(&file, folder->text, paths[i]) && !file_obstacle(file.text)) return true;
    return false;
}

static void choose_root(Project *project, const char *const *paths, int count) {
    Path root = project->current;
    if (!path_within(root.text, project->map_folder.text)) {
        // The current directory is known by its real name, and the map may have been named through a link.
        char *real = realpath(project->map_folder.text, NULL);
        if (real && strlen(real) < PATH_LIMIT) path_resolve(&project->map_folder, "", real);
        free(real);
    }
    if (!path_within(root.text, project->map_folder.text)) {
        root = project->map_folder;
        bool found;
        while (!(found = holds_any(&root, paths, count)) && path_go_up(&root)) continue;
        if (!found) root = project->map_folder;
    }
    if (strcmp(root.text, project->root.text) != 0) project_refresh(project);
    project->root = root;
}

const char *project_enter(Project *project, const char *map_path, const char *const *paths, int path_count) {
    if (!path_resolve(&project->map_folder, project->current.text, map_path) ||
        !path_go_up(&project->map_folder))
        project->map_folder = project->root;
    if (!project->confined) choose_root(project, paths, path_count);
    if (!path_within(project->root.text, project->map_folder.text)) project->map_folder = project->root;
    return *project->root.text ? project->root.text : "/";
}

// The folders that a path may start from, in turn: the root, then the map's folder and those above it.
static bool next_base(const Project *project, Path *base, int turn) {
    if (turn <= 1)
        *base = turn == 0 ? project->root : project->map_folder;
    else
        path_go_up(base);
    return turn == 0 || strcmp(base->text, project->root.text) != 0;
}

// The path of the index that this clean one spells, or NULL.
static const char *find_indexed(Project *project, const char *file,
                                int (*compare)(const char *, const char *)) {
    const char *inner = path_within(project->root.text, file);
    int count = 0;
    const char *const *named = inner ? file_index_named(index_of(project), path_name(inner), &count) : NULL;
    for (int i = 0; i < count; i++)
        if (compare(named[i], inner) == 0) return named[i];
    return NULL;
}

static const char *obstacle_at(Project *project, const char *file) {
    if (project->confined && !path_within(project->root.text, file)) return FILE_ABSENT;
    if (project->listed) return find_indexed(project, file, strcmp) ? NULL : FILE_ABSENT;
    return file_obstacle(*file ? file : "/");
}

static const char *for_opening(const Project *project, const char *file, Arena *arena) {
    const char *inner = project->relative ? path_within(project->current.text, file) : NULL;
    return arena_printf(arena, "%s", inner ? inner : file);
}

static Found found_in_index(const Project *project, FoundBy by, const char *inner, Arena *arena) {
    Path file;
    if (!path_resolve(&file, project->root.text, inner)) return (Found){.obstacle = FILE_ABSENT};
    return (Found){by, for_opening(project, file.text, arena), arena_printf(arena, "%s", inner), FILE_ABSENT};
}

static Found find_exactly(Project *project, const char *path, Arena *arena) {
    Found found = {.obstacle = FILE_ABSENT};
    Path base, file;
    for (int turn = 0; next_base(project, &base, turn); turn++) {
        if (!path_resolve(&file, base.text, path)) continue;
        const char *obstacle = obstacle_at(project, file.text);
        if (!obstacle) return (Found){FOUND_EXACTLY, for_opening(project, file.text, arena), path, NULL};
        if (found.obstacle == FILE_ABSENT) found.obstacle = obstacle;
    }
    return found;
}

static const char *find_by_case(Project *project, const char *path) {
    const char *inner = NULL;
    Path base, file;
    for (int turn = 0; !inner && next_base(project, &base, turn); turn++)
        if (path_resolve(&file, base.text, path)) inner = find_indexed(project, file.text, strcasecmp);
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
static const char *find_by_name(Project *project, const char *path) {
    Path clean;
    if (!path_resolve(&clean, "", path)) return NULL;
    const char *name = path_name(clean.text),
               *near = path_within(project->root.text, project->map_folder.text);
    int count;
    const char *const *named = file_index_named(index_of(project), name, &count), *best = NULL;
    int64_t best_score = INT64_MIN;
    for (int i = 0; i < count; i++) {
        int64_t score = 2 * shared_tail(clean.text, named[i]) + (strcmp(path_name(named[i]), name) == 0);
        score = (score * PATH_LIMIT + shared_head(near, named[i])) * PATH_LIMIT - (int64_t)strlen(named[i]);
        if (score > best_score) best = named[i], best_score = score;
    }
    return best;
}

static bool resolve_built_in(const Project *project, const char *path, Path *file) {
    Path data = project->art;
    path_go_up(&data);
    return project->has_art && *path != '/' && path_resolve(file, data.text, path) &&
           path_within(project->art.text, file->text);
}

const char *project_built_in(Project *project, const char *path, Arena *arena) {
    Path file;
    return resolve_built_in(project, path, &file) ? for_opening(project, file.text, arena) : NULL;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

Found project_find(Project *project, const char *path, Arena *arena) {
    Found found = find_exactly(project, path, arena);
    if (found.by) return found;
    const char *obstacle = found.obstacle, *inner;
    arena->exhausted |= index_of(project)->arena.exhausted;
    if ((inner = find_by_case(project, path)))
        found = found_in_index(project, FOUND_BY_CASE, inner, arena);
    else if ((inner = find_by_name(project, path)))
        found = found_in_index(project, FOUND_BY_NAME, inner, arena);
    found.obstacle = obstacle;
    // The search may come upon the built-in art itself, where it is installed under the project.
    const char *built_in = project_built_in(project, path, arena);
    if (found.by ? is_same_file(found.file, built_in) : built_in && !file_obstacle(built_in))
        return (Found){FOUND_BUILT_IN, built_in, path, NULL};
    return found;
}

const char *project_find_beside(Project *project, const char *path, Arena *arena) {
    Path file;
    bool found = path_resolve(&file, project->map_folder.text, path) && !obstacle_at(project, file.text);
    return found ? for_opening(project, file.text, arena) : NULL;
}

static Span stem_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? span_between(name, dot) : span_of(name);
}

// A changed or forgotten ending counts as one slip.
static int name_distance(const char *wanted, const char *name, int limit) {
    Span a = span_of(wanted), b = span_of(name);
    if (image_has_ending(b) && span_equal(stem_of(wanted), stem_of(name))) return 1;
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
static const char *suggest_from_above(const Project *project, const char *path, Arena *arena) {
    if (project->confined) return NULL;
    const char *steps = "";
    for (Path folder = project->root; steps && path_go_up(&folder);) {
        steps = arena_printf(arena, "../%s", steps);
        if (steps && holds_any(&folder, &path, 1))
            return arena_printf(arena, "%s%s", steps, strncmp(path, "./", 2) == 0 ? path + 2 : path);
    }
    return NULL;
}

const char *project_suggest(Project *project, const char *path, Arena *arena) {
    const char *name = path_name(path), *best = suggest_from_above(project, path, arena);
    if (best) return best;
    best = nearest_name(index_of(project), name);
    if (best) return arena_printf(arena, "%s", best);
    // Only a path into one of the folders of the built-in art can have meant a picture there.
    Path folder;
    if (!resolve_built_in(project, path, &folder) || !path_go_up(&folder) ||
        strlen(folder.text) <= strlen(project->art.text))
        return NULL;
    FileIndex art = {0};
    file_index_walk(&art, folder.text, PROJECT_ENTRY_LIMIT);
    best = nearest_name(&art, name);
    if (best) best = arena_printf(arena, "%.*s%s", (int)(name - path), path, best);
    file_index_free(&art);
    return best;
}

#include "guess/program.h"

#include "base/numbers.h"
#include "files/frames.h"
#include "files/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const BUILD_FILES[] = {"Makefile", "makefile", "GNUmakefile", "CMakeLists.txt"};

// Parts of the names of libraries, and of the other games of 42's curriculum.
static const char *const FOREIGN[] = {"libft",   "minilibx",  "libmlx",       "mlx42",  "get_next_line",
                                      "printf",  "glfw",      "so_long",      "solong", "fdf",
                                      "fractol", "miniaudio", "node_modules", "sdl2",   "sdl3",
                                      "raylib",  "stb_"};
// The folders in these are libraries.
static const char *const LIBRARY_FOLDERS[] = {"lib/",      "libs/",   "library/",     "libraries/",
                                              "external/", "vendor/", "third_party/", "deps/"};
// Parts of the names that a game's own folders and files have, and a library's lack.
static const char *const OWN[] = {"cub3", "cub_", "cub.", "cube3", "bonus", "mandatory", "raycast"};

typedef struct {
    Finder *finder;
    const char *folder;
    bool is_built; // the folder has a Makefile
    PathList files, built_folders;
    Arena *arena;
} Lister;

void path_list_add(PathList *list, const char *path, Arena *arena) {
    const char **items = ARENA_GROW(arena, const char *, list->items, list->count);
    if (!items || !path) return;
    list->items = items;
    items[list->count++] = path;
}

static bool has_any(const char *name, const char *const *parts, int count) {
    for (int i = 0; i < count; i++)
        if (strcasestr(name, parts[i])) return true;
    return false;
}

static bool has_build_file(Finder *finder, const char *folder, const char *inner) {
    Path file;
    for (int i = 0; i < COUNT_OF(BUILD_FILES); i++)
        if (path_resolve(&file, folder, inner) && path_resolve(&file, file.text, BUILD_FILES[i]) &&
            finder_has_file(finder, file.text))
            return true;
    return false;
}

const char *program_folder(Finder *finder, const char *root, const char *map_folder, Arena *arena) {
    Path folder;
    size_t length = strlen(root);
    for (bool more = path_resolve(&folder, "", map_folder); more && path_within(root, folder.text);
         more = path_go_up(&folder))
        if (has_build_file(finder, folder.text, "")) length = strlen(folder.text);
    return arena_string(arena, map_folder, length);
}

static bool is_source(const char *path) {
    return span_ends_with(span_of(path), ".c") || span_ends_with(span_of(path), ".h");
}

// `mlx_linux/` is the library. `mlx_init.c` is the student's, and so is a folder `mlx/` with no Makefile.
static bool visit(void *context, const char *path, WalkEntry entry) {
    Lister *lister = context;
    const char *name = path_name(path);
    // These signs would mean something else in a header's line.
    if (*name == '.' || strpbrk(name, "\t\r\n\"*;\\") || has_any(name, FOREIGN, COUNT_OF(FOREIGN)))
        return false;
    for (int i = 0; i < COUNT_OF(LIBRARY_FOLDERS) && entry == WALK_FOLDER; i++)
        if (span_is(span_between(path, name), LIBRARY_FOLDERS[i])) return false;
    if (entry == WALK_FOLDER && has_build_file(lister->finder, lister->folder, path)) {
        // Under a folder that is no program, such as a home, each Makefile is somebody else's.
        if (!lister->is_built || strcasestr(name, "mlx")) return false;
        path_list_add(&lister->built_folders, arena_printf(lister->arena, "%s", path), lister->arena);
    }
    if (entry == WALK_FILE &&
        (is_source(name) || path_is_image(span_of(name)) || path_is_sound(span_of(name))))
        path_list_add(&lister->files, arena_printf(lister->arena, "%s", path), lister->arena);
    return true;
}

static int compare_bytes(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static int compare_naturally(const void *a, const void *b) {
    return natural_compare(*(const char *const *)a, *(const char *const *)b);
}

void path_list_sort(PathList *list, int (*compare)(const void *, const void *)) {
    if (list->count > 0)
        qsort((void *)list->items, (size_t)list->count, sizeof *list->items,
              compare ? compare : compare_naturally);
}

// The outermost folder above this file that has a Makefile of its own, as an index; or -1.
static int built_folder_of(const PathList *folders, const char *file) {
    Path prefix;
    const char *key = prefix.text;
    for (const char *slash = file; folders->count > 0 && (slash = strchr(slash, '/')); slash++) {
        snprintf(prefix.text, PATH_LIMIT, "%.*s", (int)(slash - file), file);
        const char **found = (const char **)bsearch((void *)&key, (void *)folders->items,
                                                    (size_t)folders->count, sizeof key, compare_bytes);
        if (found) return (int)(found - folders->items);
    }
    return -1;
}

// A folder with a Makefile of its own is a library, unless a name in it says otherwise.
Program program_list(Finder *finder, const char *folder, Arena *arena) {
    Lister lister = {finder, folder, has_build_file(finder, folder, ""), .arena = arena};
    Program program = {.folder = folder};
    arena->exhausted |= !finder_walk(finder, folder, visit, &lister);
    path_list_sort(&lister.built_folders, compare_bytes);
    path_list_sort(&lister.files, NULL);
    bool *is_own = ARENA_NEW(arena, bool, lister.built_folders.count + 1);
    if (!is_own) return program;
    for (int i = 0; i < lister.files.count; i++) {
        const char *file = lister.files.items[i];
        is_own[1 + built_folder_of(&lister.built_folders, file)] |=
            has_any(file, OWN, COUNT_OF(OWN)) || strncmp(file, "src", 3) == 0;
    }
    is_own[0] = true;
    for (int i = 0; i < lister.files.count; i++) {
        const char *file = lister.files.items[i];
        if (!is_own[1 + built_folder_of(&lister.built_folders, file)]) continue;
        if (!is_source(file))
            path_list_add(&program.assets, file, arena);
        else if (program.sources.count < SOURCE_COUNT_LIMIT)
            path_list_add(&program.sources, file, arena);
    }
    return program;
}

typedef struct {
    Finder *finder;
    const char *root;
    PathList folders;
    Arena *arena;
} Search;

static bool visit_map(void *context, const char *path, WalkEntry entry) {
    Search *search = context;
    Path folder;
    if (entry == WALK_FILE && span_ends_with(span_of(path), ".cub") &&
        path_resolve(&folder, search->root, path) && path_go_up(&folder))
        path_list_add(&search->folders,
                      program_folder(search->finder, search->root, folder.text, search->arena),
                      search->arena);
    return true;
}

Programs programs_find(Finder *finder, const char *root, Arena *arena) {
    Search search = {finder, root, .arena = arena};
    arena->exhausted |= !finder_walk(finder, root, visit_map, &search);
    path_list_sort(&search.folders, compare_bytes);
    Programs programs = {ARENA_NEW(arena, Program, search.folders.count + 1), 0};
    for (int i = 0; i < search.folders.count && programs.items; i++) {
        if (i > 0 && strcmp(search.folders.items[i], search.folders.items[i - 1]) == 0) continue;
        Program program = program_list(finder, search.folders.items[i], arena);
        if (program.sources.count > 0) programs.items[programs.count++] = program;
    }
    return programs;
}

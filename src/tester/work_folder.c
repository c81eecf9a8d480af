#include "tester/work_folder.h"

#include "image/xpm_write.h"
#include "tester/image_files.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FOLDER_NUMBER_LIMIT = 1000000 };

// Students' parsers split paths at blanks, and look for the ending at the first dot.
static bool is_plain_path(const char *path) {
    return !strpbrk(path, " \t\n.,") && strlen(path) < 64;
}

// Numbered, not random, since a parser may trip over the letters `NO` or `F` in a path.
bool work_folder_create(WorkFolder *folder, Arena *arena) {
    char chosen[PATH_MAX], path[PATH_MAX + 32];
    const char *wish = getenv("TMPDIR");
    const char *parent = wish && realpath(wish, chosen) && is_plain_path(chosen) ? chosen : "/tmp";
    for (int number = 1; number < FOLDER_NUMBER_LIMIT; number++) {
        snprintf(path, sizeof path, "%s/cubcast-test-%d", parent, number);
        if (mkdir(path, 0700) == 0) return (folder->path = arena_string(arena, path, strlen(path))) != NULL;
        if (errno != EEXIST) break;
    }
    return false;
}

const char *work_folder_path(const WorkFolder *folder, const char *name, Arena *arena) {
    char *path = arena_printf(arena, "%s/%s", folder->path, name);
    if (!path) return NULL;
    for (char *slash = path + strlen(folder->path); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, 0755) != 0 && errno != EEXIST) return NULL;
        *slash = '/';
    }
    return path;
}

const char *work_folder_write(const WorkFolder *folder, const char *name, Span bytes, Arena *arena) {
    const char *path = work_folder_path(folder, name, arena);
    FILE *file = path ? fopen(path, "we") : NULL;
    if (!file) return NULL;
    bool written = bytes.length == 0 || fwrite(bytes.at, (size_t)bytes.length, 1, file) == 1;
    return fclose(file) == 0 && written ? path : NULL;
}

const char *work_folder_write_image(const WorkFolder *folder, const char *name, const Image *image,
                                    Arena *arena) {
    const char *path = work_folder_path(folder, name, arena);
    FILE *file = path ? fopen(path, "we") : NULL;
    if (!file) return NULL;
    bool written = span_ends_with(span_of(name), ".png")     ? png_write(file, image)
                   : span_ends_with(span_of(name), ".xpm42") ? xpm42_write(file, image)
                                                             : xpm_write(file, image);
    return fclose(file) == 0 && written ? path : NULL;
}

#include "files/file_index.h"

#include "files/file.h"
#include "files/path.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static void append(FileIndex *list, const char *path) {
    if (path && list->count == list->capacity) {
        int capacity = 2 * list->capacity + 64;
        const char **grown = (const char **)realloc((void *)list->paths, (size_t)capacity * sizeof *grown);
        if (grown) list->paths = grown, list->capacity = capacity;
    }
    if (path && list->count < list->capacity)
        list->paths[list->count++] = path;
    else
        list->arena.exhausted = true;
}

static int compare_paths(const void *left, const void *right) {
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    int order = strcasecmp(path_name(a), path_name(b));
    return order ? order : strcmp(a, b);
}

static void sort(FileIndex *index) {
    if (index->count) qsort((void *)index->paths, (size_t)index->count, sizeof *index->paths, compare_paths);
}

// macOS keeps the metadata of `a.cub` in `._a.cub` on other systems' disks.
static bool is_passed_over(const char *name) {
    return !strncmp(name, "._", 2) || !strcmp(name, ".") || !strcmp(name, "..") || !strcmp(name, ".git") ||
           !strcmp(name, "__MACOSX");
}

// DT_DIR, DT_REG, or something else for what is of no use.
static int entry_type(const char *folder, const struct dirent *entry) {
    if (entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN) return entry->d_type;
    char path[PATH_LIMIT];
    struct stat status;
    if (snprintf(path, sizeof path, "%s%s", folder, entry->d_name) >= PATH_LIMIT) return DT_UNKNOWN;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) return DT_DIR;
    return file_obstacle(path) ? DT_UNKNOWN : DT_REG;
}

void file_index_walk(FileIndex *index, const char *folder, int entry_limit) {
    FileIndex folders = {0};
    append(&folders, "");
    for (int i = 0; i < folders.count && entry_limit > 0; i++) {
        char path[PATH_LIMIT];
        const char *prefix = folders.paths[i];
        DIR *stream =
            snprintf(path, sizeof path, "%s/%s", folder, prefix) < PATH_LIMIT ? opendir(path) : NULL;
        if (!stream) continue;
        for (const struct dirent *entry; entry_limit > 0 && (entry = readdir(stream));) {
            if (is_passed_over(entry->d_name)) continue;
            entry_limit--;
            int type = entry_type(path, entry);
            if (type == DT_DIR)
                append(&folders, arena_printf(&folders.arena, "%s%s/", prefix, entry->d_name));
            if (type == DT_REG) append(index, arena_printf(&index->arena, "%s%s", prefix, entry->d_name));
        }
        closedir(stream);
    }
    index->arena.exhausted |= folders.arena.exhausted;
    file_index_free(&folders);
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
            append(index, arena_string(&index->arena, clean.text + 1, strlen(clean.text + 1)));
        listing += length + (listing[length] == '\n');
    }
    sort(index);
}

const char *const *file_index_named(const FileIndex *index, const char *name, int *count) {
    int first = 0;
    for (int end = index->count; first < end;) {
        int middle = first + (end - first) / 2;
        if (strcasecmp(path_name(index->paths[middle]), name) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    *count = 0;
    while (first + *count < index->count && strcasecmp(path_name(index->paths[first + *count]), name) == 0)
        ++*count;
    return *count ? index->paths + first : NULL;
}

void file_index_free(FileIndex *index) {
    free((void *)index->paths);
    arena_free(&index->arena);
    *index = (FileIndex){0};
}

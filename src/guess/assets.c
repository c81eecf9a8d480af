#include "guess/assets.h"

#include "files/path.h"
#include "image/strip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Of the files that share a start, no more are looked at.
enum { SCAN_LIMIT = 2000 };

static int compare_paths(const void *left, const void *right) {
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    int order = strcasecmp(a, b);
    return order ? order : strcmp(a, b);
}

static int compare_names(const void *a, const void *b) {
    int order = strcasecmp(path_name(*(const char *const *)a), path_name(*(const char *const *)b));
    return order ? order : compare_paths(a, b);
}

static PathList sorted_copy(PathList paths, int (*compare)(const void *, const void *), Arena *arena) {
    PathList copy = {ARENA_NEW(arena, const char *, paths.count + 1), paths.count};
    if (!copy.items || paths.count == 0) return (PathList){0};
    memcpy((void *)copy.items, (void *)paths.items, sizeof *copy.items * (size_t)paths.count);
    path_list_sort(&copy, compare);
    return copy;
}

Assets assets_new(PathList paths, Arena *arena) {
    return (Assets){sorted_copy(paths, compare_paths, arena), sorted_copy(paths, compare_names, arena)};
}

static const char *whole(const char *path) {
    return path;
}

// The run of paths whose `part` has this start, by binary search.
static PathList starting_with(PathList sorted, const char *(*part)(const char *), Span start) {
    int low = 0, count = 0;
    for (int high = sorted.count; low < high;) {
        int middle = (low + high) / 2;
        if (strncasecmp(part(sorted.items[middle]), start.at, (size_t)start.length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    while (low + count < sorted.count && count < SCAN_LIMIT &&
           strncasecmp(part(sorted.items[low + count]), start.at, (size_t)start.length) == 0)
        count++;
    return count ? (PathList){sorted.items + low, count} : (PathList){0};
}

// Keeps the images of one ending, in natural order.
static PathList as_frames(PathList files, const char *ending) {
    bool has_ending = false;
    for (int i = 0; i < files.count && ending; i++)
        has_ending |= strcasecmp(path_ending(files.items[i]), ending) == 0;
    if (!has_ending && files.count > 0) ending = path_ending(files.items[files.count - 1]);
    int count = 0;
    for (int i = 0; i < files.count; i++)
        if (strcasecmp(path_ending(files.items[i]), ending) == 0 && path_is_image(span_of(ending)))
            files.items[count++] = files.items[i];
    files.count = count;
    path_list_sort(&files, NULL);
    if (files.count > FRAME_LIMIT) files.count = FRAME_LIMIT;
    return files;
}

PathList assets_numbered(const Assets *assets, Span start, const char *ending, Arena *arena) {
    PathList near = starting_with(assets->by_path, whole, start), files = {0};
    for (int i = 0; i < near.count; i++) {
        const char *rest = near.items[i] + start.length;
        if (is_digit(rest[*rest == '_' || *rest == '-']) && !strchr(rest, '/'))
            path_list_add(&files, near.items[i], arena);
    }
    return as_frames(files, ending);
}

// A folder is one animation only if all its pictures are numbered, and start alike.
static PathList in_folder(const Assets *assets, Span folder, Arena *arena) {
    PathList near = starting_with(assets->by_path, whole, folder), files = {0};
    for (int i = 0; i < near.count; i++) {
        const char *name = near.items[i] + folder.length,
                   *first = files.count ? files.items[0] + folder.length : name;
        if (strchr(name, '/')) continue;
        if (!strpbrk(name, "0123456789") || (is_digit(*first) ? !is_digit(*name) : *first != *name))
            return (PathList){0};
        path_list_add(&files, near.items[i], arena);
    }
    return as_frames(files, NULL);
}

// By its whole path, or else by a tail of it: the string may follow a folder's, or start in another folder.
static PathList find_file(const Assets *assets, const char *path) {
    PathList same = starting_with(assets->by_path, whole, (Span){path, (int)strlen(path) + 1});
    if (same.count > 0) return (PathList){same.items, 1};
    same =
        starting_with(assets->by_name, path_name, (Span){path_name(path), (int)strlen(path_name(path)) + 1});
    for (int i = 0; i < same.count; i++)
        if (span_ends_with(span_of(same.items[i]), path)) return (PathList){same.items + i, 1};
    return (PathList){0};
}

PathList assets_find(const Assets *assets, Span string, Arena *arena) {
    Path written, clean;
    snprintf(written.text, PATH_LIMIT - 1, "%.*s", SPAN_ARGS(string));
    if (!path_resolve(&clean, "", written.text) || !*clean.text) return (PathList){0};
    char *path = clean.text + 1;
    const char *format = strchr(path, '%'), *ending = path_ending(path);
    if (format) return assets_numbered(assets, span_between(path, format), ending, arena);
    if (path_is_image(span_of(path)) || path_is_sound(span_of(path))) {
        PathList file = find_file(assets, path);
        Span start = span_between(path, ending);
        while (start.length > 0 && strchr("xX0#?", span_end(start)[-1])) start.length--;
        return file.count > 0 || span_end(start) == ending ? file
                                                           : assets_numbered(assets, start, ending, arena);
    }
    Span start = span_of(path);
    PathList numbered = assets_numbered(assets, start, NULL, arena);
    path[start.length++] = '/';
    return numbered.count > 0 ? numbered : in_folder(assets, start, arena);
}

const char *assets_pattern(const Assets *assets, PathList files, Arena *arena) {
    if (files.count < 2) return NULL;
    const char *first = files.items[0];
    Span start = span_of(first);
    for (int i = 1; i < files.count; i++)
        while (strncmp(first, files.items[i], (size_t)start.length) != 0) start.length--;
    while (start.length > 0 && is_digit(span_end(start)[-1])) start.length--;
    const char *pattern = arena_printf(arena, "%.*s*%s", SPAN_ARGS(start), path_ending(first));
    PathList near = starting_with(assets->by_path, whole, start);
    int matches = 0;
    for (int i = 0; pattern && i < near.count; i++) matches += pattern_matches(pattern, near.items[i]);
    return matches == files.count ? pattern : NULL;
}

#include "files/path.h"

#include <string.h>

bool path_resolve(Path *result, const char *folder, const char *path) {
    size_t length = *path == '/' ? 0 : strlen(folder);
    if (length >= PATH_LIMIT) return false;
    memmove(result->text, folder, length);
    while (*path) {
        size_t part = strcspn(path, "/");
        if (part == 2 && memcmp(path, "..", 2) == 0) {
            while (length > 0 && result->text[--length] != '/') continue;
        } else if (part > 1 || (part == 1 && *path != '.')) {
            if (length + 1 + part >= PATH_LIMIT) return false;
            result->text[length++] = '/';
            memcpy(result->text + length, path, part);
            length += part;
        }
        path += part + (path[part] == '/');
    }
    result->text[length] = '\0';
    return true;
}

bool path_go_up(Path *path) {
    char *slash = strrchr(path->text, '/');
    if (slash) *slash = '\0';
    return slash;
}

const char *path_within(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (strncmp(folder, path, length) != 0 || (path[length] && path[length] != '/')) return NULL;
    return path + length + (path[length] == '/');
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot > name ? dot : name + strlen(name);
}

static bool ends_with_any(Span name, const char *const *endings) {
    for (; *endings; endings++)
        if (span_ends_with(name, *endings)) return true;
    return false;
}

bool path_is_image(Span name) {
    return ends_with_any(name, IMAGE_ENDINGS);
}

bool path_is_sound(Span name) {
    return ends_with_any(name, SOUND_ENDINGS);
}

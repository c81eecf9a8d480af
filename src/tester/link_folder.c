#include "tester/link_folder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#define TEXTURE_FOLDER "test_textures"

const char *const LINKED_MAP_FOLDERS[LINKED_MAP_FOLDER_COUNT] = {"maps", "Maps"};

// A name that is taken stays as it is.
static bool add_link(const char *target, const char *path) {
    return target && path && (symlink(target, path) == 0 || errno == EEXIST);
}

static bool add_to_link_folder(const WorkFolder *work, const char *name, const char *target, Arena *arena) {
    const char *link = arena_printf(arena, "links/%s", name);
    return link && add_link(target, work_folder_path(work, link, arena));
}

const char *link_folder_create(const WorkFolder *work, const char *assets, Arena *arena) {
    bool linked = add_to_link_folder(work, TEXTURE_FOLDER, "../textures", arena);
    for (int i = 0; linked && i < LINKED_MAP_FOLDER_COUNT; i++)
        linked = add_to_link_folder(work, LINKED_MAP_FOLDERS[i], "../maps", arena);
    DIR *folder = opendir(assets);
    for (const struct dirent *entry; linked && folder && (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            linked = add_to_link_folder(work, entry->d_name,
                                        arena_printf(arena, "%s/%s", assets, entry->d_name), arena);
    if (folder) closedir(folder);
    return linked ? work_folder_path(work, "links", arena) : NULL;
}

const char *link_folder_texture_path(const char *path, Arena *arena) {
    return arena_printf(arena, TEXTURE_FOLDER "%s", strrchr(path, '/'));
}

// What follows the name's first dot is left alone, since cases are about that.
const char *link_folder_map_path(const WorkFolder *work, const char *map_folder, const char *path,
                                 Arena *arena) {
    char *plain = arena_string(arena, path, strlen(path));
    if (!plain) return NULL;
    for (char *at = strrchr(plain, '/'); *at && *at != '.'; at++)
        *at = (char)(*at == '-' ? '_' : tolower((unsigned char)*at));
    if (strcmp(plain, path) != 0 && !add_link(path, plain)) return NULL;
    return arena_printf(arena, "%s%s", map_folder, strchr(plain + strlen(work->path) + 1, '/'));
}

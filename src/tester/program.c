#include "tester/program.h"

#include <string.h>

// The paths are absolute and free of links.
static const char *path_from(const char *folder, const char *path, Arena *arena) {
    const char *climb = "";
    for (const char *slash = folder; climb && folder[1] && (slash = strchr(slash, '/')); slash++)
        climb = arena_printf(arena, "%s../", climb);
    return climb ? arena_printf(arena, "%s%s", climb, path + 1) : NULL;
}

const char *program_spell_path(const Program *program, const char *path, PathStyle style, Arena *arena) {
    if (!path || style == PATHS_ABSOLUTE) return path;
    const char *relative = path_from(program->folder, path, arena);
    return relative && style == PATHS_DOTTED ? arena_printf(arena, "./%s", relative) : relative;
}

const char *program_write_texture(const Program *program, const char *name, const Image *image,
                                  Arena *arena) {
    const char *file = arena_printf(arena, "textures/%s%s", name, program->texture_ending);
    const char *path = file ? work_folder_write_image(&program->work, file, image, arena) : NULL;
    return program_spell_path(program, path, program->path_style, arena);
}

int program_start(const Program *program, const char *map, Child *child) {
    const char *arguments[] = {program->path, map, NULL};
    return child_start(child, &(ChildCommand){.arguments = arguments, .folder = program->folder});
}

#include "tester/program.h"

#include "tester/link_folder.h"
#include "tester/x11/display.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

// The paths are absolute and free of links.
static const char *path_from(const char *folder, const char *path, Arena *arena) {
    const char *climb = "";
    for (const char *slash = folder; climb && folder[1] && (slash = strchr(slash, '/')); slash++)
        climb = arena_printf(arena, "%s../", climb);
    return climb ? arena_printf(arena, "%s%s", climb, path + 1) : NULL;
}

const char *program_spell_path(const Program *program, const char *path, PathStyle style, Arena *arena) {
    if (!path || style == PATHS_ABSOLUTE) return path;
    const char *relative =
        program->map_folder ? link_folder_texture_path(path, arena) : path_from(program->folder, path, arena);
    return relative && style == PATHS_DOTTED ? arena_printf(arena, "./%s", relative) : relative;
}

const char *program_spell_map(const Program *program, const char *path, Arena *arena) {
    return path && program->map_folder
               ? link_folder_map_path(&program->work, program->map_folder, path, arena)
               : path;
}

const char *program_write_texture(const Program *program, const char *name, const Image *image,
                                  Arena *arena) {
    const char *file = arena_printf(arena, "textures/%s%s", name, program->texture_ending);
    const char *path = file ? work_folder_write_image(&program->work, file, image, arena) : NULL;
    return program_spell_path(program, path, program->path_style, arena);
}

int program_start_command(const Program *program, const char *const *arguments, Child *child) {
    const char *const *environment = program->display ? display_environment(program->display) : NULL;
    return child_start(child, &(ChildCommand){arguments, environment, program->folder});
}

const char *shell_word(const char *word, Arena *arena) {
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    if (*word && !word[strspn(word, PLAIN)]) return word;
    const char *quoted = "";
    for (const char *quote; quoted && (quote = strchr(word, '\'')); word = quote + 1)
        quoted = arena_printf(arena, "%s%.*s'\\''", quoted, (int)(quote - word), word);
    quoted = quoted ? arena_printf(arena, "'%s%s'", quoted, word) : NULL;
    return quoted ? quoted : "";
}

// A path from `folder`, if it lies below that.
static const char *shortened(const char *path, const char *folder, Arena *arena) {
    size_t length = strlen(folder);
    bool is_below = strncmp(path, folder, length) == 0 && path[length] == '/';
    const char *relative = is_below ? arena_printf(arena, ".%s", path + length) : NULL;
    return relative ? relative : path;
}

const char *program_shell_command(const Program *program, const char *const *arguments, Arena *arena) {
    const char *line = "";
    for (; line && *arguments; arguments++) {
        const char *word =
            *arguments == program->path ? shortened(*arguments, program->folder, arena) : *arguments;
        line = arena_printf(arena, "%s%s%s", line, *line ? " " : "", shell_word(word, arena));
    }
    char here[PATH_MAX];
    if (!line || (getcwd(here, sizeof here) && strcmp(here, program->folder) == 0)) return line;
    return arena_printf(arena, "(cd %s && %s)", shell_word(program->folder, arena), line);
}

const char *program_map_command(const Program *program, const char *map, Arena *arena) {
    const char *arguments[] = {program->path, program_spell_map(program, map, arena), NULL};
    return program_shell_command(program, arguments, arena);
}

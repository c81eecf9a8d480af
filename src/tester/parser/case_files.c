#include "tester/parser/case_files.h"

#include "files/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A name with a dot has its own ending, and a dot at its end stands for none.
static const char *texture_file(const Program *program, Span name, Arena *arena) {
    const char *ending = span_find(name, ".") ? "" : program->texture_ending;
    if (span_ends_with(name, ".")) name.length--;
    return arena_printf(arena, "%s/textures/%.*s%s", program->work.path, SPAN_ARGS(name), ending);
}

static const char *spell_texture(const Program *program, Span name, Arena *arena) {
    PathStyle style = *name.at == '/'   ? PATHS_ABSOLUTE
                      : *name.at == '.' ? PATHS_DOTTED
                      : *name.at == '~' ? PATHS_BARE
                                        : program->path_style;
    name = span_skip(name, (int)strspn(name.at, "./~"));
    return program_spell_path(program, texture_file(program, name, arena), style, arena);
}

Span case_files_expand(const Program *program, const char *text, Arena *arena) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    if (!out) return (Span){0};
    for (const char *open; (open = strchr(text, '{'));) {
        Span name = span_between(open + 1, strchr(open, '}'));
        const char *path = name.length ? spell_texture(program, name, arena) : NULL;
        fwrite(text, 1, (size_t)(open - text), out);
        path ? fputs(path, out) : fputc('\0', out);
        text = span_end(name) + 1;
    }
    fputs(text, out);
    bool whole = fclose(out) == 0 && !arena->exhausted;
    Span expanded = {whole ? arena_string(arena, bytes, size) : NULL, (int)size};
    free(bytes);
    return expanded;
}

bool case_files_write_textures(const Program *program, Arena *arena) {
    static const Color COLORS[] = {RGB(200, 70, 60), RGB(70, 170, 90), RGB(220, 180, 60), RGB(140, 90, 200)};
    int side = program->texture_side;
    Image image = {.width = side, .height = side, .pixels = ARENA_NEW(arena, Color, side * side)};
    if (!image.pixels) return false;
    for (int key = 0; key < TEXTURE_KEY_COUNT; key++) {
        for (int i = 0; i < side * side; i++)
            image.pixels[i] = i % side < side / 16 || i / side < side / 16 ? RGB(40, 40, 40) : COLORS[key];
        if (!program_write_texture(program, MAP_KEYS[key].word, &image, arena)) return false;
    }
    return true;
}

static const char *write_texture(const Program *program, const char *name, Span bytes, Arena *arena) {
    const char *path = texture_file(program, span_of(name), arena);
    return path ? work_folder_write(&program->work, path + strlen(program->work.path) + 1, bytes, arena)
                : NULL;
}

bool case_files_write_odd_textures(const Program *program, Arena *arena) {
    static const char TGA[] = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\30\0\20\40\60";
    const char *north = texture_file(program, span_of("north"), arena);
    const char *folder = texture_file(program, span_of("folder"), arena);
    const char *dangling = texture_file(program, span_of("dangling"), arena);
    const char *alias = texture_file(program, span_of("link"), arena);
    Diagnostics diagnostics = {0};
    Span good;
    bool ready =
        !arena->exhausted && file_read(north, IMAGE_FILE_LIMIT, "an image", arena, &good, &diagnostics);
    diagnostics_free(&diagnostics);
    if (!ready) return false;
    const char *forbidden = write_texture(program, "forbidden", good, arena);
    return forbidden && chmod(forbidden, 0) == 0 && mkdir(folder, 0755) == 0 &&
           symlink("nowhere", dangling) == 0 && symlink(north, alias) == 0 &&
           write_texture(program, "renamed.xpm.txt", good, arena) &&
           write_texture(program, "empty", span_of(""), arena) &&
           write_texture(program, "garbled", span_of("This is no picture.\n"), arena) &&
           write_texture(program, "cut", (Span){good.at, good.length / 2}, arena) &&
           write_texture(program, "disguised", (Span){TGA, sizeof TGA - 1}, arena) &&
           write_texture(program, "renamed.jpg", good, arena) &&
           write_texture(program, "renamed.", good, arena) &&
           write_texture(program, "wall_01", good, arena) &&
           write_texture(program, "with space", good, arena);
}

static bool write_beside(const Program *program, const char *name, const char *other, Span bytes,
                         Arena *arena) {
    const char *path = arena_printf(arena, "%.*s/%s", (int)(strrchr(name, '/') - name), name, other);
    return path && work_folder_write(&program->work, path, bytes, arena);
}

static bool set_up(const Program *program, Setup setup, const char *name, const CaseFiles *files,
                   Arena *arena) {
    switch (setup) {
    case SETUP_ABSENT: return true;
    case SETUP_FOLDER: return mkdir(files->file, 0755) == 0;
    case SETUP_DANGLING_LINK: return symlink("nowhere", files->file) == 0;
    case SETUP_LINK_LOOP: return symlink(files->file, files->file) == 0;
    case SETUP_LINK:
        return write_beside(program, name, "linked.cub", files->text, arena) &&
               symlink("linked.cub", files->file) == 0;
    default: break;
    }
    if (!work_folder_write(&program->work, name, files->text, arena)) return false;
    if (setup == SETUP_BESIDE_GAME_FILE)
        return write_beside(program, name, "game.cubcast", span_of(FLOOR_LINE), arena);
    return setup != SETUP_FORBIDDEN || chmod(files->file, 0) == 0;
}

static bool reads_forbidden(const Program *program, const Case *test, const CaseFiles *files, Arena *arena) {
    const char *path = test->setup == SETUP_FORBIDDEN ? files->file : NULL;
    if (test->text && strstr(test->text, "{forbidden}"))
        path = texture_file(program, span_of("forbidden"), arena);
    return path && access(path, R_OK) == 0;
}

bool case_files_write(const Program *program, const Case *test, CaseFiles *files, Arena *arena) {
    *files = (CaseFiles){.command = {program->path, test->setup == SETUP_EMPTY_ARGUMENT ? "" : NULL}};
    if (test->setup == SETUP_NO_ARGUMENT || test->setup == SETUP_EMPTY_ARGUMENT) return true;
    const char *name = test->file ? arena_printf(arena, "maps/%s", test->file)
                                  : arena_printf(arena, "maps/%s.cub", test->name);
    files->text = case_files_expand(program, test->text ? test->text : "", arena);
    files->file = name && files->text.at ? work_folder_path(&program->work, name, arena) : NULL;
    if (!files->file || !set_up(program, test->setup, name, files, arena)) return false;
    files->command[1] = program_spell_map(program, files->file, arena);
    if (test->setup == SETUP_SECOND_ARGUMENT) files->command[2] = files->command[1];
    files->is_impossible = reads_forbidden(program, test, files, arena);
    return files->command[1] != NULL;
}

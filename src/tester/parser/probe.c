#include "tester/parser/probe.h"

#include "base/numbers.h"
#include "files/file.h"
#include "tester/link_folder.h"
#include "tester/parser/case_files.h"
#include "tester/picture/calibration.h"

#include <dirent.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { FOLDER_LIMIT = 3, ENDING_COUNT = 3, PATH_STYLE_COUNT = 3, PROGRAM_SIZE_LIMIT = 64 << 20 };
static const double STAY_SECONDS = 0.8, LATE_LIMIT_SECONDS = 2, SEARCH_SECONDS = 20, LEAST_PATIENCE = 3;

typedef struct {
    Program *program;
    Probe *probe;
    Arena *arena;
    const char *folders[FOLDER_LIMIT];
    int folder_count;
    const char *link_folder;
    const char *const *endings;
    Program fallback; // as it was for the probe's trial
    double seconds;   // that the trials took
    bool failed;      // to write a file
} Search;

static void add_folder(Search *search, const char *path, size_t length) {
    const char *folder = arena_string(search->arena, path, length ? length : 1);
    for (int i = 0; folder && i < search->folder_count; i++)
        if (strcmp(search->folders[i], folder) == 0) return;
    if (folder) search->folders[search->folder_count++] = folder;
}

// Its assets lie beside it, or where the user stands, or above its build/ or bin/.
static void list_folders(Search *search) {
    const char *path = search->program->path;
    size_t length = (size_t)(strrchr(path, '/') - path);
    add_folder(search, path, length);
    char here[PATH_MAX];
    if (getcwd(here, sizeof here)) add_folder(search, here, strlen(here));
    while (length > 0 && path[--length] != '/') continue;
    add_folder(search, path, length);
}

// MLX42 is linked statically, and calls GLFW.
static const char *const *likely_endings(const char *path) {
    static const char *const MINILIBX[] = {".xpm", ".png", ".xpm42"}, *const MLX42[] = {".png", ".xpm42",
                                                                                        ".xpm"};
    static const char MARK[] = "glfwInit";
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Span bytes;
    bool is_mlx42 = file_read(path, PROGRAM_SIZE_LIMIT, "a program", &arena, &bytes, &diagnostics) &&
                    memmem(bytes.at, (size_t)bytes.length, MARK, sizeof MARK - 1);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return is_mlx42 ? MLX42 : MINILIBX;
}

static const char *try_map(Search *search, const char *name, const char *text, double stay, Trial *trial) {
    const Program *program = search->program;
    Span bytes = case_files_expand(program, text, search->arena);
    const char *map = bytes.at ? work_folder_write(&program->work, name, bytes, search->arena) : NULL;
    const char *argument = program_spell_map(program, map, search->arena);
    search->failed |= !argument;
    if (!argument) return NULL;
    trial_run(trial, program, (const char *[]){program->path, argument, NULL}, stay);
    return map;
}

// A crash, a window or a quiet end all come after the parser.
static int progress_of(const Trial *trial) {
    if (trial->outcome == OUTCOME_CRASH) return 2;
    return trial->window || (trial->child.code == 0 && !trial->child.said_error);
}

// True when the search is over. Of the trials that fail it keeps the first that got furthest.
static bool try_plain_map(Search *search, const char *text) {
    Trial trial;
    Probe *probe = search->probe;
    const char *map = try_map(search, "maps/probe.cub", text, STAY_SECONDS, &trial);
    if (!map) return true;
    search->seconds += trial.seconds;
    bool is_plain = strcmp(text, PLAIN_MAP) == 0;
    bool got_further = is_plain && progress_of(&trial) > progress_of(&probe->trial);
    if (trial.outcome == OUTCOME_ACCEPTED && !is_plain) {
        probe->is_old_subject = true;
    } else if (trial.outcome == OUTCOME_ACCEPTED || !probe->map || got_further) {
        probe->trial = trial;
        probe->map = map;
        search->fallback = *search->program;
    }
    return trial.outcome == OUTCOME_ACCEPTED || trial.outcome == OUTCOME_HANG ||
           trial.outcome == OUTCOME_NOT_STARTED || search->seconds > SEARCH_SECONDS;
}

static bool try_folder(Search *search, const char *folder, const char *map_folder, const char *text) {
    Program *program = search->program;
    program->folder = folder;
    program->map_folder = map_folder;
    for (int style = PATHS_ABSOLUTE; style < PATH_STYLE_COUNT; style++) {
        program->path_style = (PathStyle)style;
        if (search->failed || try_plain_map(search, text)) return true;
    }
    return false;
}

static bool try_link_folder(Search *search, const char *text) {
    if (!search->link_folder)
        search->link_folder = link_folder_create(&search->program->work, search->folders[0], search->arena);
    search->failed |= !search->link_folder;
    for (int i = 0; i < LINKED_MAP_FOLDER_COUNT; i++)
        if (try_folder(search, search->link_folder, LINKED_MAP_FOLDERS[i], text)) return true;
    return false;
}

static bool try_size(Search *search, int side, const char *text) {
    Program *program = search->program;
    program->texture_side = side;
    for (int ending = 0; ending < ENDING_COUNT; ending++) {
        program->texture_ending = search->endings[ending];
        search->failed |= !case_files_write_textures(program, search->arena);
        for (int i = 0; i < search->folder_count; i++)
            if (try_folder(search, search->folders[i], NULL, text)) return true;
        if (try_link_folder(search, text)) return true;
    }
    return false;
}

static void search_ways(Search *search) {
    static const int OTHER_SIDES[] = {128, 32, 256, 512};
    if (try_size(search, 64, PLAIN_MAP) || try_size(search, 64, "R 640 480\nS {north}\n" PLAIN_MAP)) return;
    for (int i = 0; i < COUNT_OF(OTHER_SIDES) && !try_size(search, OTHER_SIDES[i], PLAIN_MAP); i++) continue;
}

// Many a program opens its window, loads its own art, and only then finds that a texture is broken.
static void measure_lateness(Search *search) {
    Trial trial;
    Program *program = search->program;
    const char *text = NORTH_LINE SOUTH_LINE WEST_LINE "EA {garbled}\n\n" COLOR_LINES "\n" PLAIN_GRID;
    if (!try_map(search, "maps/probe-late.cub", text, LATE_LIMIT_SECONDS, &trial)) return;
    if (trial.outcome == OUTCOME_ACCEPTED || trial.outcome == OUTCOME_HANG) return;
    if (program->acceptance == ACCEPTS_BY_STAYING) program->late_seconds = trial.seconds;
    if (trial.window) program->late_seconds = trial.seconds - trial.window_seconds;
}

// When a file in the folder was last made, written or removed.
static double last_change(const char *path) {
    double last = 0;
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        struct stat file;
        if (fstatat(dirfd(folder), entry->d_name, &file, 0) != 0) continue;
        if (S_ISREG(file.st_mode) || strcmp(entry->d_name, ".") == 0)
            last = fmax(last, (double)file.st_mtim.tv_sec + (double)file.st_mtim.tv_nsec * 1e-9);
    }
    if (folder) closedir(folder);
    return last;
}

bool probe_program(Program *program, Probe *probe, Arena *arena) {
    Search search = {program, probe, arena, .endings = likely_endings(program->path)};
    *probe = (Probe){0};
    list_folders(&search);
    program->acceptance = program->display ? ACCEPTS_WITH_WINDOW : ACCEPTS_BY_STAYING;
    program->patience = 3 * LEAST_PATIENCE;
    program->start_seconds = 0.5;
    search_ways(&search);
    if (search.failed || !probe->map) return false;

    *program = search.fallback;
    if (probe->trial.window) program->start_seconds = probe->trial.window_seconds;
    program->patience = fmax(LEAST_PATIENCE, 8 * program->start_seconds);
    if (probe->trial.outcome != OUTCOME_ACCEPTED) program->acceptance = ACCEPTS_NOTHING;
    double untouched = last_change(program->folder);
    if (program->acceptance == ACCEPTS_WITH_WINDOW) calibrate_textures(program);
    Span plain = case_files_expand(program, PLAIN_MAP, arena);
    if (!plain.at || !work_folder_write(&program->work, "maps/probe.cub", plain, arena) ||
        !case_files_write_textures(program, arena) || !case_files_write_odd_textures(program, arena))
        return false;
    if (program->acceptance != ACCEPTS_NOTHING) measure_lateness(&search);
    program->writes_files = last_change(program->folder) > untouched;
    return !search.failed;
}

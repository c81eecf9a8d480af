// Loading maps as every command does.
#include "cli/commands.h"
#include "guess/guess.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int cli_out_of_memory(void) {
    fputs("Error\ncubcast: out of memory\n", stderr);
    return EXIT_REFUSED;
}

int cli_refuse_file(const char *file, const char *format, ...) {
    fputs("Error\n", stderr);
    print_plain(file, stderr);
    fputs(": error: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vprint_plain(format, arguments, stderr);
    va_end(arguments);
    fputc('\n', stderr);
    return EXIT_REFUSED;
}

bool cli_is_terminal(FILE *stream) {
    // Under node, isatty() says yes to any standard stream.
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && S_ISCHR(status.st_mode) && isatty(fileno(stream));
}

bool cli_wants_color(FILE *stream) {
    const char *no_color = getenv("NO_COLOR");
    return cli_is_terminal(stream) && !(no_color && *no_color);
}

const char *cli_find_map(const char *name, char built_in[PATH_MAX]) {
    struct stat status;
    if (strchr(name, '/') || lstat(name, &status) == 0) return name;
    snprintf(built_in, PATH_MAX, "%s/maps/%s", cli_data_folder(), name);
    return stat(built_in, &status) == 0 && S_ISREG(status.st_mode) ? built_in : name;
}

// A build with no window is copied about on its own. It then misses no art, and takes no neighbour's for it.
static const char *art_folder(void) {
#ifdef CUBCAST_HEADLESS
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s/textures/common/wanderer.xpm", cli_data_folder());
    if (access(path, F_OK) != 0) return NULL;
#endif
    return cli_data_folder();
}

bool cli_loader_open(LoadOptions *options) {
    *options = (LoadOptions){
        .finder = finder_new(NULL, art_folder()), .images = image_cache_new(), .guesser = guesser_new()};
    if (options->finder && options->images && options->guesser) return true;
    cli_loader_close(options);
    cli_out_of_memory();
    return false;
}

void cli_loader_close(LoadOptions *options) {
    finder_free(options->finder);
    guesser_free(options->guesser);
    image_cache_free(options->images);
    *options = (LoadOptions){0};
}

void cli_print_game_diagnostics(const LoadedMap *loaded) {
    diagnostics_print(&loaded->game_diagnostics, loaded->game_file,
                      (PrintStyle){.color = cli_wants_color(stderr)}, stderr);
}

LoadedMap *cli_load_map(const char *path, const LoadOptions *options) {
    LoadedMap *loaded = guess_and_load(path, options);
    if (!loaded) {
        cli_out_of_memory();
        return NULL;
    }
    diagnostics_print(&loaded->diagnostics, path, (PrintStyle){.color = cli_wants_color(stderr)}, stderr);
    cli_print_game_diagnostics(loaded);
    if (loaded->playable) return loaded;
    map_unload(loaded);
    return NULL;
}

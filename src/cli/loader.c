// Loading maps as every command does.
#include "cli/commands.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int cli_out_of_memory(void) {
    fputs("Error\ncubcast: out of memory\n", stderr);
    return EXIT_REFUSED;
}

bool cli_wants_color(FILE *stream) {
    const char *no_color = getenv("NO_COLOR");
    // Under node, isatty() says yes to any standard stream.
    struct stat status;
    bool is_device = fstat(fileno(stream), &status) == 0 && S_ISCHR(status.st_mode);
    return is_device && isatty(fileno(stream)) && !(no_color && *no_color);
}

bool cli_loader_open(LoadOptions *options) {
    *options = (LoadOptions){.finder = finder_new(NULL, cli_data_folder()), .images = image_cache_new()};
    if (options->finder && options->images) return true;
    cli_loader_close(options);
    cli_out_of_memory();
    return false;
}

void cli_loader_close(LoadOptions *options) {
    finder_free(options->finder);
    image_cache_free(options->images);
    *options = (LoadOptions){0};
}

LoadedMap *cli_load_map(const char *path, const LoadOptions *options) {
    LoadedMap *loaded = map_load(path, options);
    if (!loaded) {
        cli_out_of_memory();
        return NULL;
    }
    diagnostics_print(&loaded->diagnostics, path, (PrintStyle){.color = cli_wants_color(stderr)}, stderr);
    if (loaded->playable) return loaded;
    map_unload(loaded);
    return NULL;
}

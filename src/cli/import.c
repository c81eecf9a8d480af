// cubcast import: prints the game.cubcast of a project, with what was guessed of it.
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/map_search.h"
#include "files/file.h"
#include "guess/game_file.h"
#include "guess/guess.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: cubcast import FOLDER|MAP\n"
    "Works out what a cub3D project's symbols, sky, weapon, intro and music are, and prints\n"
    "that as a game.cubcast, after the lines of the one that the folder has.\n"
    "Given a map, it prints the lines that make that map play the same without its project.\n";

static int import_maps(const char *folder, SearchResults found, Arena *arena) {
    const char **names = ARENA_NEW(arena, const char *, found.count + 1);
    int count = 0;
    for (int i = 0; names && i < found.count; i++)
        if (!found.items[i].error) names[count++] = found.items[i].path + strlen("./");
    if (arena->exhausted) return cli_out_of_memory();
    if (count == 0) return cli_refuse_file(folder, "this is a folder with no `.cub` file in it");
    LoadOptions options;
    if (!cli_loader_open(&options)) return EXIT_REFUSED;
    options.names_only = true;
    bool whole = game_file_import(names, count, &options, stdout);
    cli_loader_close(&options);
    return whole ? EXIT_FINE : cli_out_of_memory();
}

static int import_map(const char *path) {
    LoadOptions options;
    if (!cli_loader_open(&options)) return EXIT_REFUSED;
    LoadedMap *loaded = guess_and_load(path, &options);
    int status = loaded ? EXIT_FINE : cli_out_of_memory();
    if (loaded) game_file_write(loaded, stdout);
    map_unload(loaded);
    cli_loader_close(&options);
    return status;
}

int import_main(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"help", no_argument, NULL, 'h'}, {0}};
    int option = argument_next_option(argc, argv, ":h", OPTIONS);
    if (option != -1) return option == 'h' ? argument_help(USAGE) : argument_refuse(USAGE, NULL);
    if (argc - optind != 1) return argument_refuse(USAGE, "name the one folder to import");
    if (span_ends_with(span_of(argv[optind]), ".cub") && !file_problem(argv[optind]))
        return import_map(argv[optind]);
    // The current directory is the project's root.
    const char *folder = argv[optind];
    if (chdir(folder) != 0)
        return cli_refuse_file(folder, "this cannot be opened as a folder: %s", strerror(errno));
    Arena arena = {0};
    int status = import_maps(folder, map_search(".", &arena), &arena);
    arena_free(&arena);
    return status;
}

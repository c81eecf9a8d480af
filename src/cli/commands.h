// The commands. Each takes the arguments from its own name on, as main() would, and returns the exit status.
#pragma once

#include "map/load.h"

#include <limits.h>

enum { EXIT_FINE = 0, EXIT_REFUSED = 1, EXIT_USAGE = 2 };

int play_main(int argc, char **argv);
int check_main(int argc, char **argv);
int test_main(int argc, char **argv);
int import_main(int argc, char **argv);
int convert_main(int argc, char **argv);
int shot_main(int argc, char **argv);
int replay_main(int argc, char **argv);
int generate_main(int argc, char **argv);
int bench_main(int argc, char **argv);

// This program, as the user typed it.
const char *cli_own_name(void);
// The folder that holds the built-in maps/ and textures/.
const char *cli_data_folder(void);

// These report on standard error, and return EXIT_REFUSED.
int cli_out_of_memory(void);
__attribute__((format(printf, 2, 3))) int cli_refuse_file(const char *file, const char *format, ...);

// The path of the map that an argument names: `name` itself or, for a bare name that is no file here but a
// built-in map, `built_in`, which it fills in.
const char *cli_find_map(const char *name, char built_in[PATH_MAX]);

// Options that find files by the command line's rules. False, after saying so, when memory runs out.
bool cli_loader_open(LoadOptions *options);
// After the last map is unloaded.
void cli_loader_close(LoadOptions *options);
// What is wrong with the map's game.cubcast, on standard error.
void cli_print_game_diagnostics(const LoadedMap *loaded);
// Loads a map and prints its warnings and errors on standard error. NULL if it cannot be played.
LoadedMap *cli_load_map(const char *path, const LoadOptions *options);

bool cli_is_terminal(FILE *stream);
// Whether to colour what goes to this stream: only on a terminal, and never under NO_COLOR.
bool cli_wants_color(FILE *stream);

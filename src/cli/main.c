// Picks the command. With none, the arguments are a game to play.

#include "base/numbers.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "platform/desktop/folders.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *arguments, *purpose;
} CommandEntry;

static const CommandEntry COMMANDS[] = {
    {.name = "check",
     .run = check_main,
     .arguments = "[--strict] [--json] FILE...",
     .purpose = "say what is wrong with maps, images or folders of them"},
#ifndef __EMSCRIPTEN__
    {.name = "test",
     .run = test_main,
     .arguments = "[--json] [--leaks] [--random N] [--only NAME] PROGRAM",
     .purpose = "try your own cub3D on hundreds of maps, and judge its picture and keys"},
#endif
    {.name = "convert",
     .run = convert_main,
     .arguments = "IMAGE... -o OUT [--size N|WxH] [--square] [--colors N] [--force]",
     .purpose = "make images into XPMs that MiniLibX loads at once"},
    {.name = "import",
     .run = import_main,
     .arguments = "FOLDER",
     .purpose = "work out a cub3D project's own game, and print it as a game.cubcast"},
    {.name = "shot",
     .run = shot_main,
     .arguments = "MAP -o OUT.png [--size WxH] [--at X,Y,DEGREES] [--fov DEGREES] [--classic]",
     .purpose = "draw one view of a map"},
    {.name = "replay",
     .run = replay_main,
     .arguments = "[--json] [--map MAP] FILE...",
     .purpose = "run recordings without a window"},
    {.name = "generate",
     .run = generate_main,
     .arguments = "--seed N [--size WxH] [--theme campus|medina|maze|tide] | --day DATE",
     .purpose = "write a random map to standard output"},
    {.name = "bench",
     .run = bench_main,
     .arguments = "[--json] [--size WxH] [MAP...]",
     .purpose = "time the renderer against the textbook one"},
};

static const char *own_name;
static char data_folder[PATH_MAX] = ".";

const char *cli_own_name(void) {
    return own_name;
}

const char *cli_data_folder(void) {
    return data_folder;
}

#ifdef CUBCAST_HEADLESS
// Node starts a script with its whole path. A shell gives only the name of a program that it found on PATH.
static char *program_folder(const char *program) {
    char path[PATH_MAX];
    if (!realpath(strchr(program, '/') ? program : "/proc/self/exe", path)) return NULL;
    return strndup(path, (size_t)(strrchr(path, '/') - path));
}

int play_main(int argc, char **argv) {
    return argument_refuse(
        "For the game, run `make run` (in a browser) or `make native` (in a window) in cubcast's sources.\n"
        "--help lists the commands that this build has.\n",
        "%s%s; this build has no window to play in.", argc > 1 ? argv[1] : "a command",
        argc > 1 ? " is not a command" : " is needed");
}
#else
static char *program_folder(const char *program) {
    (void)program;
    return folder_of_program();
}
#endif

// An installed program has its data in ../share/cubcast; one in build/ has the checkout above it.
static void find_data_folder(const char *program) {
    char *folder = program_folder(program);
    if (!folder) return;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/../share/cubcast", folder);
    if (access(path, F_OK) != 0) snprintf(path, sizeof path, "%s/..", folder);
    if (!realpath(path, data_folder)) snprintf(data_folder, sizeof data_folder, "%s", path);
    free(folder);
}

static void print_help(void) {
#ifdef CUBCAST_HEADLESS
    puts("cubcast checks and draws .cub maps. This build has no window to play in.\n");
#else
    puts("cubcast plays, checks and draws .cub maps.\n\n"
         "  cubcast [OPTION...] [MAP|FOLDER]\n"
         "      play in a window; with no map, the campaign (cubcast play --help lists the options)");
#endif
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        printf("  cubcast %s %s\n      %s\n", COMMANDS[i].name, COMMANDS[i].arguments, COMMANDS[i].purpose);
    puts("  cubcast --help | --version\n\n"
         "Exit status: 0 fine, 1 a file is refused, 2 wrong usage.");
}

static int run(int argc, char **argv) {
    const char *first = argc > 1 ? argv[1] : "";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_help();
        return EXIT_FINE;
    }
    if (strcmp(first, "--version") == 0) {
        puts("cubcast " CUBCAST_VERSION);
        return EXIT_FINE;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(first, COMMANDS[i].name) == 0) return COMMANDS[i].run(argc - 1, argv + 1);
    return strcmp(first, "play") == 0 ? play_main(argc - 1, argv + 1) : play_main(argc, argv);
}

int main(int argc, char **argv) {
    own_name = argv[0];
    find_data_folder(argv[0]);
    int status = run(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    perror("cubcast: standard output");
    return status == EXIT_FINE ? EXIT_REFUSED : status;
}

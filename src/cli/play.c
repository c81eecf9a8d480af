// cubcast [MAP]: plays in a window.

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/first_level.h"
#include "files/file.h"
#include "platform/desktop/desktop.h"
#include "platform/desktop/settings_file.h"

static const char USAGE[] =
    "usage: cubcast [OPTION...] [MAP|FOLDER]\n"
    "Plays a map, a built-in one such as medina-1.cub, or with none the campaign.\n"
    "A folder, or its game.cubcast, is played as a game, and your progress is kept.\n"
    "  --size WxH                  of the window\n"
    "  --fullscreen                F11 switches too\n"
    "  --easy, --hard              the easier mode, or the hard one\n"
    "  --weapon, --sky, --music    for a map that has none of its own\n"
    "  --literal                   only what the files say, with no guesses\n"
    "  --no-intro                  skip every intro and story\n"
    "  --ghost FILE, --watch FILE  race against a recording of this map, or watch it\n"
    "  --set NAME=VALUE            change a setting for this game\n"
    "  --settings                  print the settings, as their file spells them\n"
    "cubcast --help lists the other commands.\n";

static const struct option OPTIONS[] = {
    {"size", required_argument, NULL, 's'},
    {"fullscreen", no_argument, NULL, 'f'},
    {"easy", no_argument, NULL, 'e'},
    {"hard", no_argument, NULL, 'H'},
    {"weapon", no_argument, NULL, '1'},
    {"sky", no_argument, NULL, '2'},
    {"music", no_argument, NULL, '3'},
    {"ghost", required_argument, NULL, 'g'},
    {"watch", required_argument, NULL, 'w'},
    {"set", required_argument, NULL, '='},
    {"settings", no_argument, NULL, 'p'},
    {"literal", no_argument, NULL, 'l'},
    {"no-intro", no_argument, NULL, 'n'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

typedef struct {
    DesktopOptions desktop;
    const char *ghost, *watch;
    bool help, print_settings;
} Request;

static int take_option(Request *request, int option) {
    DesktopOptions *desktop = &request->desktop;
    const char *problem = NULL;
    switch (option) {
    case 's': return argument_take_size(USAGE, optarg, FRAME_SIDE_LIMIT, &desktop->width, &desktop->height);
    case '=':
        problem = settings_apply(&desktop->settings, span_of(optarg));
        return problem ? argument_refuse(USAGE, "--set %s: %s", optarg, problem) : EXIT_FINE;
    case 'f': desktop->full_screen = true; break;
    case 'e': desktop->open_options.difficulty = DIFFICULTY_EASY; break;
    case 'H': desktop->open_options.difficulty = DIFFICULTY_HARD; break;
    case '1': desktop->open_options.extras.weapon = true; break;
    case '2': desktop->open_options.extras.sky = true; break;
    case '3': desktop->open_options.extras.music = true; break;
    case 'l': desktop->open_options.extras.literal = true; break;
    case 'n': desktop->open_options.screen = SCREEN_PLAYING; break;
    case 'g': request->ghost = optarg; break;
    case 'w': request->watch = optarg; break;
    case 'p': request->print_settings = true; break;
    case 'h': request->help = true; break;
    default: return argument_refuse(USAGE, NULL);
    }
    return EXIT_FINE;
}

static void choose_map(DesktopOptions *desktop, const char *name, char built_in[PATH_MAX]) {
    if (!name) snprintf(built_in, PATH_MAX, "%s/maps/tide-1.cub", cli_data_folder());
    desktop->map = name ? cli_find_map(name, built_in) : built_in;
}

static bool read_recording(const char *path, Recording *recording) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Span bytes;
    bool read = file_read(path, RECORDING_FILE_LIMIT, "a recording", &arena, &bytes, &diagnostics);
    const char *problem = read ? recording_decode(recording, (const uint8_t *)bytes.at, (size_t)bytes.length)
                               : diagnostics_first_error(&diagnostics);
    if (problem) cli_refuse_file(path, "%s", problem);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return read && !problem;
}

static bool read_recordings(Request *request) {
    DesktopOptions *desktop = &request->desktop;
    return (!request->watch || read_recording(request->watch, &desktop->watch)) &&
           (!request->ghost || read_recording(request->ghost, &desktop->ghost));
}

int play_main(int argc, char **argv) {
    Request request = {.desktop = {.open_options.screen = SCREEN_INTRO,
                                   .settings = settings_default(),
                                   .width = 1280,
                                   .height = 720,
                                   .load = cli_load_map,
                                   .first_level = cli_first_level}};
    DesktopOptions *desktop = &request.desktop;
    settings_file_read(&desktop->settings);
    for (int option; (option = argument_next_option(argc, argv, ":h", OPTIONS)) != -1;)
        if (take_option(&request, option) != EXIT_FINE) return EXIT_USAGE;
    if (request.help) return argument_help(USAGE);
    if (argc - optind > 1)
        return argument_refuse(USAGE, "\"%s\" is not a command, and a game takes one map", argv[optind]);
    if (request.print_settings) {
        settings_print(&desktop->settings, stdout);
        return EXIT_FINE;
    }

    if (!read_recordings(&request) || !cli_loader_open(&desktop->load_options)) return EXIT_REFUSED;
    char built_in[PATH_MAX];
    choose_map(desktop, optind < argc ? argv[optind] : NULL, built_in);
    bool played = desktop_play(desktop);
    cli_loader_close(&desktop->load_options);
    return played ? EXIT_FINE : EXIT_REFUSED;
}

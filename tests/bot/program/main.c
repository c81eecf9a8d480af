// build/bot: lets the bot play maps, and says how each went.
#include "bot/bot.h"
#include "bot/program/carry.h"
#include "bot/program/checkpoints.h"
#include "bot/program/report.h"
#include "bot/program/views.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "files/path.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char USAGE[] =
    "usage: build/bot [OPTION...] MAP...\n"
    "Run it from the top of the checkout. A game.cubcast in place of a map plays its levels in order.\n"
    "  --easy, --hard    the mode\n"
    "  --stand           stand still and fire whenever an enemy is after it\n"
    "  --secrets         visit every secret wall and treasure, and fail if one is missed\n"
    "  --checkpoints     also play on from each checkpoint that it passed\n"
    "  --carry WORDS     enter with this loadout, such as health:80,lantern,bellows:12\n"
    "  --onward          go on to the levels that follow, with what the game carries over\n"
    "  --attempts N      400 by default\n"
    "  --seed N          play differently\n"
    "  --record FOLDER   keep each win as NAME.cubrec\n"
    "  --views FOLDER    write twelve pictures of the run, NAME-01.png and so on\n";

typedef struct {
    BotOptions bot;
    const char *carry, *record_folder, *view_folder;
    bool goes_onward, tries_checkpoints;
    LoadOptions loader;
} Request;

// A level to play, and what the player enters it with.
typedef struct {
    char path[PATH_LIMIT];
    Save start;
} Entry;

const char *cli_data_folder(void) {
    return ".";
}

static void make_stem(const char *folder, const Recording *recording, char stem[PATH_LIMIT]) {
    mkdir(folder, 0777); // if it fails, so does writing there, which says why
    const char *name = recording->map_name, *dot = strrchr(name, '.');
    snprintf(stem, PATH_LIMIT, "%s/%.*s", folder, dot ? (int)(dot - name) : (int)strlen(name), name);
}

static bool save(const Recording *recording, const char *folder) {
    char stem[PATH_LIMIT], path[PATH_LIMIT + 16];
    make_stem(folder, recording, stem);
    snprintf(path, sizeof path, "%s.cubrec", stem);
    size_t size;
    uint8_t *bytes = recording_encode(recording, &size);
    FILE *file = bytes ? fopen(path, "wb") : NULL;
    bool saved = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0) saved = false;
    if (!saved) perror(path);
    free(bytes);
    return saved;
}

static void enter_next(const LoadedMap *loaded, const World *world, Entry *entry) {
    const char *next = world_next_file(world);
    Save carried = save_loadout(world, &world->players[0], loaded->manifest.carry, entry->start);
    save_free(&entry->start);
    entry->start = carried;
    snprintf(entry->path, sizeof entry->path, "%s", next ? next : "");
}

// After a win, the entry is the next level's, or its path is empty.
static bool play_loaded(const LoadedMap *loaded, const Request *request, Entry *entry) {
    BotOptions options = request->bot;
    options.start = entry->start;
    Recording recording = {0};
    BotResult result = bot_play(&loaded->map, entry->path, options, &recording);
    const char *problem;
    World *world = result.end == BOT_NO_MEMORY ? NULL : replay_world(&recording, &loaded->map, &problem);
    bool fine = world && result.end == BOT_WON;
    if (world) {
        printf("%s: ", entry->path);
        report_result(&result, recording.ticks, stdout);
        fine &= report_run(&recording, world, options.all_secrets, stdout);
    } else {
        cli_out_of_memory();
    }
    if (fine && request->tries_checkpoints) fine = checkpoints_replay(&recording, &loaded->map, options);
    if (fine && request->record_folder) fine = save(&recording, request->record_folder);
    if (world && request->view_folder) {
        char stem[PATH_LIMIT];
        make_stem(request->view_folder, &recording, stem);
        fine &= views_write(&recording, &loaded->map, stem);
    }
    if (world && result.end == BOT_WON)
        enter_next(loaded, world, entry);
    else
        entry->path[0] = '\0';
    fflush(stdout);
    world_free(world);
    recording_free(&recording);
    return fine;
}

static bool play_level(const Request *request, Entry *entry, const char *carry) {
    LoadedMap *loaded = cli_load_map(entry->path, &request->loader);
    const char *problem = loaded && carry ? carry_read(carry, &loaded->map, &entry->start) : NULL;
    if (problem) cli_refuse_file(entry->path, "--carry %s: %s", carry, problem);
    if (!loaded || problem) entry->path[0] = '\0';
    bool fine = entry->path[0] && play_loaded(loaded, request, entry);
    map_unload(loaded);
    return fine;
}

static bool play(const char *path, const Request *request) {
    bool is_game = strcmp(path_name(path), GAME_FILE) == 0;
    LoadedMap *game = is_game ? map_load_game(path, &request->loader) : NULL;
    const char *first = !is_game ? path : game ? game->manifest.first_file : NULL;
    Entry entry = {0};
    if (first)
        snprintf(entry.path, sizeof entry.path, "%s", first);
    else
        cli_refuse_file(path, "it names no level that exists");
    map_unload(game);
    bool fine = entry.path[0];
    // Levels may lead round in a circle.
    int most = is_game || request->goes_onward ? GAME_LEVEL_LIMIT : 1;
    for (int count = 0; count < most && entry.path[0]; count++)
        fine &= play_level(request, &entry, count == 0 ? request->carry : NULL);
    save_free(&entry.start);
    return fine;
}

static int take_option(Request *request, int option) {
    float number, least = option == 'a' ? 1.0f : 0.0f;
    if ((option == 's' || option == 'a') &&
        !(argument_numbers(optarg, &number, 1) && number >= least && number <= 1e6f))
        return argument_refuse(USAGE, "\"%s\" is no number from %g to a million", optarg, least);
    switch (option) {
    case 'e': request->bot.difficulty = DIFFICULTY_EASY; break;
    case 'H': request->bot.difficulty = DIFFICULTY_HARD; break;
    case 't': request->bot.stands = true; break;
    case 'x': request->bot.all_secrets = true; break;
    case 'c': request->carry = optarg; break;
    case 'k': request->tries_checkpoints = true; break;
    case 'o': request->goes_onward = true; break;
    case 'a': request->bot.attempts = (int)number; break;
    case 's': request->bot.seed = (uint32_t)number; break;
    case 'r': request->record_folder = optarg; break;
    case 'v': request->view_folder = optarg; break;
    default: return argument_refuse(USAGE, NULL);
    }
    return EXIT_FINE;
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"easy", no_argument, NULL, 'e'},
        {"hard", no_argument, NULL, 'H'},
        {"stand", no_argument, NULL, 't'},
        {"secrets", no_argument, NULL, 'x'},
        {"carry", required_argument, NULL, 'c'},
        {"onward", no_argument, NULL, 'o'},
        {"attempts", required_argument, NULL, 'a'},
        {"seed", required_argument, NULL, 's'},
        {"record", required_argument, NULL, 'r'},
        {"views", required_argument, NULL, 'v'},
        {"checkpoints", no_argument, NULL, 'k'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    Request request = {.bot.attempts = BOT_USUAL_ATTEMPTS};
    for (int option; (option = argument_next_option(argc, argv, ":h", OPTIONS)) != -1;) {
        if (option == 'h') return argument_help(USAGE);
        if (take_option(&request, option) != EXIT_FINE) return EXIT_USAGE;
    }
    if (optind == argc) return argument_refuse(USAGE, "name a map to play");
    if (!cli_loader_open(&request.loader)) return EXIT_REFUSED;
    bool fine = true;
    for (int i = optind; i < argc; i++) fine &= play(argv[i], &request);
    cli_loader_close(&request.loader);
    return fine ? EXIT_FINE : EXIT_REFUSED;
}

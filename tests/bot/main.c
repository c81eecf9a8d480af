// build/bot: lets the bot play maps, and says how each went.
#include "bot/bot.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "files/path.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: build/bot [--easy] [--seed N] [--record FOLDER] MAP...\n"
    "Run it from the top of the checkout. --record keeps each win as FOLDER/NAME.cubrec.\n";

const char *cli_data_folder(void) {
    return ".";
}

static void print_result(const char *path, BotResult result) {
    static const char *const ENDS[] = {
        [BOT_WON] = "won",
        [BOT_LOST] = "LOST",
        [BOT_NO_WAY] = "STUCK with nothing that it needs in reach",
        [BOT_NO_PROGRESS] = "STUCK without progress",
        [BOT_NO_MEMORY] = "OUT OF MEMORY",
    };
    int seconds = result.ticks / TICKS_A_SECOND;
    printf("%s: %s after %d:%02d at %.1f,%.1f on attempt %d; health %d, alarms %d, defeated %d, secrets %d\n",
           path, ENDS[result.end], seconds / 60, seconds % 60, result.player.position.x,
           result.player.position.y, result.attempts, result.player.health, result.alarms, result.defeated,
           result.secrets);
}

static bool save(const Recording *recording, const char *folder) {
    char path[PATH_LIMIT];
    snprintf(path, sizeof path, "%s/%.*s.cubrec", folder, (int)strcspn(recording->map_name, "."),
             recording->map_name);
    size_t size;
    uint8_t *bytes = recording_encode(recording, &size);
    FILE *file = bytes ? fopen(path, "wb") : NULL;
    bool saved = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0) saved = false;
    if (!saved) perror(path);
    free(bytes);
    return saved;
}

static bool play(const char *path, const LoadOptions *loader, BotOptions options, const char *folder) {
    LoadedMap *loaded = cli_load_map(path, loader);
    if (!loaded) return false;
    Recording recording = {0};
    BotResult result = bot_play(&loaded->map, path, options, &recording);
    print_result(path, result);
    bool fine = result.end == BOT_WON && (!folder || save(&recording, folder));
    recording_free(&recording);
    map_unload(loaded);
    return fine;
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"easy", no_argument, NULL, 'e'},
        {"seed", required_argument, NULL, 's'},
        {"record", required_argument, NULL, 'r'},
        {0},
    };
    BotOptions options = {.attempts = BOT_USUAL_ATTEMPTS};
    const char *folder = NULL;
    for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        if (option == '?') return argument_refuse(USAGE, NULL);
        if (option == 'e') options.difficulty.easy = true;
        if (option == 's') options.seed = (uint32_t)strtoul(optarg, NULL, 10);
        if (option == 'r') folder = optarg;
    }
    if (optind == argc) return argument_refuse(USAGE, "name a map to play");
    LoadOptions loader;
    if (!cli_loader_open(&loader)) return EXIT_REFUSED;
    bool fine = true;
    for (int i = optind; i < argc; i++) fine &= play(argv[i], &loader, options, folder);
    cli_loader_close(&loader);
    return fine ? EXIT_FINE : EXIT_REFUSED;
}

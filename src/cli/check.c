// cubcast check: reports on maps and images, as text or as JSON.
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/map_search.h"
#include "files/file.h"
#include "files/path.h"
#include "guess/guess.h"
#include "map/report.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// The maps of one project mostly share their textures.
enum { KEPT_IMAGE_BYTES = 128 << 20 };

static const char USAGE[] = "usage: cubcast check [--strict] [--json] FILE...\n"
                            "Checks maps, images, a game.cubcast, and the .cub files in folders.\n"
                            "  --strict  refuse what breaks the mandatory rules of the 42 subject\n"
                            "  --json    print one object a file on standard output\n";

typedef struct {
    bool json;
    PrintStyle style;
    LoadOptions options;
    int maps, playable, strict, images, decoded, refused_images, refused, unreadable_folders;
    Path game_file; // the last one that was reported on
    bool failed;    // memory ran out, or the output could not be written
} Checker;

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static void print_diagnostics(Checker *checker, const char *file, const Diagnostics *diagnostics) {
    bool refused = diagnostics_refuse(diagnostics, checker->style.strict);
    checker->refused += refused;
    fflush(stdout);
    if (refused || !checker->json) diagnostics_print(diagnostics, file, checker->style, stderr);
}

static void print_verdict(const char *file, bool good, const char *verdict) {
    bool color = cli_wants_color(stdout);
    print_plain(file, stdout);
    printf(": %s%s%s\n", !color ? "" : good ? "\033[32m" : "\033[31m", verdict, color ? "\033[0m" : "");
}

static ReportDetail detail_of(const Checker *checker) {
    return checker->style.strict ? REPORT_STRICT : REPORT_PLAYABLE;
}

static void print_json(Checker *checker, Json *json) {
    json_end(json);
    checker->failed |= !json_print(json, stdout);
}

// The maps of a game would all say the same of its file.
static void print_game_diagnostics(Checker *checker, const LoadedMap *loaded) {
    if (checker->json || !loaded->game_file || strcmp(checker->game_file.text, loaded->game_file) == 0)
        return;
    snprintf(checker->game_file.text, PATH_LIMIT, "%s", loaded->game_file);
    fflush(stdout);
    cli_print_game_diagnostics(loaded);
}

static void check_game_file(Checker *checker, const char *file) {
    LoadedMap *loaded = map_load_game(file, &checker->options);
    checker->failed |= !loaded;
    if (!loaded) return;
    print_game_diagnostics(checker, loaded);
    if (checker->json) {
        Json json = {0};
        json_object(&json, NULL);
        json_string(&json, "file", file);
        report_game(&json, &loaded->manifest);
        report_diagnostics(&json, "diagnostics", &loaded->game_diagnostics, REPORT_PLAYABLE);
        print_json(checker, &json);
    } else {
        print_verdict(file, loaded->game, loaded->game ? "read" : "cannot be read");
    }
    checker->refused += !loaded->game;
    map_unload(loaded);
}

static void check_map(Checker *checker, const char *file) {
    LoadedMap *loaded = guess_and_load(file, &checker->options);
    checker->failed |= !loaded;
    if (!loaded) return;
    checker->maps++;
    checker->playable += loaded->playable;
    checker->strict += loaded->strict;
    print_diagnostics(checker, file, &loaded->diagnostics);
    print_game_diagnostics(checker, loaded);
    if (checker->json) {
        Json json = {0};
        json_object(&json, NULL);
        report_map(&json, file, loaded, detail_of(checker));
        print_json(checker, &json);
    } else {
        print_verdict(file, checker->style.strict ? loaded->strict : loaded->playable,
                      loaded->strict     ? "playable and strict"
                      : loaded->playable ? "playable, not strict"
                                         : "not playable");
    }
    map_unload(loaded);
}

// zlib's CRC-32 of the RGBA bytes, a pixel at a time (slicing-by-4).
static uint32_t checksum(const Image *image) {
    uint32_t tables[4][256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 1; bit <= 32; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320u : 0);
            if (bit % 8 == 0) tables[4 - bit / 8][byte] = crc;
        }
    }
    uint32_t crc = ~0u;
    for (int i = 0; i < image->width * image->height; i++) {
        crc ^= image->pixels[i];
        crc = tables[0][crc & 255] ^ tables[1][crc >> 8 & 255] ^ tables[2][crc >> 16 & 255] ^
              tables[3][crc >> 24];
    }
    return ~crc;
}

static void print_image_json(Checker *checker, const char *file, const Image *image,
                             const Diagnostics *diagnostics) {
    static const char *const keys[] = {"width", "height", "crc32"};
    const int64_t values[] = {image->width, image->height, image->pixels ? checksum(image) : 0};
    Json json = {0};
    json_object(&json, NULL);
    json_string(&json, "file", file);
    for (int i = 0; i < 3; i++) {
        if (image->pixels)
            json_integer(&json, keys[i], values[i]);
        else
            json_null(&json, keys[i]);
    }
    report_diagnostics(&json, "diagnostics", diagnostics, detail_of(checker));
    print_json(checker, &json);
}

static void check_image(Checker *checker, const char *file) {
    Diagnostics diagnostics = {0};
    Image image;
    checker->images++;
    if (image_read(file, &image, &diagnostics))
        image_check_minilibx(&image, file, (TextLocation){0}, &diagnostics);
    diagnostics_finish(&diagnostics);
    print_diagnostics(checker, file, &diagnostics);
    bool refused = diagnostics_refuse(&diagnostics, checker->style.strict);
    checker->decoded += image.pixels != NULL;
    checker->refused_images += refused;
    char size[48];
    snprintf(size, sizeof size, "%dx%d pixels%s", image.width, image.height, refused ? ", not strict" : "");
    if (checker->json)
        print_image_json(checker, file, &image, &diagnostics);
    else
        print_verdict(file, !refused, image.pixels ? size : "cannot be decoded");
    free(image.pixels);
    diagnostics_free(&diagnostics);
}

// `error` is an errno, or 0 for a folder without maps.
static void refuse_folder(Checker *checker, const char *folder, int error) {
    Diagnostics diagnostics = {0};
    checker->unreadable_folders += error != 0;
    if (error)
        diagnose(&diagnostics, &UNREADABLE_FILE, (TextLocation){0}, "this cannot be searched for maps: %s",
                 strerror(error));
    else
        diagnose(&diagnostics, &UNREADABLE_FILE, (TextLocation){0},
                 "this is a folder with no `.cub` file in it");
    print_diagnostics(checker, folder, &diagnostics);
    if (checker->json) {
        Json json = {0};
        json_object(&json, NULL);
        json_string(&json, "file", folder);
        json_bool(&json, "playable", false);
        json_bool(&json, "strict", false);
        report_diagnostics(&json, "diagnostics", &diagnostics, detail_of(checker));
        print_json(checker, &json);
    }
    diagnostics_free(&diagnostics);
}

static void check_folder(Checker *checker, const char *folder) {
    Arena arena = {0};
    SearchResults found = map_search(folder, &arena);
    for (int i = 0; i < found.count; i++) {
        if (found.items[i].error)
            refuse_folder(checker, found.items[i].path, found.items[i].error);
        else
            check_map(checker, found.items[i].path);
    }
    if (found.count == 0 && !arena.exhausted) refuse_folder(checker, folder, 0);
    checker->failed |= arena.exhausted;
    arena_free(&arena);
}

static void check_argument(Checker *checker, const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        check_folder(checker, path);
    else if (strcmp(path_name(path), GAME_FILE) == 0 && !file_problem(path))
        check_game_file(checker, path);
    else if (path_is_image(span_of(path)))
        check_image(checker, path);
    else
        check_map(checker, path);
}

static void print_summary(const Checker *checker) {
    if (checker->json || checker->maps + checker->images + checker->unreadable_folders < 2) return;
    putchar('\n');
    if (checker->maps)
        printf("%d map%s: %d playable, %d strict, %d not playable\n", checker->maps, plural(checker->maps),
               checker->playable, checker->strict, checker->maps - checker->playable);
    if (checker->images)
        printf("%d image%s: %d decoded, %d refused\n", checker->images, plural(checker->images),
               checker->decoded, checker->refused_images);
    if (checker->unreadable_folders)
        printf("%d folder%s could not be searched\n", checker->unreadable_folders,
               plural(checker->unreadable_folders));
}

int check_main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"strict", no_argument, NULL, 's'},
        {"json", no_argument, NULL, 'j'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    Checker checker = {.style.color = cli_wants_color(stderr)};
    for (int option; (option = argument_next_option(argc, argv, ":h", OPTIONS)) != -1;) {
        switch (option) {
        case 's': checker.style.strict = true; break;
        case 'j': checker.json = true; break;
        case 'h': return argument_help(USAGE);
        default: return argument_refuse(USAGE, NULL);
        }
    }
    if (optind == argc) return argument_refuse(USAGE, "name a map, an image or a folder to check");
    // Unbuffered, each space before a caret would be a system call.
    static char error_buffer[BUFSIZ];
    setvbuf(stderr, error_buffer, _IOFBF, sizeof error_buffer);
    if (!cli_loader_open(&checker.options)) return EXIT_REFUSED;
    image_cache_trim(checker.options.images, KEPT_IMAGE_BYTES);
    for (int i = optind; i < argc; i++) check_argument(&checker, argv[i]);
    print_summary(&checker);
    cli_loader_close(&checker.options);
    checker.failed |= fflush(stdout) != 0;
    if (checker.failed)
        fputs("Error\ncubcast: the report is incomplete, for want of memory or of room to write it\n",
              stderr);
    fflush(stderr);
    return checker.refused || checker.failed ? EXIT_REFUSED : EXIT_FINE;
}

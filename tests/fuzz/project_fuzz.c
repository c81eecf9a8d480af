// Any bytes as a map, a C source, stored evidence and a game.cubcast, with form feeds between. Guessing never
// faults, changes the strict verdict, or makes a map unplayable.
#include "guess/evidence.h"
#include "guess/game_file.h"
#include "guess/guess.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const ART[] = {"wall.xpm", "door.xpm",  "sky.xpm",   "gun1.xpm",
                                  "gun2.xpm", "mob_0.xpm", "mob_1.xpm", "mob_dead.xpm",
                                  "coin.xpm", "a b.xpm",   "music.wav"};
static const char *const PARTS[] = {"map.cub", "a.c", EVIDENCE_FILE, GAME_FILE};
static char folder[] = "/tmp/cubcast-fuzz-XXXXXX";

static const char *in_folder(const char *name) {
    static char path[128];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

// An empty text leaves no file.
static void write_file(const char *name, Span text) {
    unlink(in_folder(name));
    FILE *file = text.length > 0 ? fopen(in_folder(name), "wb") : NULL;
    if (file) fwrite(text.at, 1, (size_t)text.length, file);
    if (file) fclose(file);
}

static void clean_up(void) {
    for (size_t i = 0; i < sizeof ART / sizeof *ART; i++) unlink(in_folder(ART[i]));
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) unlink(in_folder(PARTS[i]));
    rmdir(folder);
}

static LoadOptions set_up(void) {
    if (!mkdtemp(folder) || atexit(clean_up) != 0) abort();
    for (size_t i = 0; i < sizeof ART / sizeof *ART; i++)
        write_file(ART[i], span_of(i < 3 ? "\"1 1 1 1\" \"a c gray\" \"a\""
                                         : "\"3 1 2 1\" \"a c None\" \"b c red\" \"aba\""));
    return (LoadOptions){.finder = finder_new(folder, NULL), .images = image_cache_new()};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static LoadOptions options;
    if (!options.finder) options = set_up();
    Span rest = {(const char *)data, (int)size};
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
        const char *end = rest.length > 0 ? memchr(rest.at, '\f', (size_t)rest.length) : NULL;
        write_file(PARTS[i], end ? span_between(rest.at, end) : rest);
        rest = end ? span_between(end + 1, span_end(rest)) : (Span){0};
    }
    finder_refresh(options.finder);
    options.guesser = guesser_new();
    LoadedMap *literal = map_load(in_folder("map.cub"), &options),
              *guessed = guess_and_load(in_folder("map.cub"), &options);
    assert(guessed->strict == literal->strict && (guessed->playable || !literal->playable));
    FILE *out = fopen("/dev/null", "w");
    game_file_write(guessed, out);
    fclose(out);
    map_unload(literal);
    map_unload(guessed);
    guesser_free(options.guesser);
    return 0;
}

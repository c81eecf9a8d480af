#include "guess/best_map.h"

#include "base/numbers.h"
#include "files/path.h"
#include "guess/names.h"

#include <string.h>

static const char *const BROKEN_WORDS[] = {
    "invalid", "inval", "bad", "wrong",     "error",   "err",       "fail",    "failure", "faulty",
    "broken",  "ko",    "nok", "incorrect", "missing", "forbidden", "illegal", "unvalid", "misconfigured"};
static const char *const TEST_WORDS[] = {"test", "tester", "parse", "parsing", "tmp", "old"};
static const char *const SHOW_WORDS[] = {"bonus", "showcase", "demo", "game", "level", "main", "default"};

// Each may also be a plural, or run into `map`: invalidmaps.
static bool has_word(const char *path, const char *const *words, int count) {
    Span rest = span_of(path);
    for (Span word; (word = name_take_word(&rest)).length > 0;)
        for (int i = 0; i < count; i++) {
            int length = (int)strlen(words[i]);
            if (word.length < length || !span_is((Span){word.at, length}, words[i])) continue;
            Span tail = span_skip(word, length);
            if (tail.length == 0 || span_is(tail, "s") || span_is(tail, "map") || span_is(tail, "maps"))
                return true;
        }
    return false;
}

bool map_is_test(const char *path) {
    return has_word(path, BROKEN_WORDS, COUNT_OF(BROKEN_WORDS));
}

int map_name_merit(const char *path) {
    return (map_is_test(path) ? 0 : 200) + (has_word(path, TEST_WORDS, COUNT_OF(TEST_WORDS)) ? 0 : 15) +
           (has_word(path, SHOW_WORDS, COUNT_OF(SHOW_WORDS)) ? 8 : 0);
}

// A level has room to walk in, and a stress test has far more.
static int size_merit(const Map *map) {
    int area = map->width * map->height;
    return area > 20000 ? 0 : int_min(area / 25, 10);
}

int map_merit(const LoadedMap *loaded, const char *path) {
    const Map *map = &loaded->map;
    if (!loaded->playable) return -1;
    unsigned kinds = 0;
    int walls = 0;
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        if (loaded->symbols[i].in_grid && tile->kind != TILE_MARKER) kinds |= 1u << tile->kind;
    }
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        const char *file = map->walls[way].file;
        walls += !file ? 0 : way > NORTH && picture_is_file(&map->walls[way - 1], file) ? 10 : 11;
    }
    // Of a chain of levels, the first is the one to open; a low number in the name suggests that.
    const char *digits = strpbrk(path_name(path), "0123456789");
    bool is_later = digits && !is_digit(digits[1]) && *digits > '1';
    return map_name_merit(path) + walls + 10 * __builtin_popcount(kinds) + size_merit(map) +
           (map->next_file ? 5 : 0) - (is_later ? 3 : 0) - 2 * int_min(loaded->unknown_count, 5);
}

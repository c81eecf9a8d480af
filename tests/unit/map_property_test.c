// What holds for every map, tried on seeded random ones.
#include "base/numbers.h"
#include "base/random.h"
#include "edit/repair.h"
#include "unit/support/sandbox.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 2000, SIDE = 12 };

typedef struct {
    int width, height;
    char rows[SIDE][SIDE + 1];
} Grid;

// A walled room with a start, and then a few cells changed to anything.
static Grid random_grid(Random *random) {
    static const char *const alphabets[] = {"01", "011 ", "0011  DPG2X"};
    const char *alphabet = alphabets[random_below(random, COUNT_OF(alphabets))];
    Grid grid = {.width = 3 + random_below(random, SIDE - 2), .height = 3 + random_below(random, SIDE - 2)};
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            grid.rows[y][x] =
                x % (grid.width - 1) && y % (grid.height - 1) && random_below(random, 3) ? '0' : '1';
    for (int i = random_below(random, 12); i > 0; i--) {
        int y = random_below(random, grid.height), x = random_below(random, grid.width);
        // The first row must be known for one, and no row may be blank.
        if (y > 0 || x > 0) grid.rows[y][x] = alphabet[random_below(random, (int)strlen(alphabet))];
    }
    for (int y = 0; y < grid.height; y++)
        if (!strchr(grid.rows[y], '1')) grid.rows[y][0] = '1';
    int y = 1 + random_below(random, grid.height - 2), x = 1 + random_below(random, grid.width - 2);
    grid.rows[y][x] = "NSEW"[random_below(random, 4)];
    return grid;
}

static bool has_spaces(const Grid *grid) {
    for (int y = 0; y < grid->height; y++)
        if (strchr(grid->rows[y], ' ')) return true;
    return false;
}

static const char *pick(Random *random, const char *a, const char *b, const char *c) {
    return (const char *[]){a, b, c}[random ? random_below(random, 3) : 0];
}

static void spell_key(FILE *out, int key, Random *random) {
    for (const char *letter = HEADER_WORDS[key].name; *letter; letter++)
        fputc(random && random_below(random, 2) ? tolower(*letter) : *letter, out);
    fputs(pick(random, " ", " \t ", ""), out);
    if (key < COMPASS_POINTS)
        fputs(pick(random, "./wall.xpm", "\"wall.xpm\"", ".\\wall.xpm"), out);
    else
        fputs(pick(random, "7,16,255", "+7 , 016,\t255", "#0710fF"), out);
}

// The plain spelling if `random` is NULL. The text is the caller's to free.
static char *spell(const Grid *grid, Random *random) {
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    const char *newline = pick(random, "\n", "\r\n", "\r"),
               *gap = has_spaces(grid) ? "" : pick(random, "", "", " ");
    fputs(pick(random, "", "", "\xef\xbb\xbf"), out);
    for (int i = 0, first = random ? random_below(random, HEADER_MAIN_KEYS) : 0; i < HEADER_MAIN_KEYS; i++) {
        fputs(pick(random, "", "  ", "\t"), out);
        spell_key(out, (first + i) % HEADER_MAIN_KEYS, random);
        fprintf(out, "%s%s", pick(random, "", " ", "\t"), newline);
        fprintf(out, "%s%s", pick(random, "", "# NO x.xpm", "; 111"), newline);
    }
    const char *marker = pick(random, "", "", "MAP");
    fprintf(out, "%s%s", marker, newline);
    for (int y = 0; y < grid->height; y++) {
        if (y > 0) fputs(newline, out);
        for (int x = 0; x < grid->width; x++) fprintf(out, "%s%c", x ? gap : "", grid->rows[y][x]);
        fputs(pick(random, "", "  ", "\t"), out);
    }
    fputs(pick(random, newline, "", "\n\n"), out);
    fclose(out);
    return text;
}

static const LoadedMap *load(Sandbox *sandbox, char *text) {
    assert_non_null(text);
    const LoadedMap *loaded = sandbox_load(sandbox, text);
    free(text);
    return loaded;
}

static void harmless_respellings_give_the_same_world(void **state) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        Grid grid = random_grid(&random);
        const LoadedMap *loaded = load(*state, spell(&grid, NULL));
        uint64_t hash = loaded->map.hash;
        bool playable = loaded->playable;
        loaded = load(*state, spell(&grid, &random));
        if (loaded->map.hash != hash || loaded->playable != playable)
            fail_msg("seed %d:\n%s", (int)seed, loaded->source.text.at);
        assert_true(loaded->map.floor == RGB(7, 16, 255) && loaded->map.ceiling == RGB(7, 16, 255));
        for (int way = 0; way < COMPASS_POINTS; way++)
            assert_string_equal(loaded->map.walls[way].file, "wall.xpm");
    }
}

// Floods by repeated sweeps: slow, and unlike the reader's way.
static bool player_gets_out(const Map *map) {
    bool reached[SIDE + 2][SIDE + 2] = {0};
    reached[map->start.y][map->start.x] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < map->width * map->height * COMPASS_POINTS; i++) {
            Cell cell = {i / COMPASS_POINTS % map->width, i / COMPASS_POINTS / map->width};
            if (!reached[cell.y][cell.x]) continue;
            Cell next = cell_toward(cell, (Compass)(i % COMPASS_POINTS));
            TileKind kind = map_tile(map, next)->kind;
            if (kind == TILE_OUTSIDE) return true;
            if (kind != TILE_WALL && !reached[next.y][next.x]) grew = reached[next.y][next.x] = true;
        }
    }
    return false;
}

static void assert_leak_is_a_walk(const LoadedMap *loaded) {
    const Leak *leak = &loaded->leak;
    Cell cell = loaded->map.start;
    assert_true(leak->count >= 2 && cell_equal(leak->corners[0], cell));
    for (int i = 1; i < leak->count; i++) {
        Cell to = leak->corners[i];
        assert_true((to.x == cell.x) != (to.y == cell.y));
        while (!cell_equal(cell, to)) {
            assert_false(tile_is_wall(map_tile(&loaded->map, cell)));
            cell = cell_toward(cell, to.x > cell.x   ? EAST
                                     : to.x < cell.x ? WEST
                                     : to.y > cell.y ? SOUTH
                                                     : NORTH);
        }
    }
    assert_int_equal(map_tile(&loaded->map, cell)->kind, TILE_OUTSIDE);
}

static void a_map_plays_exactly_when_the_player_cannot_get_out(void **state) {
    int playable = 0, strict = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Grid grid = random_grid(&(Random){seed});
        const LoadedMap *loaded = load(*state, spell(&grid, NULL));
        if (loaded->playable == player_gets_out(&loaded->map))
            fail_msg("seed %d:\n%s", (int)seed, loaded->source.text.at);
        assert_true(loaded->playable || !loaded->strict);
        if (!loaded->playable) assert_leak_is_a_walk(loaded);
        playable += loaded->playable;
        strict += loaded->strict;
    }
    assert_in_range(playable, SEEDS / 5, SEEDS * 4 / 5);
    assert_in_range(strict, SEEDS / 10, playable - SEEDS / 10);
}

static void a_repair_closes_every_map(void **state) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        Grid grid = random_grid(&random);
        char *text = spell(&grid, &random);
        const LoadedMap *loaded = load(*state, repair_leaks(span_of(text)));
        if (!loaded->playable || diagnostic_named(&loaded->diagnostics, "open-floor"))
            fail_msg("seed %d:\n%s", (int)seed, text);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(harmless_respellings_give_the_same_world),
        SANDBOX_TEST(a_map_plays_exactly_when_the_player_cannot_get_out),
        SANDBOX_TEST(a_repair_closes_every_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

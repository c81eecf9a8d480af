#include "base/hash.h"
#include "generator/generator.h"
#include "unit/support/game_fixture.h"

#include <stdlib.h>
#include <string.h>

static GeneratorOptions options_of(uint32_t seed, Theme theme, int least) {
    return (GeneratorOptions){seed, least + (int)(seed % 41), least + (int)(seed * 7 % 29), theme};
}

static void a_seed_gives_its_own_map_at_the_size_asked_for(void **state) {
    GameFixture *game = *state;
    for (Theme theme = THEME_CAMPUS; theme < THEMES; theme++) {
        char *first = generate_map((GeneratorOptions){1, 40, 35, theme}),
             *again = generate_map((GeneratorOptions){1, 40, 35, theme});
        char *other = generate_map((GeneratorOptions){2, 40, 35, theme});
        assert_string_equal(first, again);
        assert_string_not_equal(strstr(first, "\n\n"), strstr(other, "\n\n"));
        const Map *map = game_load(game, first)->map;
        assert_true(map->width == 40 && map->height == 35);
        free(first), free(again), free(other);
    }
}

// The hashes are of what the first release wrote.
static void released_seeds_keep_their_maps(void **state) {
    (void)state;
    const uint64_t released[] = {0xd7ba0ab925f9b34bu, 0x0d35f7ca908f2ecdu, 0x21e5867504352eefu};
    for (Theme theme = THEME_CAMPUS; theme <= THEME_MAZE; theme++) {
        const GeneratorOptions maps[] = {{1, 32, 32, theme}, {7, 97, 41, theme}, {4000000000, 16, 64, theme}};
        uint64_t hash = 0;
        for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
            char *text = generate_map(maps[i]);
            for (const char *letter = text; *letter; letter++) hash = hash_mix(hash, (uint8_t)*letter);
            free(text);
        }
        assert_int_equal(hash, released[theme]);
    }
}

static void sizes_out_of_range_are_refused(void **state) {
    (void)state;
    assert_null(generate_map((GeneratorOptions){1, GENERATE_SIDE_LEAST - 1, 32, THEME_MEDINA}));
    assert_null(generate_map((GeneratorOptions){1, 32, MAZE_SIDE_LEAST - 1, THEME_MAZE}));
    assert_null(generate_map((GeneratorOptions){1, 32, GENERATE_SIDE_MOST + 1, THEME_CAMPUS}));
    assert_null(generate_map((GeneratorOptions){1, 32, 32, THEMES}));
}

static void no_map_has_a_warning_and_mazes_are_strict(void **state) {
    (void)state;
    LoadOptions options = {.finder = finder_new(NULL, "."), .names_only = true};
    for (uint32_t seed = 0; seed < 150; seed++) {
        Theme theme = (Theme)(seed % THEME_TIDE); // game_tide_test.c has that one
        char *text = generate_map(options_of(seed / THEME_TIDE, theme,
                                             theme == THEME_MAZE ? MAZE_SIDE_LEAST : GENERATE_SIDE_LEAST));
        LoadedMap *loaded = map_load_text("random.cub", text, strlen(text), &options);
        for (const Diagnostic *found = loaded->diagnostics.items;
             found < loaded->diagnostics.items + loaded->diagnostics.count; found++)
            if (found->kind->severity != SEVERITY_NOTE) fail_msg("seed %u: %s", seed, found->message);
        assert_int_equal(loaded->strict, theme == THEME_MAZE);
        map_unload(loaded);
        free(text);
    }
    finder_free(options.finder);
}

// Floods the map with each key that the last flood found, and counts what is never reached.
static int cells_out_of_reach(World *world) {
    const Map *map = world->map;
    int area = map->width * map->height, missed = 0;
    bool *reached = ARENA_NEW(&world->arena, bool, area);
    reached[map->start.y * map->width + map->start.x] = true;
    unsigned keys = 1u << KEY_NONE;
    for (bool spreading = true; spreading;) {
        spreading = false;
        missed = 0;
        for (int i = 0; i < area; i++) {
            const Tile *tile = &map->tiles[map->cells[i]];
            bool passage = tile->kind == TILE_DOOR || tile->kind == TILE_SECRET;
            if (reached[i] || (world->terrain.cells[i] && !passage)) continue;
            missed++;
            if (!(reached[i - 1] || reached[i + 1] || reached[i - map->width] || reached[i + map->width]))
                continue;
            if (tile->kind == TILE_DOOR && !(keys & 1u << tile->key)) continue;
            if (tile->kind == TILE_ITEM) keys |= 1u << tile->key;
            reached[i] = spreading = true;
        }
    }
    return missed;
}

static void every_cell_can_be_reached_with_the_keys_on_the_way(void **state) {
    GameFixture *game = *state;
    for (uint32_t seed = 0; seed < 300; seed++) {
        char *text = generate_map(options_of(seed, (Theme)(seed % THEME_TIDE), GENERATE_SIDE_LEAST));
        if (cells_out_of_reach(game_load(game, text)) != 0) fail_msg("seed %u:\n%s", seed, text);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_seed_gives_its_own_map_at_the_size_asked_for),
        GAME_TEST(released_seeds_keep_their_maps),
        GAME_TEST(sizes_out_of_range_are_refused),
        GAME_TEST(no_map_has_a_warning_and_mazes_are_strict),
        GAME_TEST(every_cell_can_be_reached_with_the_keys_on_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What a map's text becomes: cells, tiles and their defaults, and the report on it.
#include "map/report.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

static const Tile *tile_at(const LoadedMap *loaded, int x, int y) {
    return map_tile(&loaded->map, (Cell){x, y});
}

static const Tile *ground_at(const LoadedMap *loaded, int x, int y) {
    return &loaded->map.tiles[loaded->map.grounds[y * loaded->map.width + x]];
}

static void assert_ends_with(const char *text, const char *ending) {
    assert_non_null(text);
    if (!span_ends_with(span_of(text), ending)) fail_msg("%s does not end with %s", text, ending);
}

// A picture with room for any strip or sheet of the built-in art.
static void write_picture(const char *path) {
#define TWO_ROWS "\"aaaaaaaa\" \"aaaaaaaa\""
    sandbox_write(path, "\"8 10 1 1\" \"a c red\"" TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS);
}

static void reads_the_six_keys_and_the_start(void **state) {
    sandbox_write("east.xpm", ONE_PIXEL_XPM);
    const LoadedMap *loaded = sandbox_load(*state, "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA east.xpm\n"
                                                   "F 1,2,3\nC #0a0b0c\n  111\n111W1\n11111");
    const Map *map = &loaded->map;
    assert_int_equal(map->width, 5);
    assert_int_equal(map->height, 3);
    assert_true(cell_equal(map->start, (Cell){3, 1}));
    assert_int_equal(map->facing, WEST);
    assert_int_equal(map->floor, RGB(1, 2, 3));
    assert_int_equal(map->ceiling, RGB(10, 11, 12));
    assert_string_equal(map->walls[EAST].file, "east.xpm");
    assert_ptr_equal(map->walls[NORTH].image, map->walls[SOUTH].image);
    assert_int_equal(loaded->file_count, 2);
    assert_int_equal(tile_at(loaded, 0, 0)->kind, TILE_OUTSIDE);
    assert_int_equal(tile_at(loaded, 3, 1)->kind, TILE_FLOOR);
    assert_false(map->lit || map->weapons || map->music || map->sky.image || map->puff.image);
}

static void tabs_stop_at_eight_only_if_that_alone_closes_the_map(void **state) {
    assert_int_equal(sandbox_load(*state, "\t111\n\t1N1\n\t111")->map.start.x, 5);
    const LoadedMap *loaded = sandbox_load(*state, "        111\n\t1N1\n        111");
    assert_true(loaded->playable);
    assert_int_equal(loaded->map.start.x, 9);
    assert_int_equal(sandbox_load(*state, "111\n\t1N1\n111")->source.tab_stop, 4);
}

static void separating_spaces_are_no_cells(void **state) {
    const LoadedMap *loaded = sandbox_load(*state, "DO wall.xpm\n    1 1\n  1 0 S 1\n  D 0 1 1\n  1 1 1");
    assert_true(loaded->playable);
    assert_int_equal(loaded->map.width, 4);
    assert_int_equal(loaded->map.height, 4);
    assert_true(cell_equal(loaded->map.start, (Cell){2, 1}));
}

static void after_map_every_line_is_a_row(void **state) {
    const LoadedMap *loaded = sandbox_load(*state, SIX_KEYS "DEF # wall wall.xpm\nmap\n###\n#N#\n###");
    assert_true(loaded->playable);
    assert_string_equal(tile_at(loaded, 0, 0)->picture.file, "wall.xpm");
}

static void symbols_that_touch_the_outside_are_walls(void **state) {
    const LoadedMap *loaded = sandbox_load(*state, SIX_KEYS "DO wall.xpm\n13331\n1N30D\n11P11");
    assert_true(loaded->playable);
    assert_int_equal(tile_at(loaded, 1, 0)->kind, TILE_WALL);
    assert_int_equal(tile_at(loaded, 2, 2)->kind, TILE_WALL);
    assert_int_equal(tile_at(loaded, 4, 1)->kind, TILE_WALL);
    assert_string_equal(tile_at(loaded, 4, 1)->picture.file, "wall.xpm");
    const Tile *marker = tile_at(loaded, 2, 1);
    assert_int_equal(marker->kind, TILE_MARKER);
    assert_string_equal(marker->symbol, "3");
    assert_null(marker->picture.image);
    assert_true(marker->size == 0.5f);
    assert_int_equal(loaded->unknown[0].count, 4);
}

static void the_symbols_of_existing_maps_get_their_defaults(void **state) {
    write_picture("../data/textures/common/door.xpm");
    write_picture("../data/textures/common/medal.xpm");
    write_picture("../data/textures/common/wanderer.xpm");
    const LoadedMap *loaded = sandbox_load(*state, SIX_KEYS "S wall.xpm\n1111111\n1NDPG21\n1111111");
    for (const Diagnostic *found = loaded->diagnostics.items;
         found < loaded->diagnostics.items + loaded->diagnostics.count; found++)
        assert_true(found->kind->severity == SEVERITY_NOTE ||
                    found == diagnostic_named(&loaded->diagnostics, "assumed-enemy"));
    const Tile *enemy = tile_at(loaded, 3, 1), *medal = tile_at(loaded, 4, 1);
    assert_ends_with(tile_at(loaded, 2, 1)->picture.file, "common/door.xpm");
    assert_int_equal(map_pane_axis(&loaded->map, (Cell){2, 1}), AXIS_Y);
    assert_true(enemy->enemy == ENEMY_WANDERER && enemy->enemy_def.catches && enemy->picture.sheet &&
                enemy->picture.glows);
    assert_true(medal->item == ITEM_MEDAL && medal->size == 0.45f && medal->picture.frames == 8 &&
                medal->picture.fps > 0);
    assert_int_equal(tile_at(loaded, 5, 1)->kind, TILE_DECOR);
    assert_string_equal(tile_at(loaded, 5, 1)->picture.file, "wall.xpm");
}

static void missing_pictures_get_placeholders_that_differ(void **state) {
    const LoadedMap *loaded = sandbox_load(*state, "NO gone.xpm\nSO gone.xpm\n1111\n1NP1\n1111");
    const Picture *walls = loaded->map.walls, *enemy = &tile_at(loaded, 2, 1)->picture;
    for (int way = 0; way < COMPASS_POINTS; way++) {
        assert_null(walls[way].file);
        assert_int_not_equal(walls[way].image->pixels[0], walls[(way + 1) % COMPASS_POINTS].image->pixels[0]);
    }
    assert_int_equal(loaded->missing_count, 1);
    assert_string_equal(loaded->missing[0], "gone.xpm");
    assert_true(enemy->image && !enemy->sheet && enemy->image->pixels[0] == 0);
    expect_diagnostic(&loaded->diagnostics, "missing-art", "common/wanderer.xpm");
}

static void legend_lines_fill_in_tiles(void **state) {
    write_picture("a lamp.xpm");
    const LoadedMap *loaded = sandbox_load(
        *state, SIX_KEYS
        "DEF t decor \"a lamp.xpm\" solid hanging size=0.75 light=9, 8, 7 radius=3 flicker glow frames=4 "
        "fps=2.5\n"
        "def R Door lock=RED\nDEF r key blue\nDEF l light #ff0000\nDEF b enemy boss facing=W catches\n"
        "DEF + item health wall.xpm\n111111111\n1NtRrlb+1\n111111111");
    assert_null(diagnostic_named(&loaded->diagnostics, "bad-value"));
    const Tile *decor = tile_at(loaded, 2, 1), *boss = tile_at(loaded, 6, 1);
    assert_string_equal(decor->picture.file, "a lamp.xpm");
    assert_true(decor->solid && decor->hanging && decor->size == 0.75f);
    assert_true(decor->lamp.color == RGB(9, 8, 7) && decor->lamp.radius == 3 && decor->lamp.flickers);
    assert_true(decor->picture.glows && decor->picture.frames == 4 && decor->picture.fps == 2.5f);
    assert_int_equal(tile_at(loaded, 3, 1)->key, KEY_RED);
    assert_true(tile_at(loaded, 4, 1)->item == ITEM_KEY && tile_at(loaded, 4, 1)->key == KEY_BLUE);
    assert_true(tile_at(loaded, 5, 1)->kind == TILE_FLOOR && tile_at(loaded, 5, 1)->lamp.radius == 6);
    assert_true(boss->enemy == ENEMY_BOSS && boss->facing == WEST && boss->enemy_def.catches &&
                boss->size == 1.3f);
    assert_false(tile_at(loaded, 7, 1)->picture.glows);
    assert_true(loaded->map.lit && color_red(loaded->map.ambient) < 128 &&
                loaded->map.skylight == loaded->map.ambient);
    assert_true(boss->enemy_def.pictures[ENEMY_MISSILE].image &&
                !loaded->map.weapon_defs[WEAPON_LANTERN].pictures[WEAPON_HELD].image);
}

static void own_keys_fill_in_the_map(void **state) {
    sandbox_write("maps/two.cub", "");
    sandbox_write("song.wav", "");
    sandbox_write("maps/one.cub", SIX_KEYS
                  "NAME A B\nSKY wall.xpm\nFOG 1, 2, 3 12.5\nSKYLIGHT 7,8,9\nMUSIC song.wav\nNEXT two.cub\n"
                  "PAR 1:30\nWEAPON bellows\nSTORY a | b\nHINT Go\n" SMALL_ROOM);
    const LoadedMap *loaded = sandbox_load_file(*state, "maps/one.cub");
    const Map *map = &loaded->map;
    assert_string_equal(map->name, "A B");
    assert_string_equal(map->story, "a | b");
    assert_string_equal(map->hint, "Go");
    assert_string_equal(map->next_file, "maps/two.cub");
    assert_string_equal(map->music_file, "song.wav");
    assert_int_equal(map->par_seconds, 90);
    assert_int_equal(map->weapons, 1 << WEAPON_BELLOWS);
    assert_true(map->weapon_defs[WEAPON_BELLOWS].pictures[WEAPON_HELD].image && map->puff.image);
    assert_true(map->lit && map->fog == RGB(1, 2, 3) && map->fog_distance == 12.5f);
    assert_true(map->ambient == RGB(255, 255, 255) && map->skylight == RGB(7, 8, 9));
    assert_true(ground_at(loaded, 1, 1)->open_sky);
}

static void a_texture_key_wins_over_the_colour(void **state) {
    sandbox_write("tiles.xpm", ONE_PIXEL_XPM);
    const LoadedMap *loaded =
        sandbox_load(*state, WALL_KEYS "FT tiles.xpm\nF wall.xpm\nC wall.xpm\nSKY wall.xpm\n" SMALL_ROOM);
    assert_string_equal(ground_at(loaded, 1, 1)->floor.file, "tiles.xpm");
    assert_string_equal(ground_at(loaded, 1, 1)->ceiling.file, "wall.xpm");
    assert_false(ground_at(loaded, 1, 1)->open_sky);
}

static void things_stand_on_their_neighbours_floor(void **state) {
    const LoadedMap *loaded = sandbox_load(*state, SIX_KEYS "DEF . floor floor=wall.xpm ceiling=sky\n"
                                                            "1111111111\n1GGGN.D0G1\n1111111111");
    for (int x = 1; x <= 5; x++) assert_string_equal(ground_at(loaded, x, 1)->symbol, ".");
    for (int x = 6; x <= 8; x++) assert_string_equal(ground_at(loaded, x, 1)->symbol, "0");
    assert_true(ground_at(loaded, 1, 1)->open_sky && !ground_at(loaded, 6, 1)->open_sky);
    assert_non_null(loaded->map.sky.image);
    loaded = sandbox_load(*state, "DEF . floor gloss\n11111\n1N.01\n11111");
    assert_true(ground_at(loaded, 1, 1)->gloss && !ground_at(loaded, 3, 1)->gloss);
}

static void extras_are_only_for_maps_without_their_own(void **state) {
    Sandbox *sandbox = *state;
    sandbox->options.extras = (Extras){.weapon = true, .sky = true, .music = true};
    const LoadedMap *loaded = sandbox_load(sandbox, SIX_KEYS "CT wall.xpm\n" SMALL_ROOM);
    assert_true(loaded->map.weapons && loaded->map.music && loaded->map.sky.image);
    assert_true(ground_at(loaded, 1, 1)->open_sky && !ground_at(loaded, 1, 1)->ceiling.image);
    loaded = sandbox_load(sandbox, SIX_KEYS "MUSIC title\nDEF w item lantern\n1111\n1Nw1\n1111");
    assert_int_equal(loaded->map.weapons, 0);
    assert_non_null(loaded->map.weapon_defs[WEAPON_LANTERN].pictures[WEAPON_HELD].image);
    assert_int_equal(loaded->map.music, MUSIC_TITLE);
}

static void the_hash_follows_play_and_nothing_else(void **state) {
    uint64_t hash = sandbox_load(*state, SIX_KEYS "11111\n1NDG1\n11111")->map.hash;
    assert_true(
        hash ==
        sandbox_load(*state, "NAME x\nDEF m item medal wall.xpm\nDEF d door\n11111\n1Ndm1\n11111")->map.hash);
    assert_true(hash != sandbox_load(*state, SIX_KEYS "11111\n1EDG1\n11111")->map.hash);
    assert_true(hash != sandbox_load(*state, SIX_KEYS "11111\n1NGD1\n11111")->map.hash);
    assert_true(hash != sandbox_load(*state, "DEF D door lock=red\n11111\n1NDG1\n11111")->map.hash);
    assert_true(hash != sandbox_load(*state, "WEAPON both\n11111\n1NDG1\n11111")->map.hash);
}

static void the_source_tells_where_each_part_is(void **state) {
    const LoadedMap *loaded =
        sandbox_load(*state, "# hi\r\nno  'wall.xpm' \r\nDEF a wall\r\n\r\n111\r\n1N1\r\n111");
    const Source *source = &loaded->source;
    assert_string_equal(source->newline, "\r\n");
    assert_int_equal(source->keys[HEADER_NO].value.at - source->text.at, 10);
    assert_true(span_is(loaded->uses[0].written, "'wall.xpm'"));
    assert_int_equal(source->legend[0].number, 3);
    assert_int_equal(source->rows[1].number, 6);
    assert_true(span_is(source_cell_location(source, loaded->map.start).part, "N"));
}

static void assert_reports(const LoadedMap *loaded, ReportDetail detail, const char *part, bool expected) {
    Json json = {0};
    json_object(&json, NULL);
    report_map(&json, "map.cub", loaded, detail);
    json_end(&json);
    char *text = json_take(&json);
    if ((strstr(text, part) != NULL) != expected)
        fail_msg("%s\n%s %s", text, expected ? "lacks" : "holds", part);
    free(text);
}

static void the_report_shows_the_way_out(void **state) {
    const LoadedMap *loaded = sandbox_load(*state, SIX_KEYS "# hi\n111111\n1N0X01\n1111D1\n   101");
    const char *const parts[] = {
        "\"leak\": {\"line\": 11, \"column\": 5, \"path\": [[1, 1], [4, 1], [4, 4]]}",
        "\"spawn\": {\"line\": 9, \"facing\": \"N\", \"x\": 1.5, \"y\": 1.5}, \"floor\": [10, 20, 30]",
        "\"unknown\": [{\"symbol\": \"X\", \"count\": 1, \"line\": 9}]",
        "\"kind\": \"leak\", \"strict\": true, \"length\": 1, \"source\": \"   101\"",
    };
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        assert_reports(loaded, REPORT_PLAYABLE, parts[i], true);
    assert_reports(loaded, REPORT_PLAYABLE, "comment", false);
    assert_reports(loaded, REPORT_ALL, "{\"severity\": \"note\", \"line\": 7", true);
    assert_reports(loaded, REPORT_STRICT, "{\"severity\": \"error\", \"line\": 7", true);
}

// The search keeps its marks in strips of 64 columns.
static void a_leak_is_followed_across_a_wide_map_both_ways(void **state) {
    enum { WIDTH = 200 };
    char walls[WIDTH + 1] = "", floor[WIDTH - 1] = "", text[6 * WIDTH];
    memset(walls, '1', WIDTH);
    memset(floor, '0', WIDTH - 2);
    sprintf(text, "%s\n1N%s1\n%s01\n0%s1\n%s\n", walls, floor + 1, walls + 2, floor, walls);
    assert_reports(sandbox_load(*state, text), REPORT_PLAYABLE, "[[1, 1], [198, 1], [198, 3], [-1, 3]]",
                   true);
}

static void a_still_roof_stays_whole_over_a_floor_of_frames(void **state) {
    sandbox_write("strip.xpm",
                  "/* XPM */\nstatic char *a[] = {\"8 2 1 1\", \"a c red\", \"aaaaaaaa\", \"aaaaaaaa\"};\n");
    sandbox_write("still.xpm", "/* XPM */\nstatic char *a[] = {\"4 4 1 1\", \"a c red\", \"aaaa\", \"aaaa\", "
                               "\"aaaa\", \"aaaa\"};\n");
    const LoadedMap *loaded = sandbox_load(
        *state, SIX_KEYS "DEF a floor floor=strip.xpm frames=4 ceiling=still.xpm level=0.25 side=strip.xpm\n"
                         "DEF b floor floor=still.xpm ceiling=strip.xpm frames=4\n"
                         "DEF c floor floor=still.xpm ceiling=still.xpm frames=4\n111111\n1Nabc1\n111111");
    const Tile *a = tile_at(loaded, 2, 1), *b = tile_at(loaded, 3, 1), *c = tile_at(loaded, 4, 1);
    assert_true(a->floor.frames == 4 && a->side.frames == 4 && a->ceiling.frames == 1);
    assert_true(b->floor.frames == 1 && b->ceiling.frames == 4);
    assert_true(c->floor.frames == 4 && c->ceiling.frames == 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(reads_the_six_keys_and_the_start),
        SANDBOX_TEST(tabs_stop_at_eight_only_if_that_alone_closes_the_map),
        SANDBOX_TEST(separating_spaces_are_no_cells),
        SANDBOX_TEST(after_map_every_line_is_a_row),
        SANDBOX_TEST(symbols_that_touch_the_outside_are_walls),
        SANDBOX_TEST(the_symbols_of_existing_maps_get_their_defaults),
        SANDBOX_TEST(missing_pictures_get_placeholders_that_differ),
        SANDBOX_TEST(legend_lines_fill_in_tiles),
        SANDBOX_TEST(own_keys_fill_in_the_map),
        SANDBOX_TEST(a_texture_key_wins_over_the_colour),
        SANDBOX_TEST(things_stand_on_their_neighbours_floor),
        SANDBOX_TEST(extras_are_only_for_maps_without_their_own),
        SANDBOX_TEST(the_hash_follows_play_and_nothing_else),
        SANDBOX_TEST(the_source_tells_where_each_part_is),
        SANDBOX_TEST(the_report_shows_the_way_out),
        SANDBOX_TEST(a_leak_is_followed_across_a_wide_map_both_ways),
        SANDBOX_TEST(a_still_roof_stays_whole_over_a_floor_of_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The generator's tide theme, and the level of the day.
#include "generator/generator.h"
#include "unit/support/game_fixture.h"

#include <stdlib.h>
#include <string.h>

static bool is_floor(const World *world, Cell cell) {
    TileKind kind = map_tile(world->map, cell)->kind;
    return kind == TILE_DOOR || kind == TILE_SECRET || !terrain_at(&world->terrain, cell);
}

// With doors open, secret walls pushed, and a lift at either of its levels.
static bool can_step(const World *world, Cell from, Cell to) {
    const Tile *left = map_tile(world->map, from), *entered = map_tile(world->map, to);
    float floor = left->wiring.travel_ticks ? height_in_cells(left->wiring.to)
                                            : terrain_heights(&world->terrain, from).floor;
    return entered->kind == TILE_SECRET || terrain_heights(&world->terrain, to).floor - floor <= STEP_HEIGHT;
}

// How many cells can be reached from the start, or else have a way back to it.
static int flood(World *world, bool back) {
    const Map *map = world->map;
    bool *seen = ARENA_NEW(&world->arena, bool, map->width * map->height);
    Cell *queue = ARENA_NEW(&world->arena, Cell, map->width * map->height);
    int count = 1;
    queue[0] = map->start;
    seen[map->start.y * map->width + map->start.x] = true;
    for (int i = 0; i < count; i++)
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            Cell next = cell_toward(queue[i], way);
            if (!is_floor(world, next) || seen[next.y * map->width + next.x]) continue;
            if (!(back ? can_step(world, next, queue[i]) : can_step(world, queue[i], next))) continue;
            seen[next.y * map->width + next.x] = true;
            queue[count++] = next;
        }
    return count;
}

static void every_floor_can_be_reached_and_left_and_nothing_warns(void **state) {
    GameFixture *game = *state;
    for (uint32_t seed = 0; seed < 120; seed++) {
        int spare = seed % 40 ? 60 : 300;
        GeneratorOptions options = {seed, TIDE_SIDE_LEAST + (int)((seed * 7 + 250) % (uint32_t)spare),
                                    TIDE_SIDE_LEAST + (int)((seed * 11 + 200) % (uint32_t)(spare - 1)),
                                    THEME_TIDE};
        char *text = generate_map(options);
        World *world = game_load(game, text);
        free(text);
        for (int i = 0; i < game->loaded->diagnostics.count; i++) {
            const Diagnostic *found = &game->loaded->diagnostics.items[i];
            if (found->kind->severity == SEVERITY_WARNING) fail_msg("seed %u: %s", seed, found->message);
        }
        int floors = 0;
        for (int y = 0; y < options.height; y++)
            for (int x = 0; x < options.width; x++) floors += is_floor(world, (Cell){x, y});
        int reached = flood(world, false), left = flood(world, true);
        if (reached != floors || left != floors)
            fail_msg("seed %u, %dx%d: of %d floors, %d can be reached and %d left", seed, options.width,
                     options.height, floors, reached, left);
    }
}

static void only_a_real_date_has_a_level(void **state) {
    (void)state;
    assert_int_equal(day_seed("2027-01-03"), 20270103);
    assert_int_equal(day_seed("2028-02-29"), 20280229);
    assert_int_equal(day_seed("2000-02-29"), 20000229);
    const char *bad[] = {"",           "today",      "2027-1-3",   "2027-01-03x", "2027/01/03", "2027-00-10",
                         "2027-13-01", "2027-01-00", "2027-04-31", "2027-02-29",  "2100-02-29", "2027-01-0"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) assert_null(generate_day(bad[i]));
}

// Links and best times name a day, so these never change.
static void a_day_keeps_its_level(void **state) {
    static const struct {
        const char *date;
        uint64_t hash;
    } DAYS[] = {{"2027-01-03", 0xad3b97ca381bb530u},
                {"2027-01-04", 0x38208ad87ba0e653u},
                {"2027-06-21", 0x90b327f555db7908u},
                {"2028-02-29", 0xc58adf964f28607eu},
                {"2040-12-31", 0xf2074f085df21fe9u}};
    for (size_t i = 0; i < sizeof DAYS / sizeof *DAYS; i++) {
        char *text = generate_day(DAYS[i].date);
        const Map *map = game_load(*state, text)->map;
        assert_non_null(strstr(map->name, DAYS[i].date));
        assert_int_equal(map->hash, DAYS[i].hash);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_floor_can_be_reached_and_left_and_nothing_warns),
        GAME_TEST(only_a_real_date_has_a_level),
        GAME_TEST(a_day_keeps_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

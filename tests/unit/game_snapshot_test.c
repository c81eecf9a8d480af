// Seeded properties of world_copy, world_hash and snapshots as bytes, as the netcode uses them.
#include "files/file.h"
#include "game/enemies.h"
#include "game/snapshot.h"
#include "game/world_fields.h"
#include "generator/generator.h"
#include "unit/support/allocations.h"
#include "unit/support/busy_level.h"
#include "unit/support/game_fixture.h"
#include "unit/support/random_heights.h"
#include "unit/support/random_input.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { FLAT_SEEDS = 24, SEEDS = 40, ROLLBACK_TICKS = 40 };

static const char ARENA[] = "11111111111111\n"
                            "1L0?000100H001\n"
                            "1B0N0D0D000001\n"
                            "10?000G10#T#01\n"
                            "100r0R010###01\n"
                            "10000>0000P001\n"
                            "1+0o0000h00Z01\n"
                            "11111111111111\n";

static World *load_seed(GameFixture *game, uint32_t seed) {
    if (seed >= FLAT_SEEDS) {
        Arena arena = {0};
        World *world = game_load(game, random_heights_map(&arena, seed));
        arena_free(&arena);
        return world;
    }
    if (seed % 4 == 3) {
        Arena arena = {0};
        Span text;
        assert_true(file_read("tests/soak/maps/things.cub", MAP_FILE_LIMIT, "a map", &arena, &text,
                              &(Diagnostics){0}));
        World *world = game_load(game, arena_string(&arena, text.at, (size_t)text.length));
        arena_free(&arena);
        return world;
    }
    if (seed % 2) return game_build(game, ARENA);
    char *text = generate_map((GeneratorOptions){seed, 24, 24, THEME_MEDINA});
    World *world = game_load(game, text);
    free(text);
    return world;
}

static void tick_alive(World *world, Command command) {
    world->players[0].health = PLAYER_HEALTH;
    world->outcome = OUTCOME_PLAYING;
    world_tick(world, command);
}

// One world plays straight on. The other keeps running ahead on wrong commands and being rolled back.
static void a_world_that_is_rolled_back_goes_on_as_one_that_never_was(void **state) {
    int pushed = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        World *straight = load_seed(*state, seed);
        World *rolled = world_new(straight->map, straight->difficulty),
              *snapshot = world_new(straight->map, DIFFICULTY_EASY);
        RandomInput right = {.random = {seed}}, wrong = {.random = {~seed}};
        allocations_take_count();
        for (int round = 0; round < 30; round++) {
            world_copy(snapshot, rolled);
            for (int i = 0; i < ROLLBACK_TICKS; i++) tick_alive(rolled, random_input_next(&wrong));
            world_copy(rolled, snapshot);
            for (int i = 0; i < ROLLBACK_TICKS; i++) {
                Command command = random_input_next(&right);
                tick_alive(straight, command);
                tick_alive(rolled, command);
                assert_int_equal(world_hash(rolled), world_hash(straight));
                assert_int_equal(rolled->event_count, straight->event_count);
            }
            assert_memory_equal(rolled->terrain.cells, straight->terrain.cells,
                                (size_t)(straight->map->width * straight->map->height));
        }
        assert_int_equal(allocations_take_count(), 0);
        pushed += straight->secrets_found;
        world_free(rolled);
        world_free(snapshot);
    }
    assert_true(pushed > 0);
}

// Whether the list has a field at each byte of the world, and of the arrays that it holds.
typedef struct {
    FieldVisitor visitor;
    const char *start;
    size_t size;
    bool listed[sizeof(World)];
} Coverage;

static void cover(Coverage *coverage, const void *at, size_t size) {
    size_t offset = (uintptr_t)at - (uintptr_t)coverage->start;
    if (offset < coverage->size) memset(coverage->listed + offset, true, size);
}

static void cover_field(FieldVisitor *visitor, const Field *field) {
    cover((Coverage *)visitor, field->at, (size_t)field->size);
}

#define SKIP(field) cover(&coverage, &(field), sizeof(field))
#define SKIP_FROM(array, count)                                                                              \
    cover(&coverage, (array) + (count), sizeof(array) - (size_t)(count) * sizeof *(array))
#define SKIP_MOTION(thing) (SKIP((thing).previous_position), SKIP((thing).previous_level))

// Padding never starts a word, so a new field that does is found without being named here. Left out are what
// only drawing reads, what the map decides, the events, and the unused ends of arrays.
static void expect_listed(const World *world, const void *start, size_t size, const char *name) {
    Coverage coverage = {{cover_field}, start, size, {0}};
    world_visit_fields(world, &coverage.visitor);
    for (int slot = 0; slot <= PLAYER_LIMIT; slot++) {
        const Player *player = slot < PLAYER_LIMIT ? &world->players[slot] : &world->entrant;
        SKIP_MOTION(*player), SKIP(player->previous_view_lag);
    }
    for (int i = 0; i < world->missile_count; i++) SKIP_MOTION(world->missiles[i]);
    SKIP_FROM(world->missiles, world->missile_count);
    SKIP_FROM(world->pickups, world->pickup_count);
    SKIP_FROM(world->crowd, world->crowd_count);
    SKIP(world->triggers.previous_moved), SKIP(world->events), SKIP(world->event_count);
    for (int i = 0; i < MAP_TILE_LIMIT; i++)
        if (!memchr(world->map->wired, i, (size_t)world->map->wired_count))
            SKIP(world->triggers.tiles[i]), SKIP(world->triggers.moved[i]);
    const Enemy *enemy = world->enemies;
    cover(&coverage, &enemy->tile, sizeof(void *));
    SKIP_MOTION(*enemy), SKIP_FROM(enemy->route.steps, enemy->route.count);
    SKIP(world->doors->cell), SKIP(world->doors->axis), SKIP(world->doors->previous_openness);
    SKIP(world->secrets->home), SKIP(world->secrets->previous_offset), SKIP(world->items->cell);
    for (size_t offset = 0; offset < size; offset += 4)
        if (!coverage.listed[offset])
            fail_msg("world_fields.c misses the field at byte %zu of %s", offset, name);
}

static void the_list_has_every_word_of_the_state(void **state) {
    World *world = game_load(*state, BUSY_LEVEL);
    game_throw(*state, 2.5f, 2.5f, EAST);
    world->pickup_count = 1;
    // The last field of each is named, since padding may follow it.
    expect_listed(world, world, offsetof(World, event_count), "World");
    assert_true(offsetof(World, map) - offsetof(World, event_count) <= sizeof(void *));
    expect_listed(world, world->enemies, offsetof(Enemy, dormant) + 1, "Enemy");
    assert_true(sizeof(Enemy) - offsetof(Enemy, dormant) <= sizeof(void *));
    expect_listed(world, world->doors, sizeof(Door), "Door");
    expect_listed(world, world->secrets, sizeof(Secret), "Secret");
    expect_listed(world, world->items, sizeof(Item), "Item");
}

static char *read_source(Arena *arena, const char *path) {
    Span text;
    assert_true(file_read(path, MAP_FILE_LIMIT, "a source", arena, &text, &(Diagnostics){0}));
    return arena_string(arena, text.at, (size_t)text.length);
}

// A field of less than a word can hide in what was padding, so those are looked for by their names.
static void the_list_names_every_small_field(void **state) {
    (void)state;
    Arena arena = {0};
    const char *list = read_source(&arena, "src/game/world_fields.c");
    char *header = read_source(&arena, "src/game/world.h");
    *strstr(header, "const Map *map;") = '\0';
    int checked = 0;
    for (char *line = strtok(header, "\n"); line; line = strtok(NULL, "\n")) {
        char type[16], name[64];
        int length = 0;
        if (sscanf(line, "%*[ ]%15s %n", type, &length) != 1 ||
            !strstr(" bool uint8_t int8_t uint16_t int16_t Angle ", arena_printf(&arena, " %s ", type)))
            continue;
        for (char *at = line + length; sscanf(at, "%63[a-z_]%n", name, &length) == 1; at += length + 2) {
            if (!strstr(list, arena_printf(&arena, "->%s", name)) &&
                !strstr(list, arena_printf(&arena, ".%s)", name)))
                fail_msg("world_fields.c misses the field `%s`", name);
            checked++;
            if (at[length] != ',') break;
        }
    }
    assert_true(checked > 15);
    arena_free(&arena);
}

static void transfer(World *to, const World *from) {
    size_t size;
    uint8_t *bytes = snapshot_encode(from, &size);
    const char *problem = snapshot_decode(to, bytes, size);
    if (problem) fail_msg("at tick %d: %s", from->tick, problem);
    free(bytes);
}

// The second world plays on wrong commands between the snapshots that it takes in.
static void a_world_goes_on_from_a_snapshot_as_the_original_does(void **state) {
    int missiles = 0, secrets = 0, doors = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const Map *map = load_seed(*state, seed)->map;
        Match match = {.mode = seed % 3 == 0 ? MODE_VERSUS : MODE_TOGETHER};
        World *original = world_new_match(map, DIFFICULTY_HARD, match),
              *other = world_new_match(map, DIFFICULTY_EASY, match);
        RandomParty right = random_party(seed), wrong = random_party(~seed);
        for (int round = 0; round < 15; round++) {
            for (int i = 0; i < ROLLBACK_TICKS; i++) world_tick_all(other, random_party_next(&wrong));
            transfer(other, original);
            for (int i = 0; i < ROLLBACK_TICKS; i++) {
                const TickInput *input = random_party_next(&right);
                world_tick_all(original, input);
                world_tick_all(other, input);
                assert_int_equal(other->event_count, original->event_count);
            }
            assert_int_equal(world_hash(other), world_hash(original));
            assert_memory_equal(other->terrain.cells, original->terrain.cells,
                                (size_t)(map->width * map->height));
            missiles += original->missile_count;
            secrets += original->secrets_found;
            doors += original->active_door_count;
        }
        world_free(original);
        world_free(other);
    }
    assert_true(missiles > 0 && secrets > 0 && doors > 0);
}

static void every_level_passes_through_snapshots_in_both_modes(void **state) {
    (void)state;
    glob_t levels;
    assert_int_equal(glob("maps/*.cub", 0, NULL, &levels), 0);
    assert_int_equal(glob("tests/soak/maps/*.cub", GLOB_APPEND, NULL, &levels), 0);
    for (uint32_t i = 0; i < 2 * levels.gl_pathc; i++) {
        Match match = {.mode = i % 2 ? MODE_VERSUS : MODE_TOGETHER};
        LoadedMap *loaded = map_load(levels.gl_pathv[i / 2], &(LoadOptions){.extras.mode = match.mode});
        assert_true(loaded->playable);
        World *original = world_new_match(&loaded->map, DIFFICULTY_EASY, match),
              *other = world_new_match(&loaded->map, DIFFICULTY_HARD, match);
        RandomParty party = random_party(i);
        for (int tick = 0; tick < SECONDS(10); tick++) {
            if (tick % 100 == 99) transfer(other, original);
            const TickInput *input = random_party_next(&party);
            world_tick_all(original, input);
            if (tick >= 99) world_tick_all(other, input);
            if (tick % 100 == 98 && tick > 99) assert_int_equal(world_hash(other), world_hash(original));
        }
        world_free(original);
        world_free(other);
        map_unload(loaded);
    }
    globfree(&levels);
}

static void a_bad_snapshot_leaves_the_world_as_it_was(void **state) {
    World *original = game_load(*state, BUSY_LEVEL), *world = world_new(original->map, DIFFICULTY_EASY);
    RandomInput input = {.random = {1}};
    for (int i = 0; i < 600; i++) tick_alive(original, random_input_next(&input));
    size_t size;
    uint8_t *bytes = snapshot_encode(original, &size);
    uint64_t before = world_hash(world);
    for (size_t length = 0; length < size; length += 7) {
        assert_non_null(snapshot_decode(world, bytes, length));
        assert_int_equal(world_hash(world), before);
    }
    bytes[0]++;
    assert_string_equal(snapshot_decode(world, bytes, size), "this snapshot is of another map");
    free(bytes);
    world_free(world);
}

static void expect_refused(World *world, World *spoiled) {
    size_t size;
    uint8_t *bytes = snapshot_encode(spoiled, &size);
    uint64_t before = world_hash(world);
    assert_string_equal(snapshot_decode(world, bytes, size),
                        "this snapshot is damaged: its contents do not add up");
    assert_int_equal(world_hash(world), before);
    free(bytes);
    transfer(spoiled, world);
}

#define EXPECT_REFUSED(...) ((__VA_ARGS__), expect_refused(world, bad))

static void a_state_that_play_cannot_reach_is_refused(void **state) {
    World *world = game_load(*state, BUSY_LEVEL), *bad = world_new(world->map, world->difficulty);
    Enemy *bomb = bad->enemies;
    assert_true(enemy_def(bomb)->is_prop);
    EXPECT_REFUSED(bad->players[0].position.x = NAN);
    EXPECT_REFUSED(bad->enemies[1].position.x = (float)world->map->width);
    EXPECT_REFUSED(bad->players[0].reload = 1);
    EXPECT_REFUSED(bomb->position.x++);
    EXPECT_REFUSED(bomb->knockback.x = 1);
    EXPECT_REFUSED(bad->doors[0].active = true);
    EXPECT_REFUSED(bad->active_door_count = 1);
    EXPECT_REFUSED(bad->doors[0].active = bad->doors[1].active = true, bad->active_door_count = 2,
                   bad->active_doors[0] = bad->active_doors[1] = 0);
    EXPECT_REFUSED(bad->active_secret_count = 1);
    EXPECT_REFUSED(bad->secrets[0].travel = 2, bad->secrets[0].way = NORTH);
    EXPECT_REFUSED(terrain_set(&bad->terrain, bad->secrets[0].home, TERRAIN_SHUT));
    EXPECT_REFUSED(bad->pickup_count = 1);
    world_free(bad);
}

static void a_snapshot_takes_about_twenty_bytes_for_an_enemy_at_rest(void **state) {
    char *text = generate_map((GeneratorOptions){1, 256, 256, THEME_MEDINA});
    World *world = game_load(*state, text);
    size_t size;
    free(snapshot_encode(world, &size));
    assert_in_range(size, 10 * (size_t)world->enemy_count, 25 * (size_t)world->enemy_count);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_world_that_is_rolled_back_goes_on_as_one_that_never_was),
        GAME_TEST(the_list_has_every_word_of_the_state),
        cmocka_unit_test(the_list_names_every_small_field),
        GAME_TEST(a_world_goes_on_from_a_snapshot_as_the_original_does),
        cmocka_unit_test(every_level_passes_through_snapshots_in_both_modes),
        GAME_TEST(a_bad_snapshot_leaves_the_world_as_it_was),
        GAME_TEST(a_state_that_play_cannot_reach_is_refused),
        GAME_TEST(a_snapshot_takes_about_twenty_bytes_for_an_enemy_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

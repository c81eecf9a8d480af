// Seeded properties of world_copy and world_hash, as rollback uses them.
#include "files/file.h"
#include "generator/generator.h"
#include "unit/support/allocations.h"
#include "unit/support/game_fixture.h"
#include "unit/support/random_heights.h"
#include "unit/support/random_input.h"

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

static void expect_hashed(World *world, void *field, const char *owner, size_t offset) {
    uint64_t before = world_hash(world);
    // Taking the lowest bit that is set keeps a count in range, and a bool a bool.
    uint8_t *byte = field, original = *byte;
    *byte = original ? original & (original - 1) : 1;
    if (world_hash(world) == before) fail_msg("the hash misses byte %zu of %s", offset, owner);
    *byte = original;
}

// Every word starts with a field, so a new one is tried without being named here.
static void expect_words_hashed(World *world, void *from, const void *to, const char *owner) {
    for (char *word = from; word < (const char *)to; word += 4)
        expect_hashed(world, word, owner, (size_t)(word - (char *)from));
}

#define EXPECT_FIELD(object, field) expect_hashed(world, &(object)->field, #field, 0)
// From one address up to another, but for a previous position, which only drawing reads.
#define EXPECT_RANGE(from, skipped, to)                                                                      \
    (expect_words_hashed(world, from, skipped, #from),                                                       \
     expect_words_hashed(world, (skipped) + 1, to, "what follows " #skipped))

// The same for a thing that has a level too.
#define EXPECT_MOVER(from, thing, to)                                                                        \
    (expect_words_hashed(world, from, &(thing)->previous_position, #from),                                   \
     EXPECT_RANGE(&(thing)->level, &(thing)->previous_level, to))

// Also left out are the cells, axes and tiles that the map fixes, and the last tick's events.
static void expect_all_hashed(World *world) {
    EXPECT_MOVER(world, &world->players[0], &world->triggers);
    for (int i = 0; i < world->map->wired_count; i++) {
        TileState *state = &world->triggers.tiles[world->map->wired[i]];
        expect_words_hashed(world, state, state + 1, "a wired tile");
    }
    expect_words_hashed(world, world->puffs, world->missiles, "the puffs");
    for (int i = 0; i < world->crowd_count; i++) EXPECT_FIELD(world, crowd[i]);
    for (int i = 0; i < world->active_door_count; i++) EXPECT_FIELD(world, active_doors[i]);
    for (int i = 0; i < world->active_secret_count; i++) EXPECT_FIELD(world, active_secrets[i]);
    for (int i = 0; i < world->item_count; i++) EXPECT_FIELD(&world->items[i], taken);
    for (Missile *missile = world->missiles; missile < world->missiles + world->missile_count; missile++)
        EXPECT_MOVER(missile, missile, missile + 1);
    for (Secret *secret = world->secrets; secret < world->secrets + world->secret_count; secret++)
        EXPECT_RANGE(&secret->offset, &secret->previous_offset, secret + 1);
    for (Door *door = world->doors; door < world->doors + world->door_count; door++) {
        EXPECT_RANGE(&door->openness, &door->previous_openness, door + 1);
        EXPECT_FIELD(door, active);
    }
    _Static_assert(sizeof(Enemy) - offsetof(Enemy, dormant) <= sizeof(void *), "`dormant` is the last field");
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        EXPECT_MOVER(&enemy->position, enemy, enemy->route.steps);
        expect_words_hashed(world, &enemy->route.taken, &enemy->drop_taken + 1, "what follows the steps");
        EXPECT_FIELD(enemy, has_direct_path), EXPECT_FIELD(enemy, is_young);
        EXPECT_FIELD(enemy, drop_taken), EXPECT_FIELD(enemy, dormant);
        for (int i = 0; i < enemy->route.count; i++)
            EXPECT_FIELD(enemy, route.steps[i].x), EXPECT_FIELD(enemy, route.steps[i].y);
    }

    World *fresh = world_new(world->map, world->difficulty);
    for (int i = 0; i < world->map->width * world->map->height; i++)
        if (world->terrain.cells[i] != fresh->terrain.cells[i]) EXPECT_FIELD(world, terrain.cells[i]);
    world_free(fresh);
}

static void a_change_to_any_field_changes_the_hash(void **state) {
    int missiles = 0, secrets = 0, doors = 0;
    for (uint32_t seed = 1; seed < SEEDS; seed += 2) {
        World *world = load_seed(*state, seed);
        RandomInput input = {.random = {seed}};
        for (int tick = 1; tick <= 1200; tick++) {
            tick_alive(world, random_input_next(&input));
            if (tick % 150) continue;
            expect_all_hashed(world);
            missiles += world->missile_count;
            secrets += world->secrets_found;
            doors += world->active_door_count;
        }
    }
    assert_true(missiles > 0 && secrets > 0 && doors > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_world_that_is_rolled_back_goes_on_as_one_that_never_was),
        GAME_TEST(a_change_to_any_field_changes_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

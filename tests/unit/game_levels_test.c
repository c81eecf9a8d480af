// Walks levels without their enemies. Keys are never used up and doors never lock again, so a secret wall is
// all that a player can put in their own way: each is pushed from each side, as early as it can be.
#include "game/enemy_grid.h"
#include "game/secrets.h"
#include "generator/generator.h"
#include "unit/support/game_fixture.h"

#include <glob.h>
#include <stdlib.h>

enum { AREA_MOST = 64 * 64 };

// For each cell, 1 more than the steps to it from the source, or 0.
typedef struct {
    int steps[AREA_MOST];
    int width;
} Distances;

static int *steps_to(Distances *distances, Cell cell) {
    return &distances->steps[cell.y * distances->width + cell.x];
}

static bool can_enter(const World *world, Cell cell) {
    const Tile *tile = map_tile(world->map, cell);
    unsigned flags = terrain_at(&world->terrain, cell);
    if (flags & TERRAIN_LOCKED) return world->players[0].keys & 1u << tile->key;
    return !(flags & STOPS_ROUTES) && tile->kind != TILE_EXIT;
}

static bool can_reach(const World *world, Cell goal, Distances *distances) {
    assert_true(world->map->width * world->map->height <= AREA_MOST);
    *distances = (Distances){.width = world->map->width};
    if (!can_enter(world, goal) && map_tile(world->map, goal)->kind != TILE_EXIT) return false;
    Cell queue[AREA_MOST] = {goal};
    *steps_to(distances, goal) = 1;
    for (int i = 0, count = 1; i < count; i++)
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            Cell next = cell_toward(queue[i], way);
            if (!can_enter(world, next) || *steps_to(distances, next)) continue;
            *steps_to(distances, next) = *steps_to(distances, queue[i]) + 1;
            queue[count++] = next;
        }
    return *steps_to(distances, cell_of(world->players[0].position)) > 0;
}

static Command turn_to(const World *world, Angle angle) {
    return (Command){.turn = (int16_t)angle_between(world->players[0].angle, angle)};
}

static void step_into(World *world, Cell cell) {
    for (int tick = 0; world->outcome == OUTCOME_PLAYING; tick++) {
        Vec2 rest = vec_sub(cell_middle(cell), world->players[0].position);
        if (vec_length(rest) < 0.1f) return;
        if (tick == SECONDS(2)) fail_msg("%s: cannot step into %d,%d", world->map->name, cell.x, cell.y);
        Command command = turn_to(world, angle_of(rest));
        command.forward = COMMAND_FULL_SPEED;
        if (tick % 2 && player_prompt(world, &world->players[0]).kind == PROMPT_OPEN)
            command.buttons = BUTTON_USE;
        world_tick(world, command);
    }
}

static bool walk_to(World *world, Cell goal) {
    Distances distances;
    if (!can_reach(world, goal, &distances)) return false;
    for (Cell cell = cell_of(world->players[0].position); !cell_equal(cell, goal);) {
        Compass way = NORTH;
        while (*steps_to(&distances, cell_toward(cell, way)) != *steps_to(&distances, cell) - 1) way++;
        step_into(world, cell = cell_toward(cell, way));
    }
    return true;
}

static bool fetch_one(World *world, ItemKind kind) {
    for (const Item *item = world->items; item < world->items + world->item_count; item++) {
        const Tile *tile = map_tile(world->map, item->cell);
        bool spare = kind == ITEM_KEY && world->players[0].keys & 1u << tile->key;
        if (tile->item == kind && !item->taken && !spare && walk_to(world, item->cell)) return true;
    }
    return false;
}

static void fetch_all(World *world, ItemKind kind) {
    while (world->outcome == OUTCOME_PLAYING && fetch_one(world, kind)) continue;
}

// A boss stands for itself: it falls to whoever comes to its cell with the lantern, which never runs out.
static void expect_win(World *world) {
    const Map *map = world->map;
    fetch_all(world, ITEM_KEY);
    fetch_all(world, ITEM_LANTERN);
    fetch_all(world, ITEM_MEDAL);
    for (int i = 0; i < map->width * map->height; i++) {
        const Tile *tile = &map->tiles[map->cells[i]];
        if (tile->kind != TILE_ENEMY || tile->enemy != ENEMY_BOSS) continue;
        assert_true(world->players[0].weapons & 1u << WEAPON_LANTERN);
        world->bosses_left -= walk_to(world, (Cell){i % map->width, i / map->width});
    }
    for (int i = 0; i < map->width * map->height; i++)
        if (map->tiles[map->cells[i]].kind == TILE_EXIT)
            walk_to(world, (Cell){i % map->width, i / map->width});
    bool only_bosses = world->exit_count == 0 && world->medal_count == 0;
    if (only_bosses ? world->bosses_left > 0 : world->outcome != OUTCOME_WON)
        fail_msg("%s cannot be won", map->name);
}

static World *empty_world(const Map *map) {
    World *world = world_new(map, DIFFICULTY_NORMAL);
    assert_non_null(world);
    world->enemy_count = world->awake_count = 0;
    assert_non_null(world->enemy_grid = enemy_grid_new(&world->arena, map, 0));
    return world;
}

// False if nobody can push it that way.
static bool push(World *world, Cell wall, Compass way) {
    if (secret_travel(world, wall, way) == 0) return false;
    while (!walk_to(world, cell_toward(wall, (way + 2) % COMPASS_POINTS)))
        if (!fetch_one(world, ITEM_KEY)) return false;
    Command command = turn_to(world, angle_from_compass(way));
    world_tick(world, command);
    world_tick(world, (Command){.buttons = BUTTON_USE});
    for (int tick = 0; tick <= SECRET_TRAVEL * SECRET_TICKS_A_CELL; tick++) world_tick(world, STAND);
    assert_int_equal(world->secrets_found, 1);
    return true;
}

// Walks to each item that only a secret wall keeps from the explorer, who has every key.
static int visit_hidden_items(World *world, const World *explorer) {
    Distances distances;
    int visited = 0;
    for (const Item *item = world->items; item < world->items + world->item_count; item++)
        visited += !can_reach(explorer, item->cell, &distances) && walk_to(world, item->cell);
    return visited;
}

// Returns how many secret walls the map has.
static int try_secrets(const Map *map) {
    World *explorer = empty_world(map);
    fetch_all(explorer, ITEM_KEY);
    int count = explorer->secret_count;
    for (const Secret *secret = explorer->secrets; secret < explorer->secrets + count; secret++) {
        int visited = 0;
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            World *world = empty_world(map);
            if (push(world, secret->home, way)) {
                visited += visit_hidden_items(world, explorer);
                expect_win(world);
            }
            world_free(world);
        }
        if (!visited)
            fail_msg("%s: the secret at %d,%d gives nothing", map->name, secret->home.x, secret->home.y);
    }
    expect_win(explorer);
    world_free(explorer);
    return count;
}

static void each_flat_level_has_a_secret_that_pays_and_never_bars_the_way(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob("maps/campus-*.cub", 0, NULL, &found), 0);
    assert_int_equal(glob("maps/medina-*.cub", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        LoadedMap *loaded = map_load(found.gl_pathv[i], &(LoadOptions){.names_only = true});
        assert_true(try_secrets(&loaded->map) > 0);
        map_unload(loaded);
    }
    globfree(&found);
}

static void so_do_the_secrets_of_generated_maps(void **state) {
    int secrets = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        char *text = generate_map(
            (GeneratorOptions){seed, 24 + (int)(seed % 23), 24 + (int)(seed % 19), (Theme)(seed % 2)});
        secrets += try_secrets(game_load(*state, text)->map);
        free(text);
    }
    assert_true(secrets >= 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_flat_level_has_a_secret_that_pays_and_never_bars_the_way),
        GAME_TEST(so_do_the_secrets_of_generated_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

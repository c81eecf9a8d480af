#include "game/world.h"

#include "game/doors.h"
#include "game/enemies.h"
#include "game/enemy_grid.h"
#include "game/events.h"
#include "game/missiles.h"
#include "game/mode_rules.h"
#include "game/noise.h"
#include "game/player.h"
#include "game/roster.h"
#include "game/secrets.h"
#include "game/triggers.h"
#include "game/versus_layout.h"
#include "game/weapons.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// Rivals have only each other to fight.
static bool tile_has_state(const World *world, const Tile *tile) {
    if (tile->kind == TILE_ENEMY) return !world_is_versus(world) || tile->enemy_def.is_prop;
    return tile->kind == TILE_DOOR || tile->kind == TILE_SECRET || tile->kind == TILE_ITEM ||
           tile->kind == TILE_EXIT;
}

// Takes all the memory that the run will ever need.
static bool allocate(World *world, int slots, const bool has_state[MAP_TILE_LIMIT]) {
    const Map *map = world->map;
    int counts[TILE_MARKER + 1] = {0}, explosives = 0;
    for (int i = 0, area = map->width * map->height; i < area; i++) {
        if (!has_state[map->cells[i]]) continue;
        const Tile *tile = &map->tiles[map->cells[i]];
        counts[tile->kind] += 1 + tile->enemy_def.young;
        explosives += tile->solid;
    }

    Arena *arena = &world->arena;
    world->terrain = terrain_new(arena, map, world->triggers.moved,
                                 explosives + counts[TILE_DOOR] + counts[TILE_SECRET] * SECRET_REACH_CELLS);
    world->doors = ARENA_NEW(arena, Door, counts[TILE_DOOR]);
    world->active_doors = ARENA_NEW(arena, int, counts[TILE_DOOR]);
    world->door_index = cell_index_new(arena, map->height, counts[TILE_DOOR]);
    world->secrets = ARENA_NEW(arena, Secret, counts[TILE_SECRET]);
    world->active_secrets = ARENA_NEW(arena, int, counts[TILE_SECRET]);
    world->secret_index = cell_index_new(arena, map->height, counts[TILE_SECRET]);
    world->items = ARENA_NEW(arena, Item, counts[TILE_ITEM]);
    world->item_index = cell_index_new(arena, map->height, counts[TILE_ITEM]);
    world->enemies = ARENA_NEW(arena, Enemy, counts[TILE_ENEMY]);
    world->awake = ARENA_NEW(arena, Enemy *, counts[TILE_ENEMY]);
    world->enemy_grid = enemy_grid_new(arena, map, counts[TILE_ENEMY]);
    world->wired_flags = ARENA_NEW(arena, uint8_t, map->wired_cell_count);
    world->paths = ARENA_NEW(arena, Flood, 1);
    world->noises = ARENA_NEW(arena, Noise, slots);
    return !arena->exhausted;
}

static void count_item(World *world, const Tile *tile) {
    world->medal_count += tile->item == ITEM_MEDAL;
    if (tile->item == ITEM_TREASURE) world->treasure_total += tile->item_def.amount;
}

static void add_enemy(World *world, const Tile *tile, Cell cell) {
    for (int i = 0; i <= tile->enemy_def.young; i++)
        world->enemies[world->enemy_count++] = enemy_new(&world->terrain, tile, cell, i > 0);
    if (tile->solid) terrain_make_dynamic(&world->terrain, cell);
    world->bosses_left += tile->enemy_def.is_boss;
    const Tile *drop = tile_drop(world->map, tile);
    if (!drop) return;
    world->drop_count++;
    count_item(world, drop);
}

static void add_thing(World *world, const Tile *tile, Cell cell) {
    switch (tile->kind) {
    case TILE_DOOR:
        cell_index_add(&world->door_index, cell);
        terrain_make_dynamic(&world->terrain, cell);
        world->doors[world->door_count++] = (Door){.cell = cell, .axis = map_pane_axis(world->map, cell)};
        break;
    case TILE_SECRET:
        cell_index_add(&world->secret_index, cell);
        world->secrets[world->secret_count++] = secret_new(&world->terrain, cell);
        break;
    case TILE_ITEM:
        cell_index_add(&world->item_index, cell);
        world->items[world->item_count++] = (Item){.cell = cell};
        count_item(world, tile);
        break;
    case TILE_ENEMY: add_enemy(world, tile, cell); break;
    default: world->exit_count++;
    }
}

static void populate(World *world, const bool has_state[MAP_TILE_LIMIT]) {
    const Map *map = world->map;
    for (int y = 0; y < map->height; y++) {
        const uint8_t *row = &map->cells[y * map->width];
        for (int x = 0, width = map->width; x < width; x++)
            if (has_state[row[x]]) add_thing(world, &map->tiles[row[x]], (Cell){x, y});
        cell_index_end_row(&world->door_index, y);
        cell_index_end_row(&world->secret_index, y);
        cell_index_end_row(&world->item_index, y);
    }
}

static World *create(const Map *map, Difficulty difficulty, Match match, int slots) {
    World *world = calloc(1, sizeof *world);
    if (!world) return NULL;
    world->map = map;
    world->difficulty = difficulty;
    world->match = match;
    bool has_state[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < map->tile_count; i++) has_state[i] = tile_has_state(world, &map->tiles[i]);
    if (!allocate(world, slots, has_state)) {
        world_free(world);
        return NULL;
    }
    populate(world, has_state);
    triggers_begin(world);
    triggers_resume(world);
    return world;
}

World *world_new(const Map *map, Difficulty difficulty) {
    World *world = create(map, difficulty, (Match){0}, 1);
    if (!world) return NULL;
    player_start(world, &world->players[0]);
    world->players[0].present = true;
    world->entered = 1;
    enemies_wake(world);
    return world;
}

World *world_new_match(const Map *map, Difficulty difficulty, Match match) {
    World *world = create(map, difficulty, match, PLAYER_LIMIT);
    if (!world) return NULL;
    world->rules = world_is_versus(world) ? &VERSUS_RULES : &TOGETHER_RULES;
    player_start(world, &world->entrant);
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) world->players[slot] = world->entrant;
    if (world_is_versus(world)) {
        world->countdown = COUNTDOWN_TICKS;
        versus_lay_out(world);
    }
    return world;
}

void world_free(World *world) {
    if (!world) return;
    arena_free(&world->arena);
    free(world);
}

#define COPY_ARRAY(to, from, array, count)                                                                   \
    memcpy((to)->array, (from)->array, (size_t)(from)->count * sizeof *(to)->array)

void world_copy(World *to, const World *from) {
    memcpy(to, from, offsetof(World, map));
    COPY_ARRAY(to, from, doors, door_count);
    COPY_ARRAY(to, from, secrets, secret_count);
    COPY_ARRAY(to, from, items, item_count);
    COPY_ARRAY(to, from, wired_flags, map->wired_cell_count);
    COPY_ARRAY(to, from, active_doors, active_door_count);
    COPY_ARRAY(to, from, active_secrets, active_secret_count);
    for (int i = 0; i < from->enemy_count; i++) {
        const Tile *own_tile = to->enemies[i].tile;
        to->enemies[i] = from->enemies[i];
        to->enemies[i].tile = own_tile;
        enemy_grid_place(to, &to->enemies[i]);
    }
    if (to->enemy_count == 0) to->awake_count = 0; // a path is played without them
    terrain_copy(&to->terrain, &from->terrain);
}

bool world_exit_is_open(const World *world) {
    return world->medals_taken == world->medal_count && world->bosses_left == 0;
}

static void check_for_a_win(World *world, bool boss_fell) {
    for (unsigned rest = world->standing;
         rest && world->outcome == OUTCOME_PLAYING && !world_is_versus(world);) {
        const Player *player = &world->players[slots_take(&rest)];
        Cell cell = cell_of(player->position);
        if (world_exit_is_open(world) && player_reaches_exit(world, player, cell) &&
            !exit_waits_for_tag(world, cell))
            world->exit_tile = (int)(map_tile(world->map, cell) - world->map->tiles);
        bool is_won = world->exit_count > 0    ? world->exit_tile != 0
                      : world->medal_count > 0 ? world->medals_taken == world->medal_count
                                               : boss_fell && world->bosses_left == 0;
        if (is_won) event_end_run(world, OUTCOME_WON, player->position);
    }
}

// When the run is over nothing moves, so nothing may seem to between ticks.
static void stop_interpolation(World *world) {
    memcpy(world->triggers.previous_moved, world->triggers.moved, sizeof world->triggers.moved);
    for (int i = 0; i < world->awake_count; i++) enemy_stop_interpolation(world->awake[i]);
    for (Missile *missile = world->missiles; missile < world->missiles + world->missile_count; missile++) {
        missile->previous_position = missile->position;
        missile->previous_level = missile->level;
    }
    for (int i = 0; i < world->active_door_count; i++) {
        Door *door = &world->doors[world->active_doors[i]];
        door->previous_openness = door->openness;
    }
    for (int i = 0; i < world->active_secret_count; i++) {
        Secret *secret = &world->secrets[world->active_secrets[i]];
        secret->previous_offset = secret->offset;
    }
}

// False if the run is over.
static bool begin_tick(World *world) {
    world->event_count = 0;
    for (Player *player = world->players; player < world->players + PLAYER_LIMIT; player++) {
        player->previous_position = player->position;
        player->previous_level = player->level;
        player->previous_view_lag = player->view_lag;
    }
    if (world->outcome != OUTCOME_PLAYING) {
        stop_interpolation(world);
        return false;
    }
    world->tick++;
    return true;
}

// What moves before the players do.
static void tick_surroundings(World *world, unsigned standing) {
    world->standing = standing;
    world->noisy = 0;
    enemies_wake(world);
    puffs_tick(world);
    doors_tick(world);
    secrets_tick(world);
}

void world_preview_tick(World *world, Command command) {
    if (!begin_tick(world)) return;
    tick_surroundings(world, 1);
    unsigned keys = world->players[0].keys;
    world->players[0].keys = ~0u;
    player_move_and_use(world, &world->players[0], command);
    world->players[0].keys = keys;
    triggers_tick(world);
}

bool world_place_player(World *world, Vec2 position, Angle angle) {
    return player_place(world, &world->players[0], position, angle);
}

// All move before any shoots, and one who falls still gets their shot off, so that no slot has the edge.
static void play(World *world, const Command *commands, unsigned present, unsigned standing) {
    tick_surroundings(world, standing);
    int bosses = world->bosses_left;
    unsigned pressed[PLAYER_LIMIT] = {0};
    while (present) {
        int slot = slots_take(&present);
        pressed[slot] = commands[slot].buttons & ~world->players[slot].held;
        player_tick(world, &world->players[slot], commands[slot]);
    }
    while (standing) {
        int slot = slots_take(&standing);
        weapons_tick(world, &world->players[slot], commands[slot], pressed[slot]);
    }
    // The players have moved first, so a tie goes to them.
    check_for_a_win(world, false);
    enemies_tick(world);
    missiles_tick(world);
    if (world->outcome == OUTCOME_PLAYING) triggers_tick(world);
    check_for_a_win(world, world->bosses_left < bosses);
}

void world_tick_all(World *world, const TickInput *input) {
    if (!begin_tick(world)) return;
    roster_begin_tick(world, input);
    if (!input->present) {
        stop_interpolation(world);
        return;
    }
    unsigned standing = 0;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++)
        standing |= (unsigned)player_is_standing(&world->players[slot]) << slot;
    play(world, input->commands, input->present, standing);
    roster_end_tick(world, input);
    world->rules->end_tick(world);
}

void world_tick(World *world, Command command) {
    if (begin_tick(world)) play(world, &command, 1, 1);
}

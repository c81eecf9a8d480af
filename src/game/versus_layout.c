#include "game/versus_layout.h"

#include "base/numbers.h"
#include "game/items.h"

enum { FIELD_CELLS = 1200, SOURCES_TRIED = 8 };
enum { CELLS_A_START = 40, CELLS_A_PICKUP = 20, FEWEST_PICKUPS = 6, LONG_VIEW = 12 };

// The cells of a flood, for farthest-point sampling.
typedef struct {
    const Flood *flood;
    int gaps[FLOOD_CELL_LIMIT]; // the square of each one's distance to what is placed; 0 where nothing may be
    int free_count;
} Field;

// What the map has of its own.
typedef struct {
    unsigned weapons, ammo; // sets of weapons
    bool health;
} Stock;

static void field_take(Field *field, Cell taken) {
    for (int i = 0; i < field->flood->reached_count; i++) {
        Cell cell = flood_cell(field->flood, i);
        int x = cell.x - taken.x, y = cell.y - taken.y;
        field->gaps[i] = int_min(field->gaps[i], x * x + y * y);
    }
}

// Takes the cell that is furthest from all others taken. False if none is left.
static bool field_pick(Field *field, Cell *cell) {
    int best = 0;
    for (int i = 1; i < field->flood->reached_count; i++)
        if (field->gaps[i] > field->gaps[best]) best = i;
    if (field->gaps[best] == 0) return false;
    *cell = flood_cell(field->flood, best);
    field_take(field, *cell);
    return true;
}

static bool is_plain_floor(const World *world, Cell cell) {
    const Tile *tile = map_tile(world->map, cell);
    bool is_bare = tile->kind == TILE_FLOOR || tile->kind == TILE_MARKER || tile->kind == TILE_ENEMY ||
                   (tile->kind == TILE_ITEM && !tile_is_supply(tile));
    return is_bare && !tile->moves && !tile->wiring.hurts && tile->wiring.cause != CAUSE_STEP;
}

// Floods a part in which every cell has a way to every other: the start's, unless a drop leads to one that is
// far larger.
static void flood_field(Flood *flood, const Terrain *terrain, Cell start) {
    flood_roam(flood, terrain, start, FIELD_CELLS, true);
    Cell sources[SOURCES_TRIED], best = start;
    for (int i = 0; i < SOURCES_TRIED; i++)
        sources[i] = flood_cell(flood, flood->reached_count * i / SOURCES_TRIED);
    for (int i = 0, to_beat = 0; i < SOURCES_TRIED; i++) {
        flood_roam(flood, terrain, sources[i], FIELD_CELLS, false);
        if (flood->reached_count <= to_beat) continue;
        best = sources[i];
        to_beat = flood->reached_count * (i == 0 ? 2 : 1);
    }
    flood_roam(flood, terrain, best, FIELD_CELLS, false);
}

static void field_survey(Field *field, World *world) {
    flood_field(world->paths, &world->terrain, cell_of(world->entrant.position));
    for (int i = 0; i < field->flood->reached_count; i++) {
        bool is_free = is_plain_floor(world, flood_cell(field->flood, i));
        field->gaps[i] = is_free ? INT32_MAX : 0;
        field->free_count += is_free;
    }
}

static Compass longest_view(const Terrain *terrain, Cell from) {
    Compass best = NORTH;
    int longest = 0;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        int length = 0;
        for (Cell cell = from, next; length < LONG_VIEW; cell = next, length++) {
            next = cell_toward(cell, way);
            if (terrain_at(terrain, next) || terrain_crossing(terrain, cell, next) == CROSSING_BLOCKED) break;
        }
        if (length > longest) longest = length, best = way;
    }
    return best;
}

static void add_own_starts(World *world) {
    const Map *map = world->map;
    world->starts[world->start_count++] = (Start){map->start, map->facing};
    bool is_spawn[MAP_TILE_LIMIT] = {0}, has_any = false;
    for (int i = 0; i < map->tile_count; i++) has_any |= is_spawn[i] = map->tiles[i].is_spawn;
    for (int i = 0; has_any && i < map->width * map->height && world->start_count < START_LIMIT; i++)
        if (is_spawn[map->cells[i]])
            world->starts[world->start_count++] =
                (Start){{i % map->width, i / map->width}, map->tiles[map->cells[i]].facing};
}

static void add_starts(World *world, Field *field) {
    int wanted = int_min(int_clamp(field->free_count / CELLS_A_START, PLAYER_LIMIT, START_LIMIT),
                         (field->free_count + 2) / 2);
    for (Cell cell; world->start_count < wanted && field_pick(field, &cell);)
        world->starts[world->start_count++] = (Start){cell, longest_view(&world->terrain, cell)};
}

static bool stock_add(Stock *stock, const World *world, const Tile *tile) {
    if (tile->kind != TILE_ITEM || world_hides(world, tile)) return false;
    if (tile->item_def.weapon) stock->weapons |= 1u << tile->item_def.weapon;
    stock->ammo |= tile->item_def.loads;
    stock->health |= tile->item == ITEM_HEALTH;
    return true;
}

// A map that gives starts was made for this: one weapon of its own means that it wants no other.
static Stock stock_of_arena(const World *world) {
    const Map *map = world->map;
    Stock stock = {0};
    for (int i = 0; i < map->first_spare; i++)
        if (map->tiles[i].is_used) stock_add(&stock, world, &map->tiles[i]);
    if (!stock.weapons) return stock;
    return (Stock){~0u, stock.ammo ? ~0u : ~stock.weapons, stock.health};
}

static bool stock_lacks(Stock stock, const Tile *spare) {
    if (spare->item == ITEM_HEALTH) return !stock.health;
    return spare->item == ITEM_AMMO ? !(stock.ammo & spare->item_def.loads)
                                    : !(stock.weapons >> spare->item_def.weapon & 1);
}

// The map's spare tiles take turns, and lose theirs if it has such a thing.
static void add_pickups(World *world, Field *field, Stock stock) {
    const Map *map = world->map;
    int turns = int_clamp(field->free_count / CELLS_A_PICKUP, int_min(FEWEST_PICKUPS, field->free_count / 3),
                          PICKUP_LIMIT / 2);
    for (int turn = 0; turn < turns && map->spare_count > 0; turn++) {
        int tile = map->first_spare + turn % map->spare_count;
        Cell cell;
        if (stock_lacks(stock, &map->tiles[tile]) && field_pick(field, &cell))
            pickup_add(world, (Pickup){cell, .tile = tile});
    }
}

void versus_lay_out(World *world) {
    Field field = {.flood = world->paths};
    field_survey(&field, world);
    add_own_starts(world);
    bool is_arena = world->start_count > 1;
    for (int i = 0; i < world->start_count; i++) field_take(&field, world->starts[i].cell);
    if (!is_arena) add_starts(world, &field);
    Stock stock = {0};
    for (int i = 0; i < field.flood->reached_count; i++) {
        Cell cell = flood_cell(field.flood, i);
        if (stock_add(&stock, world, map_tile(world->map, cell))) field_take(&field, cell);
    }
    add_pickups(world, &field, is_arena ? stock_of_arena(world) : stock);
}

#include "bot/planner.h"

#include "bot/timeline.h"
#include "game/player.h"

enum { DOOR_TICKS = 20, NEAR_STEPS = 4, COST_OF_A_WOUND = 3 };

typedef struct {
    int search; // the other fields are of this search
    int cost;
    Ticks ticks;
    Compass came;
    bool deadly, dropped, settled;
} Node;

typedef struct {
    int cost;
    Cell cell;
} Entry;

struct Planner {
    const TagUses *uses;
    Node *nodes;
    Entry *heap;
    Cell *stack;
    int *leads_back; // for each cell, the last search to whose start there is a way from it
    int number, heap_count;

    const World *world;
    Search search;
    Cell start;
    Timeline timeline;
};

Planner *planner_new(Arena *arena, World *spare, const TagUses *uses) {
    Planner *planner = ARENA_NEW(arena, Planner, 1);
    if (!planner) return NULL;
    int area = spare->map->width * spare->map->height;
    planner->uses = uses;
    planner->nodes = ARENA_NEW(arena, Node, area);
    planner->heap = ARENA_NEW(arena, Entry, COMPASS_POINTS * area);
    planner->stack = ARENA_NEW(arena, Cell, area);
    planner->leads_back = ARENA_NEW(arena, int, area);
    planner->timeline.copy = spare;
    return planner;
}

static void heap_push(Planner *planner, Entry entry) {
    int i = planner->heap_count++;
    for (; i > 0 && planner->heap[(i - 1) / 2].cost > entry.cost; i = (i - 1) / 2)
        planner->heap[i] = planner->heap[(i - 1) / 2];
    planner->heap[i] = entry;
}

static Cell heap_pop(Planner *planner) {
    Entry *heap = planner->heap, first = heap[0], last = heap[--planner->heap_count];
    int i = 0;
    for (int child = 1; child < planner->heap_count; i = child, child = 2 * i + 1) {
        child += child + 1 < planner->heap_count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost) break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return first.cell;
}

static Node *node_at(const Planner *planner, Cell cell) {
    return &planner->nodes[cell.y * planner->world->map->width + cell.x];
}

bool floor_hurts(const World *world, Cell cell) {
    const Tile *tile = map_tile(world->map, cell);
    return tile_hurts(tile, world_has_changed(world, tile)) > 0;
}

bool exit_is_ready(const World *world, Cell cell) {
    return map_tile(world->map, cell)->kind == TILE_EXIT && world_exit_is_open(world) &&
           !exit_waits_for_tag(world, cell);
}

static bool is_passable(const World *world, Cell cell, const Moment *moment) {
    unsigned flags = terrain_at(&world->terrain, cell);
    const Tile *tile = map_tile(world->map, cell);
    if (tile->kind == TILE_DOOR && wiring_answers(&tile->wiring))
        return moment->changed[tile - world->map->tiles] != tile->wiring.starts_open;
    if (flags & TERRAIN_LOCKED) return world->players[0].keys & 1u << tile->key;
    return !(flags & STOPS_ROUTES);
}

static int wound_at(const Map *map, Cell cell, const Moment *moment) {
    const Tile *tile = map_tile(map, cell);
    return tile_hurts(tile, moment->changed[tile - map->tiles]);
}

static int *leads_back(const Planner *planner, Cell cell) {
    return &planner->leads_back[cell.y * planner->world->map->width + cell.x];
}

// A flood against the direction of walking, as things stand now.
static void mark_ways_back(Planner *planner) {
    const World *world = planner->world;
    const Moment *now = timeline_at(&planner->timeline, 0);
    int count = 0;
    *leads_back(planner, planner->start) = planner->number;
    for (planner->stack[count++] = planner->start; count > 0;) {
        Cell cell = planner->stack[--count];
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            Cell next = cell_toward(cell, way);
            if (!is_passable(world, next, now) || *leads_back(planner, next) == planner->number ||
                terrain_crossing(&world->terrain, next, cell) == CROSSING_BLOCKED)
                continue;
            *leads_back(planner, next) = planner->number;
            planner->stack[count++] = next;
        }
    }
}

static Crossing crossing_at(Planner *planner, Cell from, Cell to, const Moment *moment) {
    const World *world = planner->world;
    bool daring = planner->search.daring;
    if (!is_passable(world, to, moment) ||
        (!daring && wound_at(world->map, to, moment) && !wound_at(world->map, from, moment)))
        return CROSSING_BLOCKED;
    Terrain terrain = world->terrain;
    terrain.moved = moment->moved;
    Crossing crossing = terrain_crossing(&terrain, from, to);
    if (crossing != CROSSING_DROP || daring) return crossing;
    if (*leads_back(planner, planner->start) != planner->number) mark_ways_back(planner);
    return *leads_back(planner, to) == planner->number ? CROSSING_DROP : CROSSING_BLOCKED;
}

typedef struct {
    Crossing crossing;
    Ticks ticks; // when it begins
    int wound;
} Step;

static Step first_step(Planner *planner, Cell from, Cell to) {
    const Map *map = planner->world->map;
    const Tile *tile = map_tile(map, to);
    if (tile_is_wall(tile)) return (Step){.crossing = CROSSING_BLOCKED};
    bool may_change = map_tile(map, from)->moves || wiring_answers(&tile->wiring);
    for (Ticks ticks = node_at(planner, from)->ticks;; ticks += MOMENT_TICKS) {
        const Moment *moment = timeline_at(&planner->timeline, may_change ? ticks : 0);
        Step step = {crossing_at(planner, from, to, moment), ticks, wound_at(map, to, moment)};
        if (step.crossing != CROSSING_BLOCKED || !may_change || moment->is_last) return step;
    }
}

Ticks planner_step_time(Planner *planner, Cell cell, Compass way) {
    Step step = first_step(planner, cell, cell_toward(cell, way));
    return step.crossing == CROSSING_BLOCKED ? -1 : step.ticks;
}

static int noise_cost(uint32_t seed, Cell cell) {
    Random random = {(uint64_t)seed << 32 | (uint64_t)(cell.y / 4) << 16 | (uint64_t)(cell.x / 4)};
    int roll = seed ? random_below(&random, 8) : 0;
    return roll * roll * roll / 6;
}

static bool takes_away(const Planner *planner, Cell cell) {
    const World *world = planner->world;
    const Tile *tile = map_tile(world->map, cell);
    return tile->wiring.cause == CAUSE_STEP && (tile->wiring.ends || tile_teleports(planner->uses, tile)) &&
           (tile->wiring.repeats || world->triggers.tiles[tile - world->map->tiles].causes_left > 0) &&
           tile != map_tile(world->map, planner->start);
}

bool planner_has_reached(const Planner *planner, Cell cell) {
    return terrain_contains(&planner->world->terrain, cell) &&
           node_at(planner, cell)->search == planner->number && node_at(planner, cell)->settled;
}

static void relax(Planner *planner, Cell from, Compass way) {
    const World *world = planner->world;
    Cell cell = cell_toward(from, way);
    if (planner_has_reached(planner, cell) || takes_away(planner, cell)) return;
    Step step = first_step(planner, from, cell);
    if (step.crossing == CROSSING_BLOCKED) return;
    const Node *last = node_at(planner, from);
    Ticks delay = terrain_at(&world->terrain, cell) & TERRAIN_SHUT ? DOOR_TICKS : 0;
    Ticks ticks = step.ticks + STEP_TICKS + delay;
    int danger = threats_cost(&planner->search.threats, world, cell_middle(cell), ticks);
    if (planner->search.fleeing && danger >= DEADLY_COST && last->ticks > 0) return;
    int cost = last->cost + STEP_COST + delay + (step.ticks - last->ticks) * STEP_COST / STEP_TICKS + danger +
               step.wound * COST_OF_A_WOUND + noise_cost(planner->search.noise_seed, cell);
    Node *node = node_at(planner, cell);
    if (node->search == planner->number && node->cost <= cost) return;
    *node = (Node){planner->number,
                   cost,
                   ticks,
                   way,
                   .deadly = danger >= DEADLY_COST,
                   .dropped = step.crossing == CROSSING_DROP};
    heap_push(planner, (Entry){cost, cell});
}

void planner_start(Planner *planner, const World *world, Search search) {
    planner->world = world;
    planner->search = search;
    planner->start = player_cell(world, &world->players[0]);
    planner->heap_count = 0;
    timeline_start(&planner->timeline, world);
    *node_at(planner, planner->start) = (Node){.search = ++planner->number};
    heap_push(planner, (Entry){0, planner->start});
}

bool planner_next(Planner *planner, Cell *cell) {
    do {
        if (planner->heap_count == 0) return false;
        *cell = heap_pop(planner);
    } while (node_at(planner, *cell)->settled);
    node_at(planner, *cell)->settled = true;
    if (exit_is_ready(planner->world, *cell)) return true;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) relax(planner, *cell, way);
    return true;
}

Ticks planner_ticks(const Planner *planner, Cell cell) {
    return node_at(planner, cell)->ticks;
}

static Cell step_back(const Planner *planner, Cell cell) {
    return cell_toward(cell, (node_at(planner, cell)->came + 2) % COMPASS_POINTS);
}

BotPath planner_path(const Planner *planner, Cell cell) {
    int length = 0;
    for (Cell at = cell; !cell_equal(at, planner->start); at = step_back(planner, at)) length++;
    BotPath path = {.cells = {cell},
                    .count = int_clamp(length, 1, PLAN_LIMIT),
                    .daring = planner->search.daring,
                    .end = cell};
    for (Cell at = cell; length-- > 0; at = step_back(planner, at)) {
        if (length >= PLAN_LIMIT) continue;
        path.cells[length] = at;
        path.drops[length] = node_at(planner, at)->dropped;
        path.deadly |= length < NEAR_STEPS && node_at(planner, at)->deadly;
    }
    return path;
}

#include "bot/planner.h"

#include "base/numbers.h"
#include "game/enemies.h"
#include "game/secrets.h"
#include "game/weapons.h"

enum { STEP_COST = 10, DEADLY_COST = 400, STEP_TICKS = 15, DOOR_TICKS = 20, ESCAPE_TICKS = 8 * STEP_TICKS };
enum { THREAT_LIMIT = 16, NEAR_STEPS = 4, LOW_HEALTH = 55 };

typedef struct {
    int search; // the other fields are of this search
    int cost;
    Ticks ticks;
    Compass came;
    bool deadly;
} Node;

typedef struct {
    int cost;
    Cell cell;
} Entry;

struct Planner {
    Node *nodes;
    Entry *heap;
    int *leads_back; // for each cell, the last search to whose start there is a way from it
    int search, heap_count;

    const World *world;
    Memory *memories, *threats[THREAT_LIMIT];
    int threat_count;
};

Planner *planner_new(Arena *arena, const Map *map) {
    Planner *planner = ARENA_NEW(arena, Planner, 1);
    if (!planner) return NULL;
    planner->nodes = ARENA_NEW(arena, Node, map->width * map->height);
    planner->heap = ARENA_NEW(arena, Entry, map->width * map->height);
    planner->leads_back = ARENA_NEW(arena, int, map->width * map->height);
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

bool player_is_armed(const World *world) {
    for (WeaponId id = 0; id < world->map->weapon_count; id++)
        if (weapon_is_usable(world->map, &world->player, id)) return true;
    return false;
}

static bool wants_item(const World *world, const Tile *tile) {
    const Player *player = &world->player;
    switch (tile->item) {
    case ITEM_MEDAL: return true;
    case ITEM_TREASURE: return false;
    case ITEM_KEY: return !(player->keys & 1u << tile->key);
    case ITEM_HEALTH: return player->health < LOW_HEALTH;
    case ITEM_AMMO: return player->weapons & tile->item_def.loads && !player_is_armed(world);
    default: return !player_has_weapon(player, tile->item_def.weapon);
    }
}

static bool must_be_defeated(const World *world, const Tile *tile) {
    const Tile *drop = tile_drop(world->map, tile);
    return tile->enemy_def.is_boss || (drop && (drop->item == ITEM_MEDAL || drop->item == ITEM_KEY));
}

// A drop, or an enemy to defeat: where it was last noticed, or else where the plan of the map has it.
static bool has_quarry(const Planner *planner, Cell cell) {
    const World *world = planner->world;
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        const Observation *known = &planner->memories[enemy_index(world, enemy)].known;
        const Tile *drop = enemy_drop(world, enemy);
        if (drop && wants_item(world, drop) && cell_equal(cell, enemy_cell(world, enemy))) return true;
        if (!must_be_defeated(world, enemy->tile) || (known->tick && !known->alive)) continue;
        if (cell_equal(cell, known->tick ? cell_of(known->position) : enemy->waypoint) &&
            player_is_armed(world))
            return true;
    }
    return false;
}

static bool is_progress(const Planner *planner, Cell cell) {
    const World *world = planner->world;
    const Tile *tile = map_tile(world->map, cell);
    if (tile->kind == TILE_EXIT && world_exit_is_open(world)) return true;
    if (tile->kind == TILE_ITEM && !world_item_at(world, cell)->taken && wants_item(world, tile)) return true;
    return (world->bosses_left > 0 || world->drop_count > 0) && has_quarry(planner, cell);
}

static bool is_passable(const World *world, Cell cell) {
    unsigned flags = terrain_at(&world->terrain, cell);
    if (flags & TERRAIN_LOCKED) return world->player.keys & 1u << map_tile(world->map, cell)->key;
    return !(flags & STOPS_ROUTES);
}

bool can_push_secret(const World *world, Cell from, Compass way) {
    Cell cell = cell_toward(from, way);
    Heights block = terrain_heights(&world->terrain, cell);
    float hand = terrain_heights(&world->terrain, from).floor + EYE_HEIGHT;
    return secret_travel(world, cell, way) > 0 && hand >= block.floor && hand <= block.filled;
}

static int *leads_back(const Planner *planner, Cell cell) {
    return &planner->leads_back[cell.y * planner->world->map->width + cell.x];
}

// A flood against the direction of walking, which borrows the heap for its stack.
static void mark_ways_back(Planner *planner, Cell start) {
    const World *world = planner->world;
    int count = 0;
    *leads_back(planner, start) = planner->search;
    for (planner->heap[count++].cell = start; count > 0;) {
        Cell cell = planner->heap[--count].cell;
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            Cell next = cell_toward(cell, way);
            if (!is_passable(world, next) || *leads_back(planner, next) == planner->search ||
                terrain_crossing(&world->terrain, next, cell) == CROSSING_BLOCKED)
                continue;
            *leads_back(planner, next) = planner->search;
            planner->heap[count++].cell = next;
        }
    }
}

static bool heights_allow(const Planner *planner, Cell from, Cell to, Goal goal_kind) {
    Crossing crossing = terrain_crossing(&planner->world->terrain, from, to);
    if (crossing != CROSSING_DROP) return crossing == CROSSING_WALK;
    return goal_kind == GOAL_ONE_WAY || *leads_back(planner, to) == planner->search;
}

static int threat_cost(const World *world, Memory *memory, Vec2 place, Ticks ticks, Variation variation) {
    const EnemyDef *def = memory->known.def;
    Stance stance = memory_forecast(memory, world, world->tick + ticks);
    Vec2 offset = vec_sub(place, stance.position);
    float distance = vec_length(offset);
    if (distance > 7 || ticks > 8 * TICKS_A_SECOND) return 0;
    float seconds = (float)int_min(ticks, 3 * TICKS_A_SECOND / 2) / TICKS_A_SECOND;
    float reach = memory->known.alert ? 0.8f + 0.7f * def->chase_speed * seconds : 1.2f;
    bool in_view =
        vec_dot(stance.direction, offset) > def->cos_half_fov * distance && distance < def->sight_range;
    if ((distance > reach + 1.5f && !in_view) || !world_sees(world, stance.position, place)) return 0;
    if (distance < reach) return DEADLY_COST;
    return (in_view ? variation.exposure_cost : 0) +
           (distance < reach + 1.5f ? STEP_COST + variation.exposure_cost : 0);
}

static int noise_cost(Variation variation, Cell cell) {
    Random random = {(uint64_t)variation.noise_seed << 32 | (uint64_t)(cell.y / 4) << 16 |
                     (uint64_t)(cell.x / 4)};
    int roll = variation.noise_seed ? random_below(&random, 8) : 0;
    return roll * roll * roll / 6;
}

static void gather_threats(Planner *planner) {
    const World *world = planner->world;
    planner->threat_count = 0;
    for (int i = 0; i < world->enemy_count && planner->threat_count < THREAT_LIMIT; i++) {
        Memory *memory = &planner->memories[i];
        if (!memory_is_fresh(memory, world->tick)) continue;
        if (memory->known.def->immortal ? !memory->known.stunned : !player_is_armed(world))
            planner->threats[planner->threat_count++] = memory;
    }
}

// A cell's cost does not depend on the side it is entered from, so the first way found to it is the cheapest.
static void visit(Planner *planner, Cell from, Compass way, Goal goal_kind, Variation variation) {
    const World *world = planner->world;
    Cell cell = cell_toward(from, way);
    if (!is_passable(world, cell) || node_at(planner, cell)->search == planner->search ||
        !heights_allow(planner, from, cell, goal_kind))
        return;
    const Node *last = node_at(planner, from);
    int delay = terrain_at(&world->terrain, cell) & TERRAIN_SHUT ? DOOR_TICKS : 0;
    Ticks ticks = last->ticks + STEP_TICKS + delay;
    int danger = 0;
    for (int i = 0; i < planner->threat_count; i++)
        danger += threat_cost(world, planner->threats[i], cell_middle(cell), ticks, variation);
    if (goal_kind == GOAL_ESCAPE && danger >= DEADLY_COST && last->ticks > 0) return;
    int cost = last->cost + STEP_COST + delay + danger + noise_cost(variation, cell);
    *node_at(planner, cell) = (Node){planner->search, cost, ticks, way, danger >= DEADLY_COST};
    heap_push(planner, (Entry){cost, cell});
}

static Cell step_back(const Planner *planner, Cell cell) {
    return cell_toward(cell, (node_at(planner, cell)->came + 2) % COMPASS_POINTS);
}

static void trace_back(const Planner *planner, Cell start, Cell goal, BotPath *plan) {
    int length = 0;
    for (Cell cell = goal; !cell_equal(cell, start); cell = step_back(planner, cell)) length++;
    *plan = (BotPath){.cells = {goal}, .count = int_clamp(length, 1, PLAN_LIMIT)};
    for (Cell cell = goal; length-- > 0; cell = step_back(planner, cell)) {
        if (length < PLAN_LIMIT) plan->cells[length] = cell;
        if (length < NEAR_STEPS) plan->deadly |= node_at(planner, cell)->deadly;
    }
}

// Not worth a drop with no way back.
static bool is_supply(const Tile *tile) {
    return tile->kind == TILE_ITEM && (tile->item == ITEM_HEALTH || tile->item == ITEM_AMMO);
}

static bool is_goal(const Planner *planner, Goal goal_kind, Cell cell) {
    if (goal_kind == GOAL_PROGRESS) return is_progress(planner, cell);
    if (goal_kind == GOAL_ONE_WAY && is_progress(planner, cell) &&
        !is_supply(map_tile(planner->world->map, cell)))
        return true;
    if (goal_kind == GOAL_ESCAPE) return node_at(planner, cell)->ticks >= ESCAPE_TICKS;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        if (can_push_secret(planner->world, cell, way)) return true;
    return false;
}

bool planner_plan(Planner *planner, const World *world, Memory *memories, Goal goal_kind, Variation variation,
                  BotPath *plan) {
    planner->world = world;
    planner->memories = memories;
    planner->heap_count = 0;
    gather_threats(planner);
    Cell start = player_cell(world, &world->player);
    *node_at(planner, start) = (Node){.search = ++planner->search};
    if (terrain_has_relief(&world->terrain)) mark_ways_back(planner, start);
    heap_push(planner, (Entry){0, start});
    while (planner->heap_count > 0) {
        Cell cell = heap_pop(planner);
        if (is_goal(planner, goal_kind, cell)) {
            trace_back(planner, start, cell, plan);
            return true;
        }
        for (Compass way = NORTH; way < COMPASS_POINTS; way++)
            visit(planner, cell, way, goal_kind, variation);
    }
    return false;
}

#include "bench/tour.h"

#include "base/numbers.h"
#include "game/doors.h"
#include "game/enemies.h"

// In cells.
enum { WINDOW_SIDE = 256, VISIT_RADIUS = 3, DOOR_LEAD = 3 };
static const float REACH = 1;
static const float PACE = PLAYER_SPEED / TICKS_A_SECOND;
enum { SHORTEST_TOUR = 4 * TICKS_A_SECOND };

typedef struct {
    int search; // the last that reached it
    int steps;
    Compass way; // by which it was entered
    bool visited;
} Node;

// Breadth-first search, in a window about the start.
typedef struct {
    const Map *map;
    const Terrain *terrain;
    Node *nodes;
    Cell *queue;
    int search, queued;
} Planner;

static Node *node_at(const Planner *planner, Cell cell) {
    int x = cell.x - planner->map->start.x + WINDOW_SIDE / 2,
        y = cell.y - planner->map->start.y + WINDOW_SIDE / 2;
    bool within = (unsigned)x < WINDOW_SIDE && (unsigned)y < WINDOW_SIDE;
    return within ? &planner->nodes[y * WINDOW_SIDE + x] : NULL;
}

static bool can_step(const Terrain *terrain, Cell from, Cell to, bool drops) {
    if (terrain_at(terrain, to) & STOPS_ROUTES & ~(unsigned)TERRAIN_LOCKED) return false;
    Crossing crossing = terrain_crossing(terrain, from, to);
    return crossing == CROSSING_WALK || (drops && crossing == CROSSING_DROP);
}

static void begin_search(Planner *planner, Cell from, Compass heading) {
    Node *node = node_at(planner, from);
    *node = (Node){++planner->search, 0, heading, node->visited};
    planner->queue[0] = from;
    planner->queued = 1;
}

// Straight ahead comes first, so that the route turns no more than it must.
static void queue_neighbours(Planner *planner, Cell cell, bool drops) {
    static const unsigned TURNS[] = {0, 1, 3, 2};
    const Node *node = node_at(planner, cell);
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        Compass way = (node->way + TURNS[i]) % COMPASS_POINTS;
        Cell next = cell_toward(cell, way);
        Node *there = node_at(planner, next);
        if (!there || there->search == planner->search || !can_step(planner->terrain, cell, next, drops))
            continue;
        *there = (Node){planner->search, node->steps + 1, way, there->visited};
        planner->queue[planner->queued++] = next;
    }
}

static void visit(Planner *planner, Cell cell) {
    begin_search(planner, cell, NORTH);
    for (int i = 0; i < planner->queued; i++) {
        Node *node = node_at(planner, planner->queue[i]);
        node->visited = true;
        if (node->steps < VISIT_RADIUS) queue_neighbours(planner, planner->queue[i], false);
    }
}

// Adds the way to the nearest place not yet visited. False if there is none, or no room for it.
static bool extend(Tour *tour, Planner *planner, Compass *heading, bool drops) {
    int first = tour->cell_count;
    begin_search(planner, tour->cells[first - 1], *heading);
    for (int i = 0; i < planner->queued; i++) {
        Cell cell = planner->queue[i];
        const Node *node = node_at(planner, cell);
        if (node->visited) {
            queue_neighbours(planner, cell, drops);
            continue;
        }
        if (first + node->steps > TOUR_CELL_LIMIT) return false;
        *heading = node->way;
        tour->cell_count += node->steps;
        for (int step = tour->cell_count - 1; step >= first; step--) {
            tour->cells[step] = cell;
            cell = cell_toward(cell, (node_at(planner, cell)->way + 2) % COMPASS_POINTS);
        }
        for (int step = first; step < tour->cell_count; step++) visit(planner, tour->cells[step]);
        return true;
    }
    return false;
}

bool tour_plan(Tour *tour, const World *world) {
    const Map *map = world->map;
    Arena arena = {0};
    Planner planner = {.map = map,
                       .terrain = &world->terrain,
                       .nodes = ARENA_NEW(&arena, Node, WINDOW_SIDE * WINDOW_SIDE),
                       .queue = ARENA_NEW(&arena, Cell, WINDOW_SIDE * WINDOW_SIDE)};
    bool has_memory = !arena.exhausted;
    if (has_memory) {
        Compass heading = map->facing;
        tour->cells[0] = map->start;
        tour->cell_count = 1;
        visit(&planner, map->start);
        // There may be no way back up from a drop, so it comes last.
        while (extend(tour, &planner, &heading, false) || extend(tour, &planner, &heading, true)) {
        }
        tour->length = int_max((Ticks)((float)(tour->cell_count - 1) / PACE), SHORTEST_TOUR);
    }
    arena_free(&arena);
    return has_memory;
}

static float cells_walked(const Tour *tour, Ticks tick) {
    return (float)(tour->cell_count - 1) * (float)tick / (float)tour->length;
}

static Cell cell_at(const Tour *tour, int index) {
    return tour->cells[int_clamp(index, 0, tour->cell_count - 1)];
}

static float floor_of(const Map *map, Cell cell) {
    return height_in_cells(map_heights(map, cell).floor);
}

static Angle heading_of_step(const Tour *tour, int step) {
    step = int_min(step, tour->cell_count - 2);
    return angle_of(vec_sub(cell_middle(tour->cells[step + 1]), cell_middle(tour->cells[step])));
}

// It turns into each step during the one before.
static Angle heading_at(const Tour *tour, int step, float part) {
    Angle now = heading_of_step(tour, step);
    return (Angle)(now + (int)((float)angle_between(now, heading_of_step(tour, step + 1)) * part));
}

Camera tour_camera(const Tour *tour, const Map *map, Ticks tick) {
    float walked = cells_walked(tour, tick), part = walked - floorf(walked);
    Cell from = cell_at(tour, (int)walked), to = cell_at(tour, (int)walked + 1);
    Vec2 position = vec_mix(cell_middle(from), cell_middle(to), part);
    Angle spin = (Angle)(angle_from_compass(map->facing) + tick * (ANGLE_TURN / SHORTEST_TOUR));
    float level = float_mix(floor_of(map, from), floor_of(map, to), part);
    return (Camera){position, tour->cell_count > 1 ? heading_at(tour, (int)walked, part) : spin,
                    .fov = DEFAULT_FOV, .level = float_max(level, floor_of(map, cell_of(position)))};
}

void tour_tick(const Tour *tour, World *world) {
    Player *player = &world->players[0];
    int passed = (int)cells_walked(tour, world->tick);
    for (int i = passed; i <= passed + DOOR_LEAD; i++)
        if (world_door_at(world, cell_at(tour, i))) door_open(world, cell_at(tour, i));
    for (int i = 0; i < world->crowd_count; i++) {
        Enemy *enemy = &world->enemies[world->crowd[i]];
        if (!enemy_is_alive(enemy) || vec_length(vec_sub(enemy->position, player->position)) > REACH)
            continue;
        enemy->health = 0;
        enemy_hurt(world, player, enemy, 0, (Vec2){0, 0});
    }
    Camera camera = tour_camera(tour, world->map, world->tick + 1);
    Vec2 previous = player->position;
    world_place_player(world, camera.position, camera.angle);
    world_tick(world, (Command){0});
    player->previous_position = previous;
    player->health = PLAYER_HEALTH;
    world->outcome = OUTCOME_PLAYING;
}

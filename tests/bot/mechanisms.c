#include "bot/mechanisms.h"

#include "bot/timeline.h"
#include "game/triggers.h"

enum { MOVE_LIMIT = 2048, TELEPORT_WAIT = 10 * TICKS_A_SECOND, HANDLING_TICKS = 20 };

// A task to do in one of the states.
typedef struct {
    int state;
    Task task, first; // the first of those that led here
    Cell from;
    Ticks ticks; // since the search's start
    bool is_goal;
} Move;

typedef struct {
    Survey *survey;
    unsigned reasons;
    bool daring;
    Move moves[MOVE_LIMIT];
    uint64_t keys[MECHANISM_STATE_LIMIT];
    int move_count, state_count;
} Frontier;

void mechanisms_free(Mechanisms *mechanisms) {
    for (int i = 0; i < MECHANISM_STATE_LIMIT; i++) world_free(mechanisms->worlds[i]);
}

static bool is_listed(const Frontier *frontier, int since, Task task) {
    for (int i = since; i < frontier->move_count; i++)
        if (task_equal(frontier->survey->world->map, frontier->moves[i].task, task)) return true;
    return false;
}

// Lists each mechanism that is nearer than the nearest goal, and that goal.
static void expand(Frontier *frontier, const World *world, int state, const Move *last) {
    Survey *survey = frontier->survey;
    int since = frontier->move_count;
    survey_start(survey, world, FOR_MECHANISM | (last ? frontier->reasons : 0));
    planner_start(survey->planner, world, (Search){.daring = frontier->daring});
    for (Cell cell; planner_next(survey->planner, &cell);) {
        Task tasks[TASKS_A_CELL];
        for (int i = 0, count = survey_tasks(survey, cell, tasks); i < count; i++) {
            if (frontier->move_count == MOVE_LIMIT) return;
            if (is_listed(frontier, since, tasks[i])) continue;
            bool is_goal = last && tasks[i].reasons & frontier->reasons;
            frontier->moves[frontier->move_count++] =
                (Move){state,
                       tasks[i],
                       last ? last->first : tasks[i],
                       cell,
                       (last ? last->ticks : 0) + tasks[i].ticks + HANDLING_TICKS,
                       is_goal};
            if (is_goal) return;
        }
    }
}

static void imagine(World *world, const Move *move, const TagUses *uses) {
    Task task = move->task;
    const Tile *tile = map_tile(world->map, task.cell);
    world_place_player(world, cell_middle(move->from), 0);
    wiring_advance(world, task.ticks);
    world_place_player(world, cell_middle(task.kind == TASK_STEP ? task.cell : move->from), 0);
    if (task.kind == TASK_STEP) trigger_step(world, &world->players[0], tile);
    if (task.kind == TASK_USE) trigger_use(world, &world->players[0], task.cell);
    if (task.kind == TASK_SHOOT) trigger_hit(world, &world->enemies[task.enemy]);
    Cell before = cell_of(world->players[0].position);
    Ticks wait = tile_teleports(uses, tile) ? TELEPORT_WAIT : 1;
    for (; wait > 0 && cell_equal(before, cell_of(world->players[0].position)); wait--)
        wiring_advance(world, 1);
}

// States that differ only in how far their timers have run count as one.
static uint64_t state_key(const World *world) {
    const Map *map = world->map;
    Cell cell = cell_of(world->players[0].position);
    uint64_t key = (uint64_t)cell.y * MAP_SIDE_LIMIT + (uint64_t)cell.x;
    for (int i = 0; i < map->wired_count; i++) {
        const TileState *state = &world->triggers.tiles[map->wired[i]];
        const Wiring *wiring = &map->tiles[map->wired[i]].wiring;
        bool is_far = 2 * world->triggers.moved[map->wired[i]] > wiring->travel_ticks;
        key = key * 1000003 +
              (uint64_t)(state->changed + 2 * (state->fire_in > 0) + 4 * is_far + 8 * state->causes_left);
    }
    return key;
}

static bool is_new_state(Frontier *frontier, const World *world) {
    uint64_t key = state_key(world);
    for (int i = 0; i < frontier->state_count; i++)
        if (frontier->keys[i] == key) return false;
    frontier->keys[frontier->state_count++] = key;
    return true;
}

static Move take_earliest(Frontier *frontier) {
    Move *earliest = frontier->moves;
    for (Move *move = earliest; move < frontier->moves + frontier->move_count; move++)
        if (move->ticks < earliest->ticks) earliest = move;
    Move move = *earliest;
    *earliest = frontier->moves[--frontier->move_count];
    return move;
}

Task mechanisms_solve(Mechanisms *mechanisms, Survey *survey, const World *world, unsigned reasons,
                      bool daring) {
    if (world->map->wired_count == 0) return (Task){0};
    Frontier frontier = {.survey = survey, .reasons = reasons, .daring = daring};
    expand(&frontier, world, -1, NULL);
    while (frontier.move_count > 0) {
        Move move = take_earliest(&frontier);
        if (move.is_goal) return move.first;
        int state = frontier.state_count;
        if (state == MECHANISM_STATE_LIMIT) continue;
        World **next = &mechanisms->worlds[state];
        if (!*next) *next = world_new(world->map, world->difficulty);
        if (!*next) break;
        world_copy(*next, move.state < 0 ? world : mechanisms->worlds[move.state]);
        imagine(*next, &move, survey->uses);
        if (is_new_state(&frontier, *next)) expand(&frontier, *next, state, &move);
    }
    return (Task){0};
}

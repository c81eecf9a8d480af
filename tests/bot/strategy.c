#include "bot/strategy.h"

#include "bot/timeline.h"

typedef struct {
    unsigned reasons;
    bool daring;
    bool through_mechanisms;
} Choice;

enum { FOR_GOAL = FOR_PROGRESS | FOR_EXIT, FOR_ANY = FOR_GOAL | FOR_SECRET };

// In order of preference. Each list ends with no reasons.
static const Choice DIRECT[] = {
    {FOR_GOAL, false, false},
    {FOR_GOAL, false, true},
    {FOR_GOAL, true, false},
    {FOR_GOAL, true, true},
    {FOR_TRIAL, false, false},
    {FOR_SEARCH, false, false},
    {FOR_SECRET, false, false},
    {FOR_SECRET, false, true},
    {FOR_ANY | FOR_TRIAL | FOR_SEARCH, true, false},
    {FOR_ANY | FOR_TRIAL | FOR_SEARCH, true, true},
    {0},
};
static const Choice THOROUGH[] = {
    {FOR_SECRET, false, false},
    {FOR_SECRET, false, true},
    {FOR_PROGRESS, false, false},
    {FOR_PROGRESS, false, true},
    {FOR_TRIAL | FOR_SEARCH, false, false},
    {FOR_PROGRESS | FOR_SECRET, true, false},
    {FOR_PROGRESS | FOR_SECRET, true, true},
    {FOR_ANY | FOR_TRIAL | FOR_SEARCH, true, false},
    {FOR_ANY | FOR_TRIAL | FOR_SEARCH, true, true},
    {0},
};

static const Choice GREEDY[] = {
    {FOR_SECRET, false, false}, {FOR_SECRET, true, false}, {FOR_SECRET, true, true}, {0}};

// The way to the nearest task that has one of these reasons and, unless that is NULL, is `only`.
static Plan nearest(Survey *survey, const World *world, Search search, unsigned reasons, const Task *only) {
    survey_start(survey, world, reasons);
    planner_start(survey->planner, world, search);
    for (Cell cell; planner_next(survey->planner, &cell);) {
        if (reasons == FOR_SUPPLY && planner_ticks(survey->planner, cell) > SUPPLY_TICKS) break;
        Task tasks[TASKS_A_CELL];
        for (int i = 0, count = survey_tasks(survey, cell, tasks); i < count; i++) {
            tasks[i].reasons &= reasons;
            if (!only || task_equal(world->map, tasks[i], *only))
                return (Plan){tasks[i], planner_path(survey->planner, cell), only != NULL};
        }
    }
    return (Plan){0};
}

static Plan choose(Strategy *strategy, const World *world, Search search, const Choice *choices) {
    Survey *survey = &strategy->survey;
    Plan plan = {0};
    for (const Choice *choice = choices; choice->reasons && !plan.task.kind; choice++) {
        search.daring = choice->daring;
        if (choice->through_mechanisms) {
            Task first =
                mechanisms_solve(&strategy->mechanisms, survey, world, choice->reasons, choice->daring);
            if (first.kind) plan = nearest(survey, world, search, FOR_MECHANISM, &first);
        } else {
            plan = nearest(survey, world, search, choice->reasons, NULL);
            plan.is_firm = choice != choices;
        }
        // What a sliding wall hides is not known to the planner until it has stopped.
        if (world->active_secret_count > 0) break;
    }
    return plan;
}

Plan strategy_seek_safety(Strategy *strategy, const World *world) {
    return nearest(&strategy->survey, world, (Search){0}, FOR_SAFETY, NULL);
}

Plan strategy_plan(Strategy *strategy, const World *world, Memory *memories, Variation variation,
                   const Plan *last) {
    Survey *survey = &strategy->survey;
    Search search = {threats_gather(world, memories, variation.exposure_cost),
                     .noise_seed = variation.noise_seed};
    Plan plan = {0};
    // No detour is worth missing a lift or a door for.
    bool is_riding =
        map_tile(world->map, player_cell(world, &world->players[0]))->moves && wiring_is_busy(world);
    if (!is_riding) plan = nearest(survey, world, search, FOR_SUPPLY, NULL);
    if (!plan.task.kind && last->task.kind && last->is_firm) {
        Search same = search;
        same.daring = last->path.daring;
        plan = nearest(survey, world, same, last->task.reasons, &last->task);
    }
    if (!plan.task.kind && variation.style == STYLE_GREEDY) plan = choose(strategy, world, search, GREEDY);
    if (!plan.task.kind)
        plan = choose(strategy, world, search, variation.style == STYLE_DIRECT ? DIRECT : THOROUGH);
    if (!plan.task.kind && floor_hurts(world, player_cell(world, &world->players[0])))
        plan = strategy_seek_safety(strategy, world);
    if (!plan.path.deadly) return plan;
    search.fleeing = true;
    Plan escape = nearest(survey, world, search, FOR_ESCAPE, NULL);
    return escape.task.kind ? escape : plan;
}

#include "tester/parser/random_jobs.h"

#include "tester/parser/random_map.h"

#include <string.h>

enum { SHRINK_SECONDS = 60 };

typedef struct {
    const ParserSuite *suite;
    RandomMap map;
} RandomJob;

static void run_random(Job *job, const Program *program) {
    const RandomJob *data = job->data;
    Case test;
    if (!random_map_to_case(&data->map, &job->arena, &test)) return;
    test.name = job->name;
    parser_run_case(job, program, data->suite, &test);
}

void random_jobs_add(JobList *jobs, const ParserSuite *suite, uint32_t seed, int count) {
    RandomJob *data = ARENA_NEW(&jobs->arena, RandomJob, count + 1);
    for (int i = 0; data && i < count; i++) {
        data[i] = (RandomJob){suite, random_map_make(seed, i + 1)};
        const char *name = arena_printf(&jobs->arena, "random-%u-%d", seed, i + 1);
        if (name)
            jobs_add(jobs, (Job){.name = name, .part = PART_PARSER, .run = run_random, .data = &data[i]});
    }
}

static bool fail_alike(const Result *a, const Result *b) {
    return a && b && a->verdict == VERDICT_FAIL && b->verdict == VERDICT_FAIL &&
           strcmp(a->rule, b->rule) == 0 && strcmp(a->got, b->got) == 0;
}

typedef struct {
    Job *job;
    const Program *program;
    RandomMap map;
    const char *text; // of that map
    int tries;
} Shrinker;

static bool try_smaller(Shrinker *shrinker, int way) {
    Job *job = shrinker->job;
    RandomMap map = shrinker->map;
    Case test;
    if (!random_map_simplify(&map, way) || !random_map_to_case(&map, &job->arena, &test)) return false;
    if (strcmp(test.text, shrinker->text) == 0) return false;
    test.name = job->name;
    test.file = arena_printf(&job->arena, "shrunk/%s-%d.cub", job->name, ++shrinker->tries);
    if (!test.file) return false;
    Result result = parser_try_case(job, shrinker->program, ((const RandomJob *)job->data)->suite, &test);
    if (children_interrupted() || !fail_alike(&result, job->results)) return false;
    result.next = job->results->next;
    *job->results = result;
    shrinker->map = map;
    shrinker->text = test.text;
    return true;
}

// Greedy: it goes round the ways until none of them leaves a map that still fails.
static void shrink(Job *job, const Program *program) {
    Job *failed = *(Job *const *)job->data;
    Result *result = failed->results;
    Shrinker shrinker = {failed, program, ((const RandomJob *)failed->data)->map, "", 0};
    Case first;
    if (!result || !random_map_to_case(&shrinker.map, &job->arena, &first)) return;
    shrinker.text = first.text;
    double deadline = monotonic_seconds() + SHRINK_SECONDS;
    int in_vain = 0;
    for (int way = 0;
         in_vain < SIMPLIFICATION_COUNT && monotonic_seconds() < deadline && !children_interrupted();) {
        in_vain = try_smaller(&shrinker, way) ? 0 : in_vain + 1;
        if (in_vain) way = (way + 1) % SIMPLIFICATION_COUNT;
    }
    result->is_shrunk = in_vain == SIMPLIFICATION_COUNT;
}

void random_jobs_add_shrinking(JobList *shrinking, JobList *jobs) {
    for (Job *job = jobs->items; job < jobs->items + jobs->count; job++) {
        bool is_new = job->run == run_random && job->results && job->results->verdict == VERDICT_FAIL;
        for (int i = 0; is_new && i < shrinking->count; i++)
            is_new = !fail_alike(job->results, (*(Job *const *)shrinking->items[i].data)->results);
        Job **data = is_new ? ARENA_NEW(&shrinking->arena, Job *, 1) : NULL;
        if (!data) continue;
        *data = job;
        jobs_add(shrinking, (Job){.name = job->name, .run = shrink, .data = (const void *)data});
    }
}

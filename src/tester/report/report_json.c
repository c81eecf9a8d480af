#include "base/json.h"
#include "tester/report/report.h"

enum { FORMAT_VERSION = 1 };

static void add_result(Json *json, TestRun *run, const Job *job, const Result *result) {
    json_object(json, NULL);
    json_string(json, "name", result->name);
    json_string(json, "part", PART_NAMES[job->part]);
    json_string(json, "rule", result->rule);
    json_string(json, "verdict", VERDICT_NAMES[result->verdict]);
    json_string(json, "expected", result->expected);
    json_string(json, "got", result->got);
    json_string(json, "detail", result->detail);
    json_string(json, "cause", result->cause);
    json_string(json, "file", result->file);
    json_bool(json, "shrunk", result->is_shrunk);
    json_string(json, "command", test_run_command(run, job, result));
    json_string(json, "output", result->output);
    json_end(json);
}

bool report_print_json(TestRun *run, FILE *out) {
    const Program *program = &run->program;
    Json json = {0};
    json_object(&json, NULL);
    json_integer(&json, "version", FORMAT_VERSION);
    json_string(&json, "program", program->path);
    json_string(&json, "display", run->display);
    json_string(&json, "textures", program->acceptance == ACCEPTS_NOTHING ? NULL : program->texture_ending);
    json_string(&json, "folder", program->work.path);
    json_string(&json, "page", run->page);
    json_integer(&json, "seed", run->options.seed);
    json_number(&json, "seconds", run->seconds);
    json_bool(&json, "interrupted", children_interrupted());
    json_object(&json, "counts");
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        json_integer(&json, VERDICT_NAMES[verdict], test_run_count(run, verdict));
    json_end(&json);
    json_array(&json, "cases");
    for (const Job *job = run->jobs.items; job < run->jobs.items + run->jobs.count; job++)
        for (const Result *result = job->results; result; result = result->next)
            add_result(&json, run, job, result);
    json_end(&json);
    json_end(&json);
    return json_print(&json, out);
}

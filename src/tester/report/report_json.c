#include "base/json.h"
#include "tester/report/report.h"

static bool print_result(TestRun *run, const Job *job, const Result *result, FILE *out) {
    Json json = {0};
    json_object(&json, NULL);
    json_string(&json, "case", result->name);
    json_string(&json, "expected", result->expected);
    json_string(&json, "got", result->got);
    json_bool(&json, "pass", result->verdict != VERDICT_FAIL);
    json_string(&json, "file", result->file);
    json_string(&json, "verdict", VERDICT_NAMES[result->verdict]);
    json_string(&json, "part", PART_NAMES[job->part]);
    json_string(&json, "rule", result->rule);
    json_string(&json, "detail", result->detail);
    json_string(&json, "cause", result->cause);
    json_bool(&json, "shrunk", result->is_shrunk);
    json_string(&json, "command", test_run_command(run, job, result));
    json_string(&json, "output", result->output);
    json_end(&json);
    return json_print(&json, out);
}

bool report_print_json(TestRun *run, FILE *out) {
    for (const Job *job = run->jobs.items; job < run->jobs.items + run->jobs.count; job++)
        for (const Result *result = job->results; result; result = result->next)
            if (!print_result(run, job, result, out)) return false;
    return true;
}

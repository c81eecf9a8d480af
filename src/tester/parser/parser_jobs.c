#include "tester/parser/parser_jobs.h"

#include "tester/output.h"
#include "tester/parser/memory_check.h"

#include <errno.h>
#include <string.h>

static const char MESSAGE_RULE[] = "A refusal prints Error and a message";
static const char VALID_CRASH_CAUSE[] =
    "The map is valid. An index runs past a short row, a small map or a texture, perhaps in the first frame; "
    "valgrind names the line.";
static const char *const EXPECTED[] = {[VALID] = "accepted", [INVALID] = "refused", [DISPUTED] = "either"};

typedef struct {
    const ParserSuite *suite;
    const Case *test;
} CaseJob;

// A valid map needs only the time to draw a frame. Before an invalid one counts as accepted, the program gets
// ample time to refuse it.
static double stay_seconds(const Program *program, const Case *test) {
    return test->validity == INVALID ? 0.5 + 4 * program->late_seconds : 0.12 + 1.5 * program->late_seconds;
}

static Result unjudged(Result result, const char *why) {
    result.verdict = VERDICT_UNJUDGED;
    result.detail = why;
    result.cause = NULL;
    return result;
}

static bool end_alike(const Trial *a, const Trial *b) {
    if (a->outcome != b->outcome || a->child.code != b->child.code) return false;
    return a->outcome == OUTCOME_CRASH ||
           span_equal(output_last_line(a->child.output), output_last_line(b->child.output));
}

static Verdict verdict_of(const Case *test, const Trial *trial) {
    bool broke = trial->outcome == OUTCOME_CRASH || trial->outcome == OUTCOME_HANG;
    if (test->validity == DISPUTED) return broke ? VERDICT_FAIL : VERDICT_DISPUTED;
    if (trial->outcome == (test->validity == VALID ? OUTCOME_ACCEPTED : OUTCOME_REFUSED)) return VERDICT_PASS;
    // The subject asks for `Error` where the file is at fault. For a wrong call, a line of usage will do.
    bool is_usage = test->is_wrong_call && trial->outcome == OUTCOME_NO_MESSAGE &&
                    output_has_message(trial->child.output);
    return is_usage ? VERDICT_PASS : VERDICT_FAIL;
}

static void explain_failure(const Case *test, const Trial *trial, Result *result) {
    result->cause = test->cause;
    if (trial->outcome == OUTCOME_ACCEPTED) {
        result->detail =
            trial->child.said_error ? "prints an error, but goes on running" : "accepts an invalid map";
    } else if (trial->outcome == OUTCOME_NO_MESSAGE && test->validity == INVALID) {
        result->rule = MESSAGE_RULE;
        result->cause = "The subject asks for a line `Error`, and then a message of your choice.";
    } else if (trial->outcome == OUTCOME_REFUSED || trial->outcome == OUTCOME_NO_MESSAGE) {
        result->got = "refused";
        result->detail = "refuses a valid map";
    } else if (trial->outcome == OUTCOME_CRASH && test->validity == VALID) {
        result->cause = VALID_CRASH_CAUSE;
    } else if (test->validity == DISPUTED && !test->is_large) {
        result->cause = "This map may be accepted or refused, but it must not break the program.";
    }
}

static Result try_case(Job *job, const Program *program, const ParserSuite *suite, const Case *test,
                       CaseFiles *files) {
    Result result = {.name = test->name,
                     .rule = RULE_TITLES[test->rule],
                     .expected = EXPECTED[test->validity],
                     .got = "not-run"};
    if (program->acceptance == ACCEPTS_NOTHING && (test->validity != INVALID || test->needs_library))
        return unjudged(result, "it needs the program's window");
    if (!case_files_write(program, test, files, &job->arena))
        return unjudged(result,
                        arena_printf(&job->arena, "its files could not be written: %s", strerror(errno)));
    if (files->is_impossible)
        return unjudged(result, "it needs a file that cannot be read, and you can read all");

    Trial trial;
    trial_run(&trial, program, files->command, stay_seconds(program, test));
    trial_describe(&trial, job, &result);
    result.file = files->file;
    result.command = program_shell_command(program, files->command, &job->arena);
    if (trial.outcome == OUTCOME_NOT_STARTED) return unjudged(result, result.detail);
    if (program->acceptance == ACCEPTS_NOTHING && end_alike(&trial, &suite->probe->trial))
        return unjudged(result,
                        "the program ends as it does on a valid map, so it may have accepted this one");
    bool is_minilibx = strcmp(program->texture_ending, ".xpm") == 0;
    if (is_minilibx && test->library_may_crash && trial.outcome == OUTCOME_CRASH)
        return unjudged(result, "it crashes, but MiniLibX itself may do so on this texture");
    if (test->is_large && trial.outcome == OUTCOME_HANG)
        return unjudged(result, "it is slow on a large map, or hangs");
    result.verdict = verdict_of(test, &trial);
    if (result.verdict == VERDICT_FAIL) explain_failure(test, &trial, &result);
    return result;
}

Result parser_try_case(Job *job, const Program *program, const ParserSuite *suite, const Case *test) {
    CaseFiles files;
    return try_case(job, program, suite, test, &files);
}

// Every way out after an error is checked, but the way out of the game only once.
void parser_run_case(Job *job, const Program *program, const ParserSuite *suite, const Case *test) {
    CaseFiles files;
    Result result = try_case(job, program, suite, test, &files);
    job_report(job, result);
    bool exited = strcmp(result.got, "refused") == 0 || strcmp(result.got, "no-message") == 0;
    bool has_way_out = test->validity == INVALID
                           ? exited && result.verdict != VERDICT_UNJUDGED
                           : strcmp(test->name, PLAIN_CASE) == 0 && result.verdict == VERDICT_PASS;
    if (suite->checks_leaks && has_way_out) job_report(job, memory_check(job, program, test, &files));
}

static void run_case(Job *job, const Program *program) {
    const CaseJob *data = job->data;
    parser_run_case(job, program, data->suite, data->test);
}

static void add_cases(JobList *jobs, const ParserSuite *suite, bool large) {
    for (const Case *test = suite->cases.items; test < suite->cases.items + suite->cases.count; test++) {
        CaseJob *data = test->is_large == large ? ARENA_NEW(&jobs->arena, CaseJob, 1) : NULL;
        if (!data) continue;
        *data = (CaseJob){suite, test};
        jobs_add(jobs, (Job){.name = test->name, .part = PART_PARSER, .run = run_case, .data = data});
    }
}

// The large maps may take seconds, so they start first.
void parser_add_jobs(JobList *jobs, const ParserSuite *suite) {
    add_cases(jobs, suite, true);
    add_cases(jobs, suite, false);
}

static void report_probe(Job *job, const Program *program) {
    const Probe *probe = job->data;
    Result result = {job->name, "A plain map opens a window", VERDICT_FAIL, "accepted", .file = probe->map};
    trial_describe(&probe->trial, job, &result);
    if (probe->trial.outcome == OUTCOME_NO_MESSAGE) {
        result.got = "refused";
        result.detail = "exits at once";
    }
    result.command = program_map_command(program, probe->map, &job->arena);
    if (probe->trial.outcome == OUTCOME_CRASH) result.cause = VALID_CRASH_CAUSE;
    if (strcmp(result.got, "refused") == 0)
        result.cause = "It needs more than the six keys, as a bonus may, or misses a file of its own. XPM, "
                       "PNG and XPM42 textures were all tried.";
    if (probe->is_old_subject) {
        result.detail = "takes a map only with `R` and `S` lines";
        result.cause = "It follows the subject of 2020. The cases are for today's, which has neither line.";
    }
    job_report(job, result);
}

void parser_add_probe_job(JobList *jobs, const ParserSuite *suite) {
    jobs_add(jobs,
             (Job){.name = "first-map", .part = PART_PARSER, .run = report_probe, .data = suite->probe});
}

static void report_link_folder(Job *job, const Program *program) {
    job_report(job,
               (Result){job->name, "A map and its textures may lie anywhere", VERDICT_DISPUTED, "either",
                        "refused",
                        arena_printf(&job->arena,
                                     "takes a map only with plain, relative paths, such as %s/plain_map.cub",
                                     program->map_folder),
                        .cause = "A path is checked for its folder or its characters, or a digit in it is "
                                 "taken for the grid."});
}

void parser_add_link_folder_job(JobList *jobs) {
    jobs_add(jobs, (Job){.name = "any-path", .part = PART_PARSER, .run = report_link_folder});
}

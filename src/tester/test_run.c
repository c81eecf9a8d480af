#include "tester/test_run.h"

#include "files/file.h"
#include "tester/parser/memory_check.h"
#include "tester/parser/random_jobs.h"
#include "tester/picture/jobs.h"
#include "tester/x11/display.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MARKS_IN_A_LINE = 60 };

const char *const PART_NAMES[PART_COUNT] = {"parser", "picture", "keys"};
const char *const VERDICT_NAMES[VERDICT_COUNT] = {"pass", "fail", "disputed", "unjudged"};

static const char *failure(TestRun *run, const char *what) {
    const char *text = arena_printf(&run->arena, "%s: %s", what, strerror(errno));
    return text ? text : what;
}

static const char *find_program(TestRun *run) {
    char path[PATH_MAX];
    const char *name = run->program.name = run->options.program;
    if (file_problem(name))
        return arena_printf(&run->arena, "this %s; name your cub3D, once it is built", file_problem(name));
    if (!realpath(name, path)) return failure(run, "this cannot be found");
    if (access(path, X_OK) != 0) return "this is not executable; name your cub3D, once it is built";
    run->program.path = arena_string(&run->arena, path, strlen(path));
    if (!run->program.path) return "out of memory";
    return run->options.checks_leaks ? memory_check_problem(&run->program) : NULL;
}

static bool is_chosen(const Job *job, const char *only) {
    for (size_t length; only; only = only[length] ? only + length + 1 : NULL) {
        length = strcspn(only, ",");
        Span word = {only, (int)length};
        if (length && (strncmp(job->name, only, length) == 0 || span_is(word, PART_NAMES[job->part])))
            return true;
    }
    return false;
}

// The jobs of the picture and the keys are the longest, so they start first.
static void list_jobs(TestRun *run) {
    JobList *jobs = &run->jobs;
    picture_add_jobs(jobs);
    cases_generate(&run->suite.cases);
    parser_add_jobs(jobs, &run->suite);
    random_jobs_add(jobs, &run->suite, run->options.seed, run->options.random_count);
    int count = 0;
    for (int i = 0; i < jobs->count; i++)
        if (!run->options.only || is_chosen(&jobs->items[i], run->options.only))
            jobs->items[count++] = jobs->items[i];
    jobs->count = count;
}

static void report_no_window(Job *job, const Program *program) {
    (void)program;
    job_report(job, (Result){job->name, "A plain map opens a window", VERDICT_UNJUDGED, "window", "not-run",
                             .detail = "it needs the program's window"});
}

// Leaves out what the probe has shown to be pointless.
static void fit_jobs(TestRun *run) {
    JobList *jobs = &run->jobs;
    bool is_hang = run->probe.trial.outcome == OUTCOME_HANG;
    if (run->probe.is_old_subject || is_hang) jobs->count = 0;
    for (Job *job = jobs->items; job < jobs->items + jobs->count; job++) {
        if (job->part == PART_PARSER) continue;
        if (run->program.acceptance != ACCEPTS_WITH_WINDOW) job->run = report_no_window;
        // On a desktop, a new window takes the focus, which makes GLFW release its keys, and copies of a
        // program that warps the pointer turn each other.
        else
            job->runs_alone = !display_is_private(run->program.display);
    }
    if (run->program.acceptance == ACCEPTS_NOTHING && (run->program.display || jobs->count == 0))
        parser_add_probe_job(jobs, &run->suite);
    if (run->program.map_folder && run->program.acceptance != ACCEPTS_NOTHING)
        parser_add_link_folder_job(jobs);
    if (run->program.writes_files) run->options.workers = 1;
}

static void show_progress(const Job *job, void *context) {
    static const char *const MARKS[][VERDICT_COUNT] = {
        {".", "F", "~", "?"}, {"\033[32m.\033[0m", "\033[1;31mF\033[0m", "\033[33m~\033[0m", "?"}};
    TestRun *run = context;
    FILE *out = run->options.progress;
    if (!job->results) return;
    run->finished++;
    Verdict shown = VERDICT_PASS;
    for (const Result *result = job->results; result; result = result->next) {
        run->counts[job->part][result->verdict]++;
        if (shown != VERDICT_FAIL && result->verdict != VERDICT_PASS) shown = result->verdict;
    }
    if (!out) return;
    fputs(MARKS[run->options.color][shown], out);
    if (run->finished % MARKS_IN_A_LINE == 0 || run->finished == run->jobs.count)
        fprintf(out, " %d/%d\n", run->finished, run->jobs.count);
    fflush(out);
}

static void announce(const TestRun *run) {
    const Program *program = &run->program;
    FILE *out = run->options.progress;
    if (!out) return;
    fputs("Testing ", out);
    print_plain(program->name, out);
    if (program->acceptance != ACCEPTS_NOTHING)
        fprintf(out, " with %dx%d %s textures", program->texture_side, program->texture_side,
                program->texture_ending);
    fprintf(out, run->display ? " on %s\n" : " with no display: %s\n",
            run->display ? run->display : run->no_display);
    if (program->writes_files) fputs("It writes a file in its folder, so the cases run one at a time\n", out);
    if (run->options.random_count)
        fprintf(out, "The random maps are those of --seed %u\n", run->options.seed);
}

static void shrink_failures(TestRun *run) {
    JobList shrinking = {0};
    random_jobs_add_shrinking(&shrinking, &run->jobs);
    if (run->options.progress && shrinking.count > 0 && !children_interrupted())
        fputs("Shrinking the first random map of each kind that failed\n", run->options.progress);
    jobs_run(&shrinking, &run->program, run->options.workers, show_progress, run);
    jobs_free(&shrinking);
}

static const char *probe_and_run(TestRun *run) {
    Program *program = &run->program;
    if (!probe_program(program, &run->probe, &run->arena))
        return failure(run, "the maps for it cannot be written");
    if (children_interrupted()) return NULL;
    errno = run->probe.trial.error;
    if (errno) return failure(run, "this cannot be started");
    announce(run);
    fit_jobs(run);
    jobs_run(&run->jobs, program, run->options.workers, show_progress, run);
    shrink_failures(run);
    return NULL;
}

static bool ran_out_of_memory(const TestRun *run) {
    for (int i = 0; i < run->jobs.count; i++)
        if (run->jobs.items[i].arena.exhausted) return true;
    return run->arena.exhausted || run->jobs.arena.exhausted || run->suite.cases.arena.exhausted;
}

const char *test_run(TestRun *run) {
    double start = monotonic_seconds();
    Program *program = &run->program;
    run->suite = (ParserSuite){.probe = &run->probe, .checks_leaks = run->options.checks_leaks};
    const char *problem = find_program(run);
    if (problem) return problem;
    list_jobs(run);
    if (ran_out_of_memory(run)) return "out of memory";
    if (run->jobs.count == 0) return "no case has the name that --only gives";
    if (!work_folder_create(&program->work, &run->arena))
        return failure(run, "no folder for its maps can be made");

    program->display = display_connect(program->work.path, &run->no_display);
    if (program->display) run->display = display_description(program->display);
    problem = probe_and_run(run);
    display_disconnect(program->display);
    program->display = NULL;
    run->seconds = monotonic_seconds() - start;
    return ran_out_of_memory(run) ? "out of memory" : problem;
}

void test_run_free(TestRun *run) {
    jobs_free(&run->jobs);
    arena_free(&run->suite.cases.arena);
    arena_free(&run->arena);
}

int test_run_count(const TestRun *run, Verdict verdict) {
    int count = 0;
    for (int part = 0; part < PART_COUNT; part++) count += run->counts[part][verdict];
    return count;
}

const char *test_run_command(TestRun *run, const Job *job, const Result *result) {
    if (result->command) return result->command;
    const char *command =
        arena_printf(&run->arena, "%s test --only %s %s", shell_word(run->options.tester, &run->arena),
                     job->name, shell_word(run->options.program, &run->arena));
    return command ? command : "";
}

const char *test_run_summary(TestRun *run) {
    int failed = test_run_count(run, VERDICT_FAIL);
    if (children_interrupted()) return "Interrupted";
    if (failed == 0 && run->no_display) return "Nothing failed, of what can be judged without a display";
    if (failed == 0) return test_run_count(run, VERDICT_PASS) ? "Nothing failed" : "Nothing passed or failed";
    const char *text = arena_printf(&run->arena, "%d case%s failed", failed, failed == 1 ? "" : "s");
    return text ? text : "Some cases failed";
}

#include "tester/parser/memory_check.h"

#include "files/file.h"
#include "tester/parser/valgrind_log.h"

#include <string.h>

enum { SLOWDOWN = 25, LOG_LIMIT = 256 << 20, ESCAPE_MILLISECONDS = 500 };

const char *memory_check_problem(const Program *program) {
    char start[2];
    if (file_read_start(program->path, start, 2) == 2 && memcmp(start, "#!", 2) == 0)
        return "this is a script, and --leaks needs the program itself";
    Child child;
    if (child_start(&child, &(ChildCommand){.arguments = (const char *[]){"valgrind", "--version", NULL}}))
        return "--leaks needs valgrind, which is not installed";
    child_stop(&child);
    return NULL;
}

static void press_escape_until_end(const Program *program, Trial *trial) {
    double limit = child_seconds(&trial->child) + program->patience;
    do {
        window_send_key(program->display, trial->window, KEY_ESCAPE, true);
        window_send_key(program->display, trial->window, KEY_ESCAPE, false);
    } while (child_wait(&trial->child, ESCAPE_MILLISECONDS) && child_seconds(&trial->child) < limit);
}

// Under valgrind, it takes minutes to be sure that it does not.
static bool ends_on_escape(const Program *program, const CaseFiles *files) {
    Trial trial;
    trial_start(&trial, program, files->command, 0);
    if (trial.outcome == OUTCOME_ACCEPTED && trial.window) press_escape_until_end(program, &trial);
    trial_stop(&trial);
    return trial.child.state != CHILD_RUNNING;
}

// Returns whether it exited.
static bool run_valgrind(const Program *program, const Case *test, const CaseFiles *files,
                         const char *log_option) {
    Program slowed = *program;
    slowed.patience *= SLOWDOWN;
    const char *command[] = {"valgrind",
                             "--xml=yes",
                             log_option,
                             "--leak-check=full",
                             "--show-leak-kinds=all",
                             "--undef-value-errors=no",
                             "--num-callers=40",
                             "--child-silent-after-fork=yes",
                             "--vgdb=no",
                             files->command[0],
                             files->command[1],
                             files->command[2],
                             NULL};
    Trial trial;
    trial_start(&trial, &slowed, command, test->validity == VALID ? 1 : slowed.patience);
    if (trial.outcome == OUTCOME_ACCEPTED && trial.window && test->validity == VALID)
        press_escape_until_end(&slowed, &trial);
    trial_stop(&trial);
    return trial.child.state != CHILD_RUNNING;
}

static void judge(const MemoryFindings *findings, bool was_playing, Arena *arena, Result *result) {
    result->verdict = VERDICT_FAIL;
    result->output = findings->stacks;
    switch (findings->fault) {
    case MEMORY_CLEAN:
        result->verdict = VERDICT_PASS;
        result->got = "clean";
        result->detail = "loses nothing of its own";
        break;
    case MEMORY_REACHABLE:
        result->verdict = VERDICT_DISPUTED;
        result->got = "reachable";
        result->detail = "leaves memory that is still reachable";
        break;
    case MEMORY_LOST:
        result->got = "leak";
        result->detail = arena_printf(arena, "loses %lld bytes", findings->bytes);
        result->cause = was_playing ? "Something is not freed or destroyed on the way out, after Escape."
                                    : "The way out after an error does not free what was read before it.";
        break;
    case MEMORY_MISUSED:
        result->rule = "Only the program's own memory is used";
        result->got = "bad-access";
        result->detail = arena_printf(arena, "misuses memory: %.*s", SPAN_ARGS(findings->what));
        result->cause =
            "An index runs past the end of a row or a string, or memory is used after it was freed.";
        break;
    }
}

Result memory_check(Job *job, const Program *program, const Case *test, const CaseFiles *files) {
    Arena *arena = &job->arena, scratch = {0};
    Result result = {arena_printf(arena, "%s-memory", test->name),
                     "All memory is freed",
                     VERDICT_UNJUDGED,
                     "clean",
                     "not-run",
                     "it did not come to its end under valgrind",
                     .file = files->file};
    const char *shown[] = {"valgrind",        "--leak-check=full", files->command[0],
                           files->command[1], files->command[2],   NULL};
    result.command = program_shell_command(program, shown, arena);
    const char *name = arena_printf(arena, "valgrind/%s.xml", test->name);
    const char *log = name ? work_folder_path(&program->work, name, arena) : NULL;
    const char *option = log ? arena_printf(arena, "--xml-file=%s", log) : NULL;
    if (!option) return result;
    if (test->validity == VALID && !ends_on_escape(program, files)) {
        result.detail = "Escape does not end it";
        return result;
    }

    Diagnostics diagnostics = {0};
    Span xml;
    if (run_valgrind(program, test, files, option) &&
        file_read(log, LOG_LIMIT, "a log", &scratch, &xml, &diagnostics)) {
        MemoryFindings findings = valgrind_log_read(xml, program->path, arena);
        if (findings.is_stripped)
            result.detail = "the program is stripped, so its leaks look like its library's";
        if (findings.is_complete) judge(&findings, test->validity == VALID, arena, &result);
    }
    remove(log); // with OpenGL it has megabytes
    diagnostics_free(&diagnostics);
    arena_free(&scratch);
    return result;
}

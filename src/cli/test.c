// cubcast test: examines a student's own program.
#include "cli/arguments.h"
#include "cli/commands.h"
#include "tester/report/report.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { RANDOM_LIMIT = 10000, SEED_LIMIT = 999999999, EXIT_INTERRUPTED = 130 };

static const char USAGE[] =
    "usage: cubcast test [OPTION...] PROGRAM\n"
    "Runs your cub3D, once it is built, on valid and invalid maps, and judges its picture and keys.\n"
    "  --only NAME  just parser, picture or keys, or the cases that start with NAME; commas join several\n"
    "  --leaks      also look for leaks and bad reads, with valgrind\n"
    "  --random N   add N random maps, and shrink those that fail\n"
    "  --seed N     of the random maps; by default a new one\n"
    "  --jobs N     how many cases run side by side\n"
    "  --json       print one object a line, for each case\n";

static void interrupt(int number) {
    (void)number;
    children_interrupt(); // NOLINT(bugprone-signal-handler): it sets an atomic flag
}

// The children have groups of their own, so a terminal's signals do not reach them.
static void catch_signals(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESTART};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) sigaction(SIGNALS[i], &action, NULL);
    signal(SIGCHLD, SIG_DFL); // if it is ignored, no exit status can be had
}

static int take_number(const char *option, int least, int most, int *number) {
    if (span_to_int(span_of(optarg), number) && *number >= least && *number <= most) return EXIT_FINE;
    return argument_refuse(USAGE, "%s takes a number from %d to %d, not \"%s\"", option, least, most, optarg);
}

static int run_and_report(TestRun *run, bool json) {
    const char *problem = test_run(run);
    if (problem) return cli_refuse_file(run->options.program, "%s", problem);
    if (!report_write_page(run)) perror("cubcast: the report's page");
    if (!json) report_print_text(run, cli_wants_color(stdout), stdout);
    if (json && !report_print_json(run, stdout) && !ferror(stdout)) return cli_out_of_memory();
    if (run->page) fprintf(json ? stderr : stdout, "The whole report: file://%s\n", run->page);
    if (children_interrupted()) return EXIT_INTERRUPTED;
    bool judged = test_run_count(run, VERDICT_PASS) + test_run_count(run, VERDICT_DISPUTED) > 0;
    return judged && test_run_count(run, VERDICT_FAIL) == 0 ? EXIT_FINE : EXIT_REFUSED;
}

int test_main(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"only", required_argument, NULL, 'o'},   {"leaks", no_argument, NULL, 'l'},
        {"random", required_argument, NULL, 'r'}, {"seed", required_argument, NULL, 's'},
        {"jobs", required_argument, NULL, 'w'},   {"json", no_argument, NULL, 'j'},
        {"help", no_argument, NULL, 'h'},         {0},
    };
    // A case mostly waits, so there are more of them than processors.
    TestOptions options = {.tester = cli_own_name(),
                           .workers = int_clamp(2 * (int)sysconf(_SC_NPROCESSORS_ONLN), 6, 12)};
    int seed = (int)(time(NULL) % 1000000), status = EXIT_FINE;
    bool json = false;
    for (int option;
         status == EXIT_FINE && (option = argument_next_option(argc, argv, ":h", OPTIONS)) != -1;) {
        switch (option) {
        case 'o': options.only = optarg; break;
        case 'l': options.checks_leaks = true; break;
        case 'r': status = take_number("--random", 0, RANDOM_LIMIT, &options.random_count); break;
        case 's': status = take_number("--seed", 0, SEED_LIMIT, &seed); break;
        case 'w': status = take_number("--jobs", 1, WORKER_LIMIT, &options.workers); break;
        case 'j': json = true; break;
        case 'h': return argument_help(USAGE);
        default: return argument_refuse(USAGE, NULL);
        }
    }
    if (status != EXIT_FINE) return status;
    if (optind != argc - 1) return argument_refuse(USAGE, "name one program to test, such as ./cub3D");
    options.program = argv[optind];
    options.seed = (uint32_t)seed;
    options.progress = !json || cli_is_terminal(stderr) ? stderr : NULL;
    options.color = cli_wants_color(stderr);

    TestRun run = {.options = options};
    catch_signals();
    status = run_and_report(&run, json);
    test_run_free(&run);
    return status;
}
